package dev.pagewright.engine.internal.tool.host;

import static dev.pagewright.testkit.TestTool.numbered;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolCall;
import dev.pagewright.runtime.ToolDescriptor;
import dev.pagewright.runtime.ToolHost;
import dev.pagewright.runtime.ToolResult;
import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.LogCapture;
import dev.pagewright.testkit.TestTool;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A host that knows only the public API. */
class ToolHostTest {
  private static final Caller READER = new Caller("host", "reader", Set.of("read"));

  private final LogCapture log = new LogCapture();
  private final TestTool tool = TestTool.over(numbered(5000));

  @TempDir Path exports;

  @AfterEach
  void restoreLog() {
    log.close();
  }

  @Test
  void listsToolsWithSchemasAndHints() {
    ToolHost host =
        tool.define(definition -> definition.outputSchema("{\"minimum\": 0.50}"))
            .openWorld()
            .server()
            .build()
            .host();

    assertThat(host.tools())
        .extracting(ToolDescriptor::name)
        .containsExactly(TestTool.NAME, Client.AGGREGATE, Client.EXPORT);
    assertThat(host.tools())
        .allMatch(
            each ->
                each.isReadOnly()
                    && each.isIdempotent()
                    && each.isOpenWorld()
                    && !each.isDestructive());
    assertThat(host.tools().get(0).inputSchema())
        .isEqualTo("{\"type\":\"object\",\"properties\":{}}");
    assertThat(host.tools().get(0).outputSchema()).contains("{\"minimum\":0.50}");
    assertThat(host.tools().get(1).outputSchema()).isEmpty();
    assertThat(host.newCall(TestTool.NAME, Map.of()).run().isStructured()).isTrue();
  }

  @Test
  void anOptionIsSetByItsName() {
    assertThat(tool.server().option("exclude-tools", "*_export").build().toolNames())
        .containsExactly(TestTool.NAME, Client.AGGREGATE);
    assertThatThrownBy(() -> tool.server().option("timeout", "soon"))
        .hasMessageStartingWith("timeout must be a time");
  }

  @Test
  void onlyACallerWithTheScopeSeesAndCallsAScopedTool() {
    ToolHost host = tool.define(definition -> definition.scopes("read")).server().build().host();

    assertThat(host.tools(READER)).hasSize(3);
    assertThat(host.tools(null)).isEmpty();
    assertThat(host.newCall(Client.AGGREGATE, Map.of()).caller(() -> READER).run().text())
        .contains("all 5000");
    assertThat(host.newCall(Client.AGGREGATE, Map.of()).run().text())
        .isEqualTo("This tool needs the scopes: read.");
    assertThat(host.newCall("list_item", Map.of()).run().text())
        .isEqualTo("Unknown tool: \"list_item\".");
  }

  @Test
  void aCallerThatCantBeToldIsRefused() {
    ToolResult result =
        tool.server()
            .build()
            .host()
            .newCall(TestTool.NAME, Map.of())
            .caller(
                () -> {
                  throw new IllegalStateException("hunter2");
                })
            .run();

    assertThat(result.isError()).isTrue();
    assertThat(result.text()).contains("could not be identified").doesNotContain("hunter2");
  }

  @Test
  void aScanReportsProgressAndCanBeCancelled() {
    ToolHost host = tool.server().build().host();
    List<Long> reported = new ArrayList<>();
    host.newCall(Client.AGGREGATE, Map.of()).progress((rows, total) -> reported.add(rows)).run();
    assertThat(reported).startsWith(1L).endsWith(5000L).isSorted();

    ToolCall call = host.newCall(Client.AGGREGATE, Map.of());
    assertThat(call.progress((rows, total) -> call.cancel()).run().text())
        .isEqualTo("The call was cancelled.");
    assertThat(Thread.currentThread().isInterrupted()).isFalse();
    assertThatThrownBy(call::run).isInstanceOf(IllegalStateException.class);
  }

  @Test
  void aCallThatIsCancelledBeforeItBeginsNeverReachesTheMethod() {
    List<String> reached = new ArrayList<>();
    ToolCall call =
        TestTool.of(Query.whole(() -> Batch.of(numbered(reached.add("method") ? 1 : 0))))
            .server()
            .build()
            .host()
            .newCall(TestTool.NAME, Map.of());
    call.cancel();

    assertThat(call.run().isError()).isTrue();
    assertThat(reached).isEmpty();
  }

  @Test
  void filesComeOnlyOnceTheHostSaysHow() {
    try (PagewrightServer server = tool.server().exportDir(exports).build()) {
      Map<String, String> csv = Map.of("output", "csv");
      assertThat(server.host().newCall(Client.EXPORT, csv).run().isError()).isTrue();

      String answer = server.host().localFiles().newCall(Client.EXPORT, csv).run().text();
      assertThat(Path.of(Client.EXACT.readTree(answer).get("path").asString()))
          .content()
          .hasLineCount(5001);
    }
  }
}
