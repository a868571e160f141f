package dev.pagewright.server.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.ToolSet;
import dev.pagewright.runtime.spi.Launcher;
import dev.pagewright.server.testing.ServerProcess;
import dev.pagewright.testkit.TestTool;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The heap that a server ends with, in a JVM that started with 512 MiB. */
class InitialHeapTest {
  private static final int INITIAL_MIB = 512;

  static final class Launched implements AutoCloseable {
    final byte[] data = new byte[Integer.getInteger("data.mib", 0) << 20];

    private Launched() throws InterruptedException {
      // Before Java 21, a collection is dropped if another thread is unzipping a class just then.
      for (Thread thread : Thread.getAllStackTraces().keySet()) {
        if (thread.getName().equals("pagewright-preload")) {
          thread.join();
        }
      }
    }

    public static void main(String[] args) {
      Launcher.launch("launched", "1", Launched::new, application -> items(), args);
    }

    @Override
    public void close() {
      System.err.println("heap: " + (Runtime.getRuntime().totalMemory() >> 20));
    }
  }

  private static ToolSet items() {
    return ToolSet.of(TestTool.over(TestTool.numbered(1)));
  }

  private static int heapOf(String javaOptions, String... args) throws Exception {
    String options =
        "-XX:+UseG1GC -Xmx1g -XX:InitialHeapSize=%dm -XX:MinHeapSize=8m %s"
            .formatted(INITIAL_MIB, javaOptions);
    try (ServerProcess server =
        new ServerProcess(
            Launched.class, Map.of("JAVA_TOOL_OPTIONS", options), jar -> true, args)) {
      server.process.getOutputStream().close();
      if (List.of(args).contains("--http")) {
        server.err.await("Serving MCP");
        // Unlike the process's own destroy, this leaves its streams open.
        server.process.toHandle().destroy();
      }
      return Integer.parseInt(server.err.await("heap: ").replace("heap: ", ""));
    }
  }

  @Test
  void stdioServerGivesMostOfItBack() throws Exception {
    assertThat(heapOf("")).isLessThan(INITIAL_MIB / 4);
  }

  @Test
  void xmsKeepsIt() throws Exception {
    assertThat(heapOf("-Xms" + INITIAL_MIB + "m")).isGreaterThanOrEqualTo(INITIAL_MIB);
  }

  @Test
  void disablingExplicitCollectionsKeepsIt() throws Exception {
    assertThat(heapOf("-XX:+DisableExplicitGC")).isGreaterThanOrEqualTo(INITIAL_MIB);
  }

  @Test
  void smallOneIsLeftAlone() throws Exception {
    assertThat(heapOf("-XX:InitialHeapSize=120m")).isBetween(120, 128);
  }

  @Test
  void httpServerKeepsIt() throws Exception {
    assertThat(heapOf("", "--http", "0")).isGreaterThanOrEqualTo(INITIAL_MIB);
  }

  @Test
  void commandKeepsIt() throws Exception {
    assertThat(heapOf("", "tools")).isGreaterThanOrEqualTo(INITIAL_MIB);
  }

  @Test
  void applicationThatHoldsMuchKeepsIt() throws Exception {
    assertThat(heapOf("-Ddata.mib=40")).isGreaterThanOrEqualTo(INITIAL_MIB);
  }
}
