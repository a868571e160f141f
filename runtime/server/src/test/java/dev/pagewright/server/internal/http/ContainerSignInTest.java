package dev.pagewright.server.internal.http;

import static dev.pagewright.server.testing.Rpc.call;
import static dev.pagewright.testkit.TestTool.numbered;
import static dev.pagewright.testkit.TestTool.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.PagewrightServlet;
import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.server.testing.Container;
import dev.pagewright.server.testing.EmbeddedTomcat;
import dev.pagewright.server.testing.Rpc;
import dev.pagewright.server.testing.Web;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.LogCapture;
import dev.pagewright.testkit.TestTool;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.ee11.servlet.ServletContextHandler;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The servlet behind an application's own sign-in, which keeps the user in a thread local. */
@Tag("slow")
class ContainerSignInTest {
  private static final ThreadLocal<String> USER = new ThreadLocal<>();

  private final LogCapture log = new LogCapture();
  private final List<AutoCloseable> running = new ArrayList<>();

  @TempDir Path exports;

  private static final class SignIn extends HttpServlet {
    private static final long serialVersionUID = 1;

    private final PagewrightServlet servlet;

    SignIn(PagewrightServer server) {
      servlet =
          new PagewrightServlet(
              server,
              request ->
                  request.getRemoteUser() == null
                      ? null
                      : new Caller("app", request.getRemoteUser(), Set.of()));
    }

    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response)
        throws IOException, ServletException {
      USER.set(request.getHeader("User"));
      try {
        servlet.service(
            (jakarta.servlet.ServletRequest)
                new HttpServletRequestWrapper(request) {
                  @Override
                  public String getRemoteUser() {
                    return USER.get();
                  }
                },
            response);
      } finally {
        USER.remove();
      }
    }
  }

  private Web serve(Container container, PagewrightServer.Builder builder) throws Exception {
    PagewrightServer server = builder.exportDir(exports).build();
    running.add(server);
    if (container == Container.TOMCAT) {
      EmbeddedTomcat tomcat = new EmbeddedTomcat(url -> new SignIn(server));
      running.add(tomcat);
      return new Web(tomcat.url());
    }
    Server jetty = new Server(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
    ServletContextHandler context = new ServletContextHandler("/");
    context.addServlet(new SignIn(server), "/*").setAsyncSupported(true);
    jetty.setHandler(context);
    jetty.start();
    running.add(jetty::stop);
    return new Web(
        "http://127.0.0.1:" + ((ServerConnector) jetty.getConnectors()[0]).getLocalPort());
  }

  @AfterEach
  void stop() throws Exception {
    for (AutoCloseable each : running) {
      each.close();
    }
    log.close();
  }

  /** Returns a tool whose one row has the thread's user, and the call's caller. */
  private static TestTool whoAmI(Callable<?> meanwhile) {
    return TestTool.binding(
            arguments -> {
              Object unused = meanwhile.call();
              String caller = arguments.context().caller().map(Caller::subject).orElse("nobody");
              return Query.whole(() -> Batch.of(List.of(row("who", USER.get() + "/" + caller))));
            })
        .fields(Field.of("who", FieldType.TEXT));
  }

  @ParameterizedTest
  @EnumSource
  void twoUsersAtOnceEachRunOnTheirOwnRequestsThread(Container container) throws Exception {
    CyclicBarrier both = new CyclicBarrier(2);
    Web web = serve(container, whoAmI(both::await).server());

    CompletableFuture<JsonNode> first =
        CompletableFuture.supplyAsync(() -> web.with("User", "a").rpc(call(1, TestTool.NAME, "")));
    JsonNode second =
        web.with("User", "b")
            .modern(TestTool.NAME)
            .rpc(call(1, TestTool.NAME, "", Rpc.MODERN_META));

    assertThat(Rpc.text(first.get())).contains("| a/a |");
    assertThat(Rpc.text(second)).contains("| b/b |");
  }

  @ParameterizedTest
  @EnumSource
  void soDoTheCallsOfABatchAndOfASession(Container container) throws Exception {
    Web web = serve(container, whoAmI(() -> 0).server()).with("User", "a");

    assertThat(web.rpc("[" + call(1, TestTool.NAME, "") + "," + call(2, Client.EXPORT, "") + "]"))
        .hasSize(2)
        .allMatch(reply -> Rpc.text(reply).contains("a/a"));
    assertThat(Rpc.text(web.sse().rpc(call(3, TestTool.NAME, "")))).contains("| a/a |");
  }

  @ParameterizedTest
  @EnumSource
  void anExportIsOnlyForItsOwnerAndAnonymousCallersAreRefused(Container container)
      throws Exception {
    Web web = serve(container, TestTool.over(numbered(50_000)).server());
    HttpResponse<String> streamed =
        web.with("User", "a").post(call(1, Client.EXPORT, "", "`progressToken`:1"));
    String url = Rpc.answer(Web.replyIn(streamed.body())).get("url").asString();

    assertThat(streamed.body()).contains("notifications/progress");
    assertThat(web.with("User", "a").get(url).body()).hasLineCount(50_000);
    assertThat(web.with("User", "b").get(url).statusCode()).isEqualTo(404);
    assertThat(web.get(url).statusCode()).isEqualTo(403);
    assertThat(web.post(call(2, TestTool.NAME, "")).statusCode()).isEqualTo(403);
  }

  @ParameterizedTest
  @EnumSource
  void aTimeoutIsAnsweredWhileTheRequestsThreadIsStuck(Container container) throws Exception {
    CompletableFuture<String> database = new CompletableFuture<>();
    Web web =
        serve(
            container,
            whoAmI(database::join).server().timeout(Duration.ofMillis(200)).noAuth(true));
    try {
      for (int id = 1; id <= 2; id++) {
        assertThat(Rpc.text(web.rpc(call(id, TestTool.NAME, "")))).contains("timed out");
      }
    } finally {
      database.complete("back");
    }
  }

  @ParameterizedTest
  @EnumSource
  void aDisconnectCancelsACallOfTheModernRevision(Container container) throws Exception {
    CountDownLatch begun = new CountDownLatch(1);
    CountDownLatch interrupted = new CountDownLatch(1);
    Callable<Object> waiting =
        () -> {
          begun.countDown();
          try {
            return new CompletableFuture<>().get();
          } finally {
            interrupted.countDown();
          }
        };
    Web web =
        serve(container, whoAmI(waiting).server().timeout(Duration.ofHours(1))).with("User", "a");
    Socket socket =
        web.modern(TestTool.NAME).postUnread(call(1, TestTool.NAME, "", Rpc.MODERN_META));
    begun.await();
    socket.close();

    assertThat(interrupted.await(1, TimeUnit.MINUTES)).isTrue();
  }

  @ParameterizedTest
  @EnumSource
  void aFaultyBodyGetsItsError(Container container) throws Exception {
    Web web = serve(container, whoAmI(() -> 0).server().maxRequestBytes(1000)).with("User", "a");

    assertThat(web.post("{").statusCode()).isEqualTo(400);
    assertThat(web.post(call(1, TestTool.NAME, "`x`:`" + "x".repeat(2000) + "`")).statusCode())
        .isEqualTo(413);
  }

  @ParameterizedTest
  @ValueSource(strings = {"held", "held_export"})
  void oneUserCantTakeEveryPlace(String tool) throws Exception {
    Semaphore started = new Semaphore(0);
    CompletableFuture<String> database = new CompletableFuture<>();
    TestTool held =
        whoAmI(
            () -> {
              started.release();
              return database.join();
            });
    Web web =
        serve(
            Container.TOMCAT,
            TestTool.over(numbered(9)).server().tools(held.named("held").toolSet()).maxCalls(4));
    List<CompletableFuture<String>> answers = new ArrayList<>();
    try {
      for (int i = 0; i < 4; i++) {
        answers.add(
            CompletableFuture.supplyAsync(
                () -> Rpc.text(web.with("User", "a").rpc(call(1, tool, ""))),
                task -> new Thread(task).start()));
      }
      started.acquire(3);
      assertThat(
              CompletableFuture.anyOf(answers.toArray(CompletableFuture<?>[]::new))
                  .get(1, TimeUnit.MINUTES))
          .asString()
          .matches("The server is busy .* Wait \\d+ seconds, then .*");

      for (String arguments : List.of("`where`:`id = 5`", "`offset`:4")) {
        assertThat(Rpc.text(web.with("User", "b").rpc(call(2, TestTool.NAME, arguments))))
            .contains("| 5 |");
      }
    } finally {
      database.complete("back");
    }
    assertThat(answers).filteredOn(answer -> answer.join().contains("a/a")).hasSize(3);
  }

  @Test
  void closingTheServerAnswersWhileTheRequestsThreadIsStuck() throws Exception {
    CountDownLatch begun = new CountDownLatch(1);
    CompletableFuture<String> database = new CompletableFuture<>();
    TestTool stuck =
        whoAmI(
            () -> {
              begun.countDown();
              return database.join();
            });
    Web web = serve(Container.TOMCAT, stuck.server()).with("User", "a");
    try {
      CompletableFuture<JsonNode> reply =
          CompletableFuture.supplyAsync(() -> web.rpc(call(1, Client.EXPORT, "")));
      begun.await();
      running.get(0).close();
      assertThat(Rpc.text(reply.get(1, TimeUnit.MINUTES))).contains("shutting down");
    } finally {
      database.complete("back");
    }
  }

  @Test
  void aTokenBesideTheContainersSignInIsRefused() {
    assertThatThrownBy(() -> new SignIn(whoAmI(() -> 0).server().token("t").build()))
        .hasMessageContaining("checks no token");
  }
}
