package dev.pagewright.sample;

import static org.assertj.core.api.Assertions.assertThat;

import io.modelcontextprotocol.spec.McpSchema.Tool;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The three invoice tools as the SDK's client sees them over stdio, on all 24,000 rows. */
class InvoiceToolsIT {
  private static final Pattern NEXT_OFFSET = Pattern.compile("Next page: offset=(\\d+)");
  private static final Pattern ROW_ID = Pattern.compile("(?m)^\\| (\\d+) \\|");

  private static Client client;

  @BeforeAll
  static void connect(@TempDir Path folder) {
    client = Client.stdio(new SampleApp(folder));
  }

  @AfterAll
  static void disconnect() {
    client.close();
  }

  @Test
  @Tag("slow")
  void aJsonWalkGivesEachInvoiceOnce() {
    List<Long> ids = new ArrayList<>();
    long offset = 0;
    JsonNode page;
    do {
      page =
          client.json(
              "list_invoices", Map.of("offset", offset, "limit", 100, "response_format", "json"));
      assertThat(page.required("total").intValue()).isEqualTo(SampleApp.INVOICES);
      ids.addAll(Json.ids(Json.items(page)));
      offset = page.path("next_offset").asLong(-1);
    } while (page.required("has_more").booleanValue() && ids.size() <= SampleApp.INVOICES);

    assertThat(ids).isEqualTo(Json.idsUpTo(SampleApp.INVOICES));
  }

  @Test
  @Tag("slow")
  void aMarkdownWalkGivesEachInvoiceOnce() {
    List<Long> ids = new ArrayList<>();
    Optional<String> offset = Optional.of("0");
    while (offset.isPresent() && ids.size() <= SampleApp.INVOICES) {
      String page =
          client.text("list_invoices", Map.of("offset", Long.valueOf(offset.get()), "limit", 97));
      ROW_ID.matcher(page).results().forEach(row -> ids.add(Long.valueOf(row.group(1))));
      offset = NEXT_OFFSET.matcher(page).results().map(next -> next.group(1)).findFirst();
    }

    assertThat(ids).isEqualTo(Json.idsUpTo(SampleApp.INVOICES));
  }

  @Test
  void anInlineExportTooLargeForStdioIsAnErrorThatNamesTheFileOutputs() {
    assertThat(client.error("list_invoices_export", Map.of("output", "inline")))
        .contains("jsonl", "csv");
  }

  @Test
  void theToolsTakeLittleOfTheModelsContext() {
    List<Tool> tools = client.tools();
    List<Tool> invoiceTools =
        tools.stream().filter(tool -> tool.name().startsWith("list_invoices")).toList();

    assertThat(invoiceTools).hasSize(3);
    assertThat(Json.MAPPER.writeValueAsBytes(invoiceTools).length).isLessThanOrEqualTo(8_000);
    assertThat(tools)
        .allSatisfy(
            tool ->
                assertThat(Json.MAPPER.writeValueAsBytes(tool.inputSchema()).length)
                    .isLessThan(5_000));
  }
}
