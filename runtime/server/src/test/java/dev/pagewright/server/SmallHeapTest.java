package dev.pagewright.server;

import static dev.pagewright.server.testing.Rpc.call;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.engine.internal.common.call.ServerThreads;
import dev.pagewright.server.testing.Rpc;
import dev.pagewright.server.testing.ServerProcess;
import dev.pagewright.server.testing.Web;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Large calls, and stuck ones, in a process with a heap of 64 MB. */
@Tag("slow")
class SmallHeapTest {
  private static final String PAGE_OF_8_MB =
      "`rows`:100,`chars`:80000,`limit`:100,`response_format`:`json`";
  private static final String EXPORT_OF_4_MB = "`rows`:100,`chars`:40000,`output`:`inline`";
  private static final String GROUPS_OF_HALF_THE_HEAP =
      "`rows`:1500,`chars`:10000,`group_by`:`text`,`limit`:1,`response_format`:`json`";

  /** With this, a test fails if memory runs out at all. */
  private static final String NEVER_RUNS_OUT = "-XX:+ExitOnOutOfMemoryError";

  @TempDir Path exports;

  private ServerProcess start(String javaOptions, String... args) throws IOException {
    return new ServerProcess(
        HeavyApplication.class,
        Map.of(
            "JAVA_TOOL_OPTIONS",
            "-Xmx64m " + javaOptions,
            "PAGEWRIGHT_EXPORT_DIR",
            exports.toString()),
        jar -> true,
        args);
  }

  /** Asks for eight large pages at once, and returns how many came. */
  private static int wholePagesOfEight(ServerProcess server, String tool) throws Exception {
    for (int id = 1; id <= 8; id++) {
      server.send(call(id, tool, PAGE_OF_8_MB));
    }
    int pages = 0;
    for (int i = 0; i < 8; i++) {
      pages += isWholePage(server.receive()) ? 1 : 0;
    }
    return pages;
  }

  /** Asserts that a reply is a whole page, or else names the limit. */
  private static boolean isWholePage(JsonNode reply) {
    if (reply.at("/result/isError").asBoolean()) {
      assertThat(Rpc.text(reply)).contains("heap of 6", "-Xmx", "lower limit");
      return false;
    }
    assertThat(Rpc.answer(reply).get("items").size()).isEqualTo(100);
    return true;
  }

  private static int count(JsonNode reply, String field) {
    return Rpc.answer(reply).get(field).asInt();
  }

  @Test
  void pagesThatDoNotFitTogetherAreRefusedBeforeMemoryRunsOut() throws Exception {
    try (ServerProcess server = start(NEVER_RUNS_OUT)) {
      assertThat(wholePagesOfEight(server, "streamed")).isPositive();
      assertThat(count(server.ask(call(9, "streamed", PAGE_OF_8_MB)), "count")).isEqualTo(100);
    }
  }

  @Test
  void overHttpEachOfEightLargePagesComesOrNamesTheLimit() throws Exception {
    try (ServerProcess server = start("", "--http", "0")) {
      Web web = server.web();
      List<CompletableFuture<JsonNode>> replies = new ArrayList<>();
      for (int id = 1; id <= 8; id++) {
        String request = call(id, "streamed", PAGE_OF_8_MB);
        replies.add(CompletableFuture.supplyAsync(() -> web.rpc(request), new ServerThreads()));
      }

      assertThat(replies.stream().filter(reply -> isWholePage(reply.join())).count()).isPositive();
      assertThat(isWholePage(web.rpc(call(9, "streamed", PAGE_OF_8_MB)))).isTrue();
    }
  }

  @Test
  void pagesWhoseRowsFillTheHeapNameIt() throws Exception {
    try (ServerProcess server = start("")) {
      wholePagesOfEight(server, "batched");
      assertThat(count(server.ask(call(9, "batched", PAGE_OF_8_MB)), "count")).isEqualTo(100);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"unlimited_aggregate", "unlimited_export"})
  void aBatchThatDoesNotFitNamesTheHeapAndBatchSize(String tool) throws Exception {
    try (ServerProcess server = start("")) {
      assertThat(Rpc.text(server.ask(call(1, tool, "`rows`:3000,`chars`:70000"))))
          .contains("heap of 6", "-Xmx", "batchSize")
          .doesNotContain("Try again");
      assertThat(Rpc.text(server.ask(call(2, tool, "`rows`:3000,`chars`:10")))).contains("3000");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"batched_aggregate", "batched_export"})
  void wideRowsComeInSmallerBatches(String tool) throws Exception {
    try (ServerProcess server = start(NEVER_RUNS_OUT)) {
      assertThat(Rpc.text(server.ask(call(1, tool, "`rows`:1500,`chars`:70000"))))
          .containsPattern("all 1500 matching|\"count\":1500");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"-XX:+UseG1GC", "-XX:+UseSerialGC -XX:+DisableExplicitGC", "-XX:+UseParallelGC"})
  void whatTheApplicationKeepsIsNotForCalls(String collector) throws Exception {
    try (ServerProcess server = start(NEVER_RUNS_OUT + " -Xmx256m -DownMiB=153 " + collector)) {
      // Each fits in the share of an empty heap.
      for (String large :
          List.of(
              call(
                  1,
                  "streamed_aggregate",
                  "`rows`:7000,`chars`:10000,`wide`:true,`group_by`:`text`,`limit`:1"),
              call(2, "streamed", "`rows`:9000,`chars`:14000,`sort`:`-text`,`offset`:8900"))) {
        assertThat(Rpc.text(server.ask(large))).contains("Beside the application", "-Xmx");
      }
      // What they left is garbage, which is room too.
      for (int id = 3; id <= 6; id++) {
        assertThat(
                count(server.ask(call(id, "streamed_aggregate", GROUPS_OF_HALF_THE_HEAP)), "total"))
            .isEqualTo(1500);
      }
    }
  }

  @Test
  void inlineExportsDoNotWaitForStuckOnes() throws Exception {
    try (ServerProcess server = start(NEVER_RUNS_OUT)) {
      for (int id = 1; id <= 2; id++) {
        server.send(call(id, "stuck_export", EXPORT_OF_4_MB));
        server.err.await("stuck: hanging");
      }
      assertThat(count(server.ask(call(3, "streamed_export", EXPORT_OF_4_MB)), "count"))
          .isEqualTo(100);
    }
  }

  /** Together they would hold more than the heap. */
  @Test
  void stuckCallsThatAreStoppedKeepNeitherMemoryNorFiles() throws Exception {
    try (ServerProcess server = start(NEVER_RUNS_OUT, "--max-scans", "30")) {
      for (int id = 1; id <= 16; id++) {
        stickAndCancel(server, id, "stuck_export", EXPORT_OF_4_MB);
      }
      for (int id = 17; id <= 21; id++) {
        stickAndCancel(server, id, "stuck_aggregate", GROUPS_OF_HALF_THE_HEAP);
      }
      stickAndCancel(server, 22, "stuck_export", "`rows`:100,`chars`:50000,`output`:`csv`");

      assertThat(
              count(server.ask(call(23, "streamed_aggregate", GROUPS_OF_HALF_THE_HEAP)), "total"))
          .isEqualTo(1500);
      assertThat(exports).isEmptyDirectory();
    }
  }

  private static void stickAndCancel(ServerProcess server, int id, String tool, String arguments)
      throws Exception {
    server.send(call(id, tool, arguments));
    server.err.await("stuck: hanging");
    server.send(Rpc.cancel(id));
  }
}
