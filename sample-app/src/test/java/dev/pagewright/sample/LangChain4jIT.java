package dev.pagewright.sample;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.exception.ToolExecutionException;
import dev.langchain4j.mcp.client.DefaultMcpClient;
import dev.langchain4j.mcp.client.McpClient;
import dev.langchain4j.mcp.client.transport.http.StreamableHttpMcpTransport;
import dev.pagewright.sample.SampleApp.Running;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** LangChain4j's MCP client, which shares no code with the SDK, uses all three kinds of tool. */
@Tag("slow")
class LangChain4jIT {
  private static final int INVOICES = 1_000;

  private static Running server;
  private static McpClient client;

  @BeforeAll
  static void connect(@TempDir Path folder) throws Exception {
    server = new SampleApp(folder).with("SAMPLE_ROWS", INVOICES).start("--http", "0");
    client =
        DefaultMcpClient.builder()
            .transport(
                StreamableHttpMcpTransport.builder().url(server.endpoint().toString()).build())
            .build();
  }

  @AfterAll
  static void disconnect() throws Exception {
    try {
      client.close();
    } finally {
      server.close();
    }
  }

  @Test
  void understandsTheSchemas() {
    assertThat(client.listTools())
        .hasSize(12)
        .filteredOn(tool -> tool.name().equals("list_invoices"))
        .map(ToolSpecification::parameters)
        .singleElement()
        .satisfies(
            schema -> assertThat(schema.properties()).containsKeys("status", "sort", "limit"));
  }

  @Test
  void pagesAggregatesAndExportsToTheSameResult() throws IOException {
    List<JsonNode> rows = new ArrayList<>();
    JsonNode page;
    do {
      page =
          call(
              "list_invoices",
              Map.of("offset", rows.size(), "limit", 100, "response_format", "json"));
      rows.addAll(Json.items(page));
    } while (page.required("has_more").booleanValue() && rows.size() <= INVOICES);
    assertThat(Json.ids(rows)).isEqualTo(Json.idsUpTo(INVOICES));

    JsonNode sums =
        call(
            "list_invoices_aggregate", Map.of("sum", List.of("amount"), "response_format", "json"));
    assertThat(sums.requiredAt("/items/0/sum_amount").decimalValue())
        .isEqualTo(
            rows.stream()
                .map(row -> row.get("amount").decimalValue())
                .reduce(BigDecimal.ZERO, BigDecimal::add));

    assertThat(Json.items(call("list_invoices_export", Map.of("output", "inline"))))
        .isEqualTo(rows);
    byte[] file = Client.download(call("list_invoices_export", Map.of()));
    assertThat(Json.parseLines(new String(file, UTF_8))).isEqualTo(rows);
  }

  @Test
  void receivesAToolErrorThatItCanShowTheModel() {
    assertThatThrownBy(() -> call("list_invoices", Map.of("limit", 101)))
        .isInstanceOf(ToolExecutionException.class)
        .hasMessageContainingAll("limit", "100");
  }

  private static JsonNode call(String tool, Map<String, ?> arguments) {
    ToolExecutionRequest request =
        ToolExecutionRequest.builder()
            .name(tool)
            .arguments(Json.MAPPER.writeValueAsString(arguments))
            .build();
    return Json.parse(client.executeTool(request).resultText());
  }
}
