package dev.pagewright.sample;

import static org.assertj.core.api.Assertions.assertThat;

import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.HttpClientSseClientTransport;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.McpJsonDefaults;
import io.modelcontextprotocol.spec.McpClientTransport;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import io.modelcontextprotocol.spec.McpSchema.TextContent;
import io.modelcontextprotocol.spec.McpSchema.Tool;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** The MCP SDK's own client, connected to the sample application. */
final class Client implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private final McpSyncClient sdk;

  private Client(McpClientTransport transport) {
    sdk =
        McpClient.sync(transport).initializationTimeout(PATIENCE).requestTimeout(PATIENCE).build();
    sdk.initialize();
  }

  static Client stdio(SampleApp app, String... arguments) {
    return stdio(app, app.command(arguments));
  }

  static Client stdio(SampleApp app, List<String> command) {
    ServerParameters server =
        ServerParameters.builder(command.get(0)).args(command.subList(1, command.size())).build();
    return new Client(
        new StdioClientTransport(server, McpJsonDefaults.getMapper()) {
          @Override
          protected ProcessBuilder getProcessBuilder() {
            return app.processBuilder();
          }
        });
  }

  static Client streamableHttp(URI endpoint) {
    return new Client(
        HttpClientStreamableHttpTransport.builder(endpoint.resolve("/").toString()).build());
  }

  @SuppressWarnings("deprecation") // The transport is deprecated, but clients still use it.
  static Client sse(URI endpoint) {
    return new Client(
        HttpClientSseClientTransport.builder(endpoint.resolve("/").toString()).build());
  }

  List<Tool> tools() {
    return sdk.listTools().tools();
  }

  JsonNode json(String tool, Map<String, ?> arguments) {
    return Json.parse(text(tool, arguments));
  }

  String text(String tool, Map<String, ?> arguments) {
    return call(tool, arguments, false);
  }

  String error(String tool, Map<String, ?> arguments) {
    return call(tool, arguments, true);
  }

  /** Returns the content of an exported file, from its path or its URL. */
  static byte[] download(JsonNode export) throws IOException {
    if (export.has("path")) {
      return Files.readAllBytes(Path.of(export.get("path").stringValue()));
    }
    try (InputStream body = URI.create(export.required("url").stringValue()).toURL().openStream()) {
      return body.readAllBytes();
    }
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
        .as("isError of: %.500s", text)
        .isEqualTo(expectError);
    return text;
  }
}
