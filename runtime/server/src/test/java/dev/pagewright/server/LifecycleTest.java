package dev.pagewright.server;

import static dev.pagewright.testkit.TestTool.numbered;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.PagewrightServlet;
import dev.pagewright.runtime.ToolResult;
import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.server.testing.ServerProcess;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.TestTool;
import java.io.File;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An application that is loaded, used and dropped, as on each redeployment in a container. */
class LifecycleTest {
  @TempDir Path exports;

  /** What a class loader of its own runs. It takes the export folder, and whether to close. */
  public static final class Application implements BiConsumer<Path, Boolean> {
    @Override
    public void accept(Path folder, Boolean closes) {
      PagewrightServer server =
          TestTool.over(numbered(50)).server().exportDir(folder).noAuth(true).build();
      List<ToolResult> results = new ArrayList<>();
      results.add(server.call(TestTool.NAME, Map.of()));
      results.add(
          server.call(
              Client.AGGREGATE,
              Map.of("sum", "id,id", "group_by", "id", "where", "id>3", "sort", "-id")));
      if (closes) {
        results.add(server.call(Client.EXPORT, Map.of("output", "jsonl")));
        new PagewrightServlet(server).destroy();
        server.close();
      }
      if (results.stream().anyMatch(ToolResult::isError)) {
        throw new AssertionError(results.toString());
      }
    }
  }

  /** Returns without closing its server, whose timer is set to sweep the export folder. */
  static final class Forgetful {
    static PagewrightServer kept;

    private Forgetful() {}

    public static void main(String[] args) {
      kept = TestTool.over(numbered(50)).server().exportDir(Path.of(args[0])).build();
      System.out.println(kept.call(Client.EXPORT, Map.of("output", "csv")).text());
    }
  }

  @SuppressWarnings("unchecked")
  private Reference<ClassLoader> loadUseAndDrop(boolean closes) throws Exception {
    List<URL> path = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      path.add(Path.of(entry).toUri().toURL());
    }
    try (URLClassLoader loader =
        new URLClassLoader(path.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      BiConsumer<Path, Boolean> application =
          (BiConsumer<Path, Boolean>)
              loader.loadClass(Application.class.getName()).getConstructor().newInstance();
      // A thread of its own, as a container renews its threads: Jackson keeps buffers in each.
      FutureTask<Void> use = new FutureTask<>(() -> application.accept(exports, closes), null);
      Thread thread = new Thread(use);
      thread.setContextClassLoader(loader);
      thread.start();
      thread.join();
      use.get();
      return new WeakReference<>(loader);
    }
  }

  private static void assertCollected(List<Reference<ClassLoader>> loaders, int attempts)
      throws InterruptedException {
    for (int i = 0;
        i < attempts && loaders.stream().anyMatch(loader -> !loader.refersTo(null));
        i++) {
      System.gc();
      Thread.sleep(200);
    }
    assertThat(loaders).allMatch(loader -> loader.refersTo(null));
  }

  @Test
  void aClosedServersClassLoaderIsCollected() throws Exception {
    List<Reference<ClassLoader>> loaders = new ArrayList<>();
    for (int round = 0; round < 3; round++) {
      loaders.add(loadUseAndDrop(true));
      assertThat(Thread.getAllStackTraces().keySet())
          .noneMatch(
              thread ->
                  loaders.stream()
                      .anyMatch(
                          loader ->
                              thread.getContextClassLoader() instanceof URLClassLoader own
                                  && loader.refersTo(own)));
    }
    assertCollected(loaders, 50);
  }

  @Test
  @Tag("slow")
  void soIsThatOfAServerThatIsDroppedOnceItsThreadsAreIdle() throws Exception {
    assertCollected(List.of(loadUseAndDrop(false)), 100);
  }

  @Test
  void aProgramThatNeverClosesItsServerExits() throws Exception {
    try (ServerProcess program = new ServerProcess(Forgetful.class, exports.toString())) {
      assertThat(program.receive().get("count").asInt()).isEqualTo(50);
      assertThat(program.exitStatus()).isZero();
    }
  }

  @Test
  void closingStopsRunningCallsAndRefusesLaterOnes() throws Exception {
    CountDownLatch running = new CountDownLatch(1);
    CompletableFuture<String> statement = new CompletableFuture<>();
    PagewrightServer server =
        TestTool.binding(
                arguments -> {
                  arguments.context().onCancel(() -> statement.complete("cancelled"));
                  running.countDown();
                  statement.join();
                  return Query.whole(() -> Batch.of(numbered(1)));
                })
            .server()
            .build();
    CompletableFuture<ToolResult> first =
        CompletableFuture.supplyAsync(() -> server.call(TestTool.NAME, Map.of()));
    running.await();
    server.close();

    assertThat(List.of(first.get(), server.call(TestTool.NAME, Map.of())))
        .allMatch(
            result -> result.isError() && result.text().equals("The server is shutting down."));
  }
}
