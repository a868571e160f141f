package dev.pagewright.server.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolSet;
import dev.pagewright.runtime.spi.Launcher;
import dev.pagewright.server.testing.ServerProcess;
import dev.pagewright.testkit.TestTool;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The heap that an application finds, in a JVM that started with 512 MiB. */
class InitialHeapTest {
  private static final int INITIAL_MIB = 512;

  static final class Launched {
    private Launched() {
      reportHeap();
    }

    public static void main(String[] args) {
      Launcher.launch("launched", "1", Launched::new, application -> items(), args);
    }
  }

  static final class Built implements AutoCloseable {
    public static void main(String[] args) {
      PagewrightServer.builder("built").tools(items()).closeAtExit(new Built()).run(args);
    }

    @Override
    public void close() {
      reportHeap();
    }
  }

  private static ToolSet items() {
    return ToolSet.of(TestTool.over(TestTool.numbered(1)));
  }

  private static void reportHeap() {
    System.err.println("heap: " + (Runtime.getRuntime().totalMemory() >> 20));
  }

  private static int heapOf(
      Class<?> application, String javaOptions, String httpVariable, String... args)
      throws Exception {
    String options =
        "-XX:+UseG1GC -Xmx1g -XX:InitialHeapSize=%dm -XX:MinHeapSize=8m %s"
            .formatted(INITIAL_MIB, javaOptions);
    Map<String, String> environment =
        httpVariable.isEmpty()
            ? Map.of("JAVA_TOOL_OPTIONS", options)
            : Map.of("JAVA_TOOL_OPTIONS", options, "PAGEWRIGHT_HTTP", httpVariable);
    try (ServerProcess server = new ServerProcess(application, environment, jar -> true, args)) {
      server.process.getOutputStream().close();
      return Integer.parseInt(server.err.await("heap: ").replace("heap: ", ""));
    }
  }

  @Test
  void stdioServerGivesMostOfItBack() throws Exception {
    assertThat(heapOf(Launched.class, "", "")).isLessThan(INITIAL_MIB / 4);
  }

  @Test
  void xmsKeepsIt() throws Exception {
    assertThat(heapOf(Launched.class, "-Xms" + INITIAL_MIB + "m", ""))
        .isGreaterThanOrEqualTo(INITIAL_MIB);
  }

  @Test
  void disablingExplicitCollectionsKeepsIt() throws Exception {
    assertThat(heapOf(Launched.class, "-XX:+DisableExplicitGC", ""))
        .isGreaterThanOrEqualTo(INITIAL_MIB);
  }

  @Test
  void smallOneIsLeftAlone() throws Exception {
    assertThat(heapOf(Launched.class, "-XX:InitialHeapSize=120m", "")).isBetween(120, 128);
  }

  @Test
  void httpServerKeepsIt() throws Exception {
    assertThat(heapOf(Launched.class, "", "", "--http", "0")).isGreaterThanOrEqualTo(INITIAL_MIB);
    assertThat(heapOf(Launched.class, "", "0")).isGreaterThanOrEqualTo(INITIAL_MIB);
  }

  @Test
  void commandKeepsIt() throws Exception {
    assertThat(heapOf(Launched.class, "", "", "tools")).isGreaterThanOrEqualTo(INITIAL_MIB);
  }

  @Test
  void applicationWithItsOwnMainKeepsIt() throws Exception {
    assertThat(heapOf(Built.class, "", "")).isGreaterThanOrEqualTo(INITIAL_MIB);
  }
}
