package dev.pagewright.engine.internal.tool.call;

import static dev.pagewright.testkit.TestTool.numbered;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.TestTool;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ToolSelectionTest {
  @TempDir Path folder;

  private PagewrightServer.Builder server() {
    return TestTool.over(numbered(50))
        .server()
        .tools(TestTool.over(numbered(1)).named("list_others").toolSet())
        .exportDir(folder);
  }

  @Test
  void namesAndGlobsChooseTheTools() {
    assertThat(
            server()
                .includeTools("list_items*", "list_other?")
                .excludeTools("*_export")
                .build()
                .toolNames())
        .containsExactly("list_items", "list_items_aggregate", "list_others");
    assertThat(new Client(server().excludeTools("list_items")).error(""))
        .startsWith("Unknown tool");
  }

  @Test
  void aNameThatMatchesNothingIsAnError() {
    assertThatThrownBy(server().includeTools("list_items", "list_itmes")::build)
        .hasMessageContainingAll("--tools", "list_itmes", "Did you mean list_items?");
    assertThatThrownBy(server().excludeTools("list.items")::build)
        .hasMessageContaining("--exclude-tools");
    assertThatThrownBy(server().excludeTools("*")::build).hasMessageContaining("no tool to serve");
  }

  @Test
  void noHintPointsToAToolThatIsOff() {
    Client all = new Client(server().readTool(true));
    assertThat(all.markdown("")).contains(Client.AGGREGATE, Client.EXPORT);
    assertThat(all.text(Client.EXPORT, "`output`:`jsonl`"))
        .contains(Client.AGGREGATE, "read_tool_result", "result_id");

    Client some = new Client(server().readTool(true).excludeTools("*_aggregate", "read_*"));
    assertThat(some.markdown("")).contains(Client.EXPORT).doesNotContain("aggregate");
    assertThat(some.text(Client.EXPORT, "`output`:`jsonl`"))
        .doesNotContain("aggregate", "read_tool_result", "result_id");
    assertThat(new Client(server().includeTools("list_items")).markdown(""))
        .doesNotContain("list_items_");
  }

  @Test
  void aFigureInWhereIsSentToHavingOnlyIfThatIsThere() {
    String figure = "`where`:[`sum(id) > 5`]";

    assertThat(new Client(server()).error(Client.EXPORT, figure))
        .contains("having of " + Client.AGGREGATE);
    assertThat(new Client(server().excludeTools("*_aggregate")).error(Client.EXPORT, figure))
        .contains("a figure of a group")
        .doesNotContain("aggregate", "having");
  }
}
