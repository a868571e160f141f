package dev.pagewright.server.internal.http;

import static dev.pagewright.server.testing.Rpc.MODERN_META;
import static dev.pagewright.server.testing.Rpc.call;
import static dev.pagewright.server.testing.Rpc.request;
import static dev.pagewright.testkit.TestTool.numbered;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.server.testing.Container;
import dev.pagewright.server.testing.Rpc;
import dev.pagewright.server.testing.Served;
import dev.pagewright.server.testing.Web;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.Shape;
import dev.pagewright.testkit.TestTool;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

@ParameterizedClass
@EnumSource(Container.class)
class StreamableHttpTest {
  private static final String PING = request(1, "ping", "");

  @Parameter Container container;

  private final Semaphore started = new Semaphore(0);
  private final CountDownLatch release = new CountDownLatch(1);
  private final BlockingQueue<String> endings = new LinkedBlockingQueue<>();
  private Served served;

  private Web serve(UnaryOperator<PagewrightServer.Builder> settings) throws Exception {
    TestTool slow =
        TestTool.binding(
            arguments -> {
              started.release();
              try {
                release.await();
                endings.add("finished");
              } catch (InterruptedException e) {
                endings.add("interrupted");
              }
              return Shape.LIST.query(numbered(1), 1);
            });
    served =
        new Served(
            container,
            settings.apply(
                TestTool.over(numbered(30)).server().tools(slow.named("slow").toolSet())));
    return served.web;
  }

  private Web serve() throws Exception {
    return serve(server -> server);
  }

  @AfterEach
  void stop() throws Exception {
    release.countDown();
    served.stop();
  }

  @Test
  void servesBothErasWithoutSessions() throws Exception {
    Web web = serve();
    HttpResponse<String> initialized =
        web.post(request(1, "initialize", "`protocolVersion`:`2025-06-18`"));
    assertThat(initialized.body()).contains("2025-06-18");
    assertThat(initialized.headers().firstValue("Mcp-Session-Id")).isEmpty();
    assertThat(
            web.post(Client.json("{`jsonrpc`:`2.0`,`method`:`notifications/initialized`}"))
                .statusCode())
        .isEqualTo(202);
    assertThat(Rpc.text(web.rpc(call(2, "list_items", ""))))
        .isEqualTo(Rpc.text(web.modern("list_items").rpc(call(3, "list_items", "", MODERN_META))));
    assertThat(web.rpc("[" + PING + "," + call(2, "list_items", "") + "]")).hasSize(2);
    assertThat(web.get("/health").statusCode()).isEqualTo(200);
    assertThat(web.get("/mcp").statusCode()).isEqualTo(405);
    assertThat(web.get("/elsewhere").body()).contains("/mcp");
    assertThat(web.with("Content-Type", "text/plain").post(PING).statusCode()).isEqualTo(415);
    assertThat(web.post("{not json").statusCode()).isEqualTo(400);
  }

  @ParameterizedTest
  @CsvSource({"Mcp-Method, tools/list", "Mcp-Name, slow", "MCP-Protocol-Version, 2025-11-25"})
  void modernHeadersMustMatchTheBody(String header, String value) throws Exception {
    HttpResponse<String> response =
        serve()
            .modern("list_items")
            .with(header, value)
            .post(call(1, "list_items", "", MODERN_META));
    assertThat(response.statusCode()).isEqualTo(400);
    assertThat(response.body()).contains("-32020", header);
  }

  @Test
  void modernErrorsHaveTheirStatus() throws Exception {
    Web web = serve();
    String modern = call(1, "list_items", "", MODERN_META);
    assertThat(web.post(modern).body()).contains("-32020");
    assertThat(web.modern("=?base64?bGlzdF9pdGVtcw==?=").post(modern).statusCode()).isEqualTo(200);
    assertThat(
            web.modern("")
                .with("Mcp-Method", "ping")
                .post(request(1, "ping", "`_meta`:{" + MODERN_META + "}"))
                .statusCode())
        .isEqualTo(404);
    assertThat(web.modern("list_items").post(call(1, "list_items", "")).statusCode())
        .isEqualTo(400);
    assertThat(web.with("MCP-Protocol-Version", "1999-01-01").post(PING).body())
        .contains("-32022", "2026-07-28");
  }

  @Test
  void checksHostAndOrigin() throws Exception {
    Web web =
        serve(
            server -> server.allowedHosts("tools.example").allowedOrigins("https://app.example/"));
    for (Map.Entry<String, Integer> host :
        Map.of(
                "evil.example",
                403,
                "localhost.evil.example:80",
                403,
                "localhost:9",
                200,
                "TOOLS.example:443",
                200)
            .entrySet()) {
      try (Socket socket = web.with("Host", host.getKey()).postUnread(PING)) {
        assertThat(Web.status(socket)).as(host.getKey()).isEqualTo(host.getValue());
      }
    }
    assertThat(web.with("Origin", "https://evil.example").post(PING).statusCode()).isEqualTo(403);
    assertThat(web.with("Origin", "null").get("/sse").statusCode()).isEqualTo(403);
    assertThat(web.with("Origin", web.url()).post(PING).statusCode()).isEqualTo(200);
    HttpResponse<Void> preflight =
        web.with("Origin", "https://app.example")
            .send("OPTIONS", "/mcp", "", HttpResponse.BodyHandlers.discarding());
    assertThat(preflight.headers().firstValue("Access-Control-Allow-Origin"))
        .hasValue("https://app.example");
  }

  @Test
  void progressComesAsEventsBeforeTheReply() throws Exception {
    HttpResponse<String> response =
        serve().post(call(1, "list_items_aggregate", "", "`progressToken`:5"));
    assertThat(response.headers().firstValue("Content-Type").orElseThrow())
        .startsWith("text/event-stream");
    assertThat(response.body())
        .containsSubsequence("notifications/progress", "\"progress\":30", "Exact over all 30");
  }

  @Test
  @Tag("slow")
  void aDisconnectCancelsOnEveryRevision() throws Exception {
    Web web = serve();
    Socket older = web.postUnread(call(1, "slow", ""));
    Socket modern = web.modern("slow").postUnread(call(2, "slow", "", MODERN_META));
    Socket oldest = web.getUnread("/sse");
    BufferedReader events =
        new BufferedReader(new InputStreamReader(oldest.getInputStream(), UTF_8));
    String endpoint =
        events.lines().filter(line -> line.startsWith("data: ")).findFirst().orElseThrow();
    web.post(endpoint.substring("data: ".length()), call(3, "slow", ""));
    started.acquire(3);
    for (Socket socket : List.of(older, modern, oldest)) {
      socket.close();
    }
    for (int i = 0; i < 3; i++) {
      assertThat(endings.poll(30, TimeUnit.SECONDS)).isEqualTo("interrupted");
    }
  }

  @Test
  void beforeTheModernRevisionANotificationCancels() throws Exception {
    Web web = serve();
    CompletableFuture<HttpResponse<String>> cancelled =
        CompletableFuture.supplyAsync(() -> web.post(call(1, "slow", "")));
    started.acquire();
    assertThat(web.post(Rpc.cancel(1)).statusCode()).isEqualTo(202);
    assertThat(endings.poll(30, TimeUnit.SECONDS)).isEqualTo("interrupted");
    assertThat(cancelled.get().statusCode()).isEqualTo(200);
    assertThat(cancelled.get().headers().firstValue("Content-Type").orElseThrow())
        .startsWith("text/event-stream");
    assertThat(cancelled.get().body()).doesNotContain("data:");
  }

  @Test
  void aNotificationCancelsNoCallThatItMayNotMean() throws Exception {
    Web web = serve();
    List<Socket> calls =
        List.of(
            web.postUnread(call(1, "slow", "")),
            web.postUnread(call(1, "slow", "")),
            web.modern("slow").postUnread(call(2, "slow", "", MODERN_META)),
            web.postUnread(call(3, "slow", "")));
    started.acquire(calls.size());
    web.post(Rpc.cancel(1));
    web.post(Rpc.cancel(2));
    web.post(Rpc.cancel(3).replace(":3", ":\"3\""));
    web.with("MCP-Protocol-Version", "2026-07-28").post(Rpc.cancel(3));
    Web.Sse session = web.sse();
    web.post(session.endpoint(), Rpc.cancel(3));
    release.countDown();
    for (int i = 0; i < calls.size(); i++) {
      assertThat(endings.take()).isEqualTo("finished");
    }
    for (Socket socket : calls) {
      socket.close();
    }
  }

  @Test
  @Tag("slow")
  void refusesWhenFullButScansLeaveRoomForPages() throws Exception {
    Web web = serve(server -> server.maxCalls(1).maxScans(1));
    try (Socket scan = web.postUnread(call(1, "slow_export", ""))) {
      started.acquire();
      assertThat(Rpc.text(web.rpc(call(2, "list_items_aggregate", "")))).contains("busy");
      for (int i = 0; i < 20; i++) {
        assertThat(Rpc.text(web.rpc(call(3, "list_items", "")))).contains("Rows 1-20");
      }
      release.countDown();
      assertThat(Web.status(scan)).isEqualTo(200);
    }
  }

  @Test
  void aCallWaitsForAPlaceAndThoseWhoShareATokenMayTakeThemAll() throws Exception {
    Web web = serve(server -> server.token("t").maxScans(2)).bearer("t");
    try (Socket first = web.postUnread(call(1, "slow_export", ""));
        Socket second = web.postUnread(call(2, "slow_export", ""))) {
      assertThat(started.tryAcquire(2, 1, TimeUnit.MINUTES)).isTrue();
      release.countDown();
      assertThat(List.of(Web.status(first), Web.status(second))).containsOnly(200);
    }
    String scans = String.join(",", Collections.nCopies(6, call(1, "list_items_aggregate", "")));
    assertThat(web.rpc("[" + scans + "]"))
        .hasSize(6)
        .allMatch(reply -> Rpc.text(reply).contains("Exact"));
  }

  @Test
  void logsOneLineACallWithoutItsArguments() throws Exception {
    Web web = serve(server -> server.token("hunter2")).bearer("hunter2");
    web.rpc(call(1, "list_items", "`limit`:7"));
    web.rpc(call(2, "list_items", "`limit`:`private`"));
    assertThat(served.log.lines().stream().map(line -> line.replaceAll("ms=\\d+", "ms=N")))
        .containsExactly(
            "tool=list_items caller=\"token\" rows=7 ms=N outcome=ok",
            "tool=list_items caller=\"token\" rows=0 ms=N outcome=error");
  }

  @Test
  void aCallerPastItsRateIsToldHowLongToWait() throws Exception {
    String call = call(1, "list_items", "");
    JsonNode replies =
        serve(server -> server.rateLimit(1))
            .rpc("[" + String.join(",", Collections.nCopies(50, call)) + "]");
    assertThat(replies.valueStream().map(Rpc::text))
        .anyMatch(text -> text.contains("Rows 1-20"))
        .anyMatch(text -> text.contains("Wait 1 second"));
  }

  @Test
  void theSseTransportCanCancel() throws Exception {
    Web.Sse session = serve().sse();
    session.web().post(session.endpoint(), call(1, "slow", ""));
    started.acquire();
    session.web().post(session.endpoint(), Rpc.cancel(1));
    assertThat(endings.take()).isEqualTo("interrupted");
    assertThat(session.rpc(call(2, "list_items", "")).get("id").asInt()).isEqualTo(2);
  }
}
