package dev.pagewright.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.processor.testing.Project;
import dev.pagewright.processor.testing.Tools;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolDescriptor;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The generated descriptions and schemas, on a server that has only some of the tools. */
class ChoosingToolsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "list_invoices",
        "*_aggregate",
        "*_export",
        "list_invoices,*_aggregate",
        "list_invoices,*_export",
        "*_aggregate,*_export"
      })
  void whatIsLeftPointsToNoToolThatIsOffAndStillExplainsItself(String excluded) {
    Tools all = Project.fixture("billing").tools("billing.InvoiceRepository");
    try (PagewrightServer server =
        PagewrightServer.builder("billing").tools(all.set()).excludeTools(excluded).build()) {
      List<String> off =
          all.set().names().stream().filter(name -> !server.toolNames().contains(name)).toList();
      assertThat(off).isNotEmpty();

      for (ToolDescriptor tool : server.host().localFiles().tools()) {
        for (String name : off) {
          assertThat(tool.description() + tool.inputSchema())
              .doesNotContainPattern(Pattern.quote(name) + "\\b");
        }
        assertThat(tool.description()).doesNotContain("call \"").hasSizeGreaterThan(40);
        if (off.contains("list_invoices")) {
          JsonNode schema = Tools.JSON.readTree(tool.inputSchema());
          assertThat(schema.at("/properties/issued_from/description").asString()).isNotEmpty();
          assertThat(tool.description() + schema).contains("paid_at");
        }
      }
    }
  }

  @Test
  void whereNoFileCanBeGivenNoneIsOffered() {
    Tools all = Project.fixture("billing").tools("billing.InvoiceRepository");
    try (PagewrightServer server = PagewrightServer.builder("billing").tools(all.set()).build()) {
      List<ToolDescriptor> tools = server.host().tools();
      assertThat(tools.get(2).description())
          .endsWith("gives no files: the rows always come inline.");
      assertThat(tools.subList(1, 3))
          .map(tool -> Tools.json(tool.inputSchema()).at("/properties/output/enum"))
          .containsExactly(Tools.json("['inline']"), Tools.json("['auto','inline']"));
    }
  }

  @Test
  void theDevelopersOwnWordsStayAsTheyAre() {
    Tools all =
        new Project()
            .with(
                "p.Shelf",
                "class Shelf { /** Lists books by size. */ @PaginatedTool List<String> books() { return List.of(); } }")
            .build()
            .tools("p.Shelf");
    try (PagewrightServer server =
        PagewrightServer.builder("shelf").tools(all.set()).excludeTools("books").build()) {
      assertThat(server.host().tools().get(0).description())
          .endsWith(" \"Books\": Lists books by size.");
    }
  }

  @Test
  void whereOnlyThePageToolHadRoomToDescribeTheFiltersTheOthersDoWithoutIt() {
    String meaning = "The first day" + ", and so on".repeat(250) + ".";
    Tools all =
        new Project()
            .with(
                "p.Shelf",
                """
                class Shelf {
                  /** Lists books. */
                  @PaginatedTool
                  List<String> books(@Arg(description = "%s") java.time.LocalDate from) {
                    return List.of();
                  }
                }"""
                    .formatted(meaning))
            .build()
            .tools("p.Shelf");
    assertThat(all.schema("books_export").toString()).doesNotContain(meaning);
    try (PagewrightServer server =
        PagewrightServer.builder("shelf").tools(all.set()).excludeTools("books").build()) {
      assertThat(server.host().tools())
          .hasSize(2)
          .allMatch(tool -> tool.inputSchema().contains(meaning));
    }
  }
}
