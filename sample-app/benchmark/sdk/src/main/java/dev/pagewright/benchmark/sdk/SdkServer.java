package dev.pagewright.benchmark.sdk;

import dev.pagewright.benchmark.rows.Invoice;
import dev.pagewright.benchmark.rows.Invoices;
import dev.pagewright.benchmark.rows.Loops;
import dev.pagewright.benchmark.rows.PeerPage;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.transport.StdioServerTransportProvider;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.ServerCapabilities;
import io.modelcontextprotocol.spec.McpSchema.Tool;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** A synchronous server with the SDK's own stdio transport, mapper and validator. */
public final class SdkServer {
  private static final String PAGE_SCHEMA =
      """
      {
        "type": "object",
        "properties": {
          "status": {"type": "string", "enum": ["DRAFT", "OPEN", "PAID", "VOID"]},
          "offset": {"type": "integer", "minimum": 0},
          "limit": {"type": "integer", "minimum": 1, "maximum": 100}
        },
        "additionalProperties": false
      }
      """;

  private static final String ALL_SCHEMA =
      """
      {
        "type": "object",
        "properties": {
          "status": {"type": "string", "enum": ["DRAFT", "OPEN", "PAID", "VOID"]}
        },
        "additionalProperties": false
      }
      """;

  private final Invoices invoices = new Invoices();
  private final McpJsonMapper mapper = McpJsonDefaults.getMapper();

  private SdkServer() {}

  public static void main(String[] args) {
    new SdkServer().serve();
  }

  private void serve() {
    var server =
        McpServer.sync(new StdioServerTransportProvider(mapper))
            .serverInfo("invoices", "1.0.0")
            // Off by default. When on, calls run one after another on the thread that reads them.
            .immediateExecution(Boolean.getBoolean("immediate"))
            .capabilities(ServerCapabilities.builder().tools(false).build())
            .toolCall(
                Tool.builder("list_invoices", mapper, PAGE_SCHEMA)
                    .description("Lists invoices, oldest first.")
                    .build(),
                (exchange, request) -> page(request.arguments(), find(request.arguments())))
            .toolCall(
                Tool.builder("list_letters", mapper, PAGE_SCHEMA)
                    .description("Lists the reminders that were sent.")
                    .build(),
                (exchange, request) -> page(request.arguments(), invoices.letters()))
            .toolCall(
                Tool.builder("all_invoices", mapper, ALL_SCHEMA)
                    .description("Returns every invoice.")
                    .build(),
                (exchange, request) ->
                    inJson(PeerPage.of(find(request.arguments()), 0, Integer.MAX_VALUE)));
    // Only where they are measured, as they would slow a start.
    if (Boolean.getBoolean(Invoices.STREAMED)) {
      Map.<String, Function<Stream<Invoice>, List<?>>>of(
              "net_by_country", Loops::netByCountry, "largest", Loops::largest)
          .forEach(
              (name, loop) ->
                  server.toolCall(
                      Tool.builder(name, mapper, ALL_SCHEMA).build(),
                      (exchange, request) ->
                          inJson(Map.of("items", loop.apply(invoices.find(null).stream())))));
    }
    server.build();
  }

  private CallToolResult page(Map<String, Object> arguments, List<?> rows) {
    int offset = ((Number) arguments.getOrDefault("offset", 0)).intValue();
    int limit = ((Number) arguments.getOrDefault("limit", 20)).intValue();
    return inJson(PeerPage.of(rows, offset, limit));
  }

  private List<Invoice> find(Map<String, Object> arguments) {
    Invoice.Status status =
        arguments.get("status") instanceof String name ? Invoice.Status.valueOf(name) : null;
    return invoices.find(status);
  }

  private CallToolResult inJson(Object answer) {
    try {
      String json = mapper.writeValueAsString(answer);
      return CallToolResult.builder().addTextContent(json).build();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
