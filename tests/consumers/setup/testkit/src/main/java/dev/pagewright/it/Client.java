package dev.pagewright.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.spec.McpClientTransport;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCNotification;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCRequest;
import io.modelcontextprotocol.spec.McpSchema.TextContent;
import io.modelcontextprotocol.spec.McpSchema.Tool;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The MCP SDK's own client, connected to a consumer project's server. */
public final class Client implements AutoCloseable {
  /** The launcher of the JDK that runs the test. */
  public static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private static final Duration PATIENCE = Duration.ofMinutes(2);
  private static final int[] LIMITS = {7, 1, 20, 3};
  private static final int MAX_PAGES = 200;
  private static final JsonMapper JSON =
      JsonMapper.builder().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS).build();

  private final McpClientTransport transport;
  private final McpSyncClient sdk;

  private Client(McpClientTransport transport) {
    this.transport = transport;
    sdk =
        McpClient.sync(transport).initializationTimeout(PATIENCE).requestTimeout(PATIENCE).build();
    sdk.initialize();
  }

  /** Starts {@code java} with these arguments, and speaks to it over stdio. */
  public static Client stdio(String... arguments) {
    List<String> command = new ArrayList<>(List.of("-XX:TieredStopAtLevel=1")); // Starts sooner.
    command.addAll(List.of(arguments));
    ServerParameters server = ServerParameters.builder(JAVA).args(command).build();
    StdioClientTransport transport = new StdioClientTransport(server, McpJsonDefaults.getMapper());
    transport.setStdErrorHandler(System.err::println);
    return new Client(transport);
  }

  /** Starts a main class on the test's class path, and speaks to it over stdio. */
  public static Client stdio(Class<?> main) {
    return stdio("-cp", System.getProperty("java.class.path"), main.getName());
  }

  /** Returns the values of one field, which may be a dotted path, as text. */
  public static List<String> column(Iterable<JsonNode> rows, String field) {
    List<String> values = new ArrayList<>();
    rows.forEach(row -> values.add(row.requiredAt("/" + field.replace('.', '/')).asString()));
    return values;
  }

  /** Returns the field {@code id} of each row. */
  public static List<Integer> ids(Iterable<JsonNode> rows) {
    return column(rows, "id").stream().map(Integer::valueOf).toList();
  }

  public List<Tool> tools() {
    return sdk.listTools().tools();
  }

  public List<String> toolNames() {
    return tools().stream().map(Tool::name).toList();
  }

  /** Returns the text of an answer that is no error. */
  public String text(String tool, Map<String, ?> arguments) {
    return call(tool, arguments, false);
  }

  /** Returns the text of an answer that is an error. */
  public String error(String tool, Map<String, ?> arguments) {
    return call(tool, arguments, true);
  }

  /** Calls a page or aggregate tool for its answer in JSON. */
  public JsonNode json(String tool, Map<String, ?> arguments) {
    Map<String, Object> asJson = new HashMap<>(arguments);
    asJson.put("response_format", "json");
    return JSON.readTree(text(tool, asJson));
  }

  /** Calls a page tool's export tool. */
  public JsonNode export(String pageTool, Map<String, ?> arguments) {
    return JSON.readTree(text(pageTool + "_export", arguments));
  }

  /** Follows a page tool's continuations to the end, with another limit for each page. */
  public List<JsonNode> walk(String tool, Map<String, ?> filters) {
    List<JsonNode> rows = new ArrayList<>();
    Map<String, Object> arguments = new HashMap<>(filters);
    for (int i = 0; i < MAX_PAGES; i++) {
      int limit = LIMITS[i % LIMITS.length];
      arguments.put("limit", limit);
      JsonNode page = json(tool, arguments);
      assertThat(page.required("items").size()).isLessThanOrEqualTo(limit);
      page.required("items").forEach(rows::add);
      if (!page.required("has_more").booleanValue()) {
        return rows;
      } else if (page.has("next_cursor")) {
        arguments.put("cursor", page.get("next_cursor").stringValue());
      } else {
        arguments.put("offset", page.required("next_offset").longValue());
      }
    }
    throw new AssertionError(tool + " has more after " + MAX_PAGES + " pages");
  }

  /** Starts a call under this request id, and does not wait for its answer. */
  public void start(String id, String tool) {
    Map<String, Object> parameters = Map.of("name", tool, "arguments", Map.of());
    transport.sendMessage(new JSONRPCRequest("2.0", "tools/call", id, parameters)).subscribe();
  }

  /** Asks the server to cancel the request with this id. */
  public void cancel(String id) {
    Map<String, Object> parameters = Map.of("requestId", id);
    transport
        .sendMessage(new JSONRPCNotification("2.0", "notifications/cancelled", parameters))
        .block(PATIENCE);
  }

  @Override
  public void close() {
    sdk.closeGracefully();
  }

  private String call(String tool, Map<String, ?> arguments, boolean expectError) {
    CallToolResult result =
        sdk.callTool(CallToolRequest.builder(tool).arguments(Map.copyOf(arguments)).build());
    assertThat(result.content()).hasSize(1);
    String text = ((TextContent) result.content().get(0)).text();
    assertThat(Boolean.TRUE.equals(result.isError()))
        .as("isError of: %s", text)
        .isEqualTo(expectError);
    return text;
  }
}
