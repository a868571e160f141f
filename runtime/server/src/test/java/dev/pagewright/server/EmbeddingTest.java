package dev.pagewright.server;

import static dev.pagewright.server.testing.Rpc.call;
import static dev.pagewright.testkit.TestTool.numbered;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.McpMount;
import dev.pagewright.runtime.PagewrightServlet;
import dev.pagewright.runtime.Specs;
import dev.pagewright.runtime.spi.Filter;
import dev.pagewright.runtime.spi.FilterType;
import dev.pagewright.server.internal.http.JettyServer;
import dev.pagewright.server.testing.Rpc;
import dev.pagewright.server.testing.Web;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.LogCapture;
import dev.pagewright.testkit.TestTool;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.HttpClientStreamableHttpTransport;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.transport.HttpServletStatelessServerTransport;
import io.modelcontextprotocol.server.transport.HttpServletStreamableServerTransportProvider;
import io.modelcontextprotocol.spec.McpSchema;
import jakarta.servlet.http.HttpServlet;
import java.math.BigDecimal;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.jetty.ee11.servlet.ServletContextHandler;
import org.eclipse.jetty.ee11.servlet.ServletHolder;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The tools in someone else's SDK server, and the handler in someone else's container. */
class EmbeddingTest {
  private final Server container =
      new Server(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
  private final LogCapture log = new LogCapture();
  private final TestTool tool =
      TestTool.over(numbered(5000))
          .define(
              definition ->
                  definition.filters(Filter.optional("price", FilterType.of(BigDecimal.class))));

  @TempDir Path exports;

  private Web host(HttpServlet servlet, String contextPath, String mapping) throws Exception {
    ServletHolder holder = new ServletHolder(servlet);
    holder.setAsyncSupported(true);
    ServletContextHandler context = new ServletContextHandler(contextPath);
    context.addServlet(holder, mapping);
    container.setHandler(context);
    container.start();
    return new Web(
        "http://127.0.0.1:" + ((ServerConnector) container.getConnectors()[0]).getLocalPort());
  }

  private Web hostStateless(McpMount mount) throws Exception {
    HttpServletStatelessServerTransport transport =
        HttpServletStatelessServerTransport.builder()
            .contextExtractor(
                request ->
                    McpTransportContext.create(
                        Map.of("scope", requireNonNullElse(request.getHeader("Scope"), ""))))
            .build();
    McpServer.sync(transport).tools(mount.statelessTools()).build();
    return host(transport, "/", "/*");
  }

  @AfterEach
  void stop() throws Exception {
    container.stop();
    log.close();
  }

  @Test
  void oneLineAddsTheToolsToAServerWithSessions() throws Exception {
    HttpServletStreamableServerTransportProvider transport =
        HttpServletStreamableServerTransportProvider.builder().build();
    McpServer.sync(transport)
        .tools(
            McpMount.of(
                    tool.define(definition -> definition.outputSchema("{\"type\":\"object\"}"))
                        .toolSet())
                .syncTools())
        .build();
    try (McpSyncClient client =
        McpClient.sync(
                HttpClientStreamableHttpTransport.builder(host(transport, "/", "/*").url()).build())
            .requestTimeout(Duration.ofMinutes(2))
            .initializationTimeout(Duration.ofMinutes(2))
            .build()) {
      assertThat(client.listTools().tools())
          .hasSize(3)
          .allMatch(listed -> listed.annotations().readOnlyHint());
      McpSchema.CallToolResult page =
          client.callTool(new McpSchema.CallToolRequest(TestTool.NAME, Map.of("limit", 2), null));
      assertThat(Json.asObject(page.structuredContent())).containsEntry("next_offset", 2);
    }
  }

  @Test
  void aHostCanMakeATreeOfASchemaWithFractions() {
    McpSchema.Tool listed =
        McpMount.of(
                tool.define(definition -> definition.outputSchema("{\"minimum\":0.5}")).toolSet())
            .syncTools()
            .get(0)
            .tool();
    assertThat(
            JsonMapper.shared()
                .<JsonNode>valueToTree(listed)
                .at("/outputSchema/minimum")
                .asDouble())
        .isEqualTo(0.5);
  }

  @Test
  void withoutADeliveryNoFileIsOffered() throws Exception {
    Web web = hostStateless(McpMount.of(tool.server().exportDir(exports).readTool(true).build()));
    assertThat(web.rpc(Rpc.request(1, "tools/list", "")).toString())
        .contains("gives no files")
        .doesNotContain("csv", "read_tool_result");
    assertThat(Rpc.answer(web.rpc(call(2, Client.EXPORT, ""))).get("items")).hasSize(5000);
    assertThat(web.rpc(call(3, Client.EXPORT, "`output`:`csv`")).at("/result/isError").asBoolean())
        .isTrue();
    assertThat(Rpc.text(web.rpc(call(4, TestTool.NAME, "`price`:0.1000000000000000055"))))
        .contains("Send it as a string");
    assertThat(exports).isEmptyDirectory();
  }

  @Test
  void theHostSaysWhereFilesAre() throws Exception {
    Web web =
        hostStateless(
            McpMount.of(tool.server().exportDir(exports).build())
                .linkedFiles(
                    (file, context) -> URI.create("https://files.example/" + file.getFileName())));
    assertThat(Rpc.answer(web.rpc(call(1, Client.EXPORT, ""))).get("url").asString())
        .matches("https://files.example/\\w+.jsonl");
  }

  @Test
  void aScopedToolNeedsACallerWithItsScope() throws Exception {
    McpMount mount = McpMount.of(tool.define(definition -> definition.scopes("read")).toolSet());
    assertThatThrownBy(mount::syncTools).hasMessageContaining("callers(");
    Web web =
        hostStateless(
            mount.callers(
                context ->
                    switch ((String) context.get("scope")) {
                      case "" -> null;
                      case "broken" -> throw new IllegalStateException("hunter2");
                      default -> new Caller("host", "user", Set.of((String) context.get("scope")));
                    }));
    String aggregate = call(1, Client.AGGREGATE, "");
    assertThat(Rpc.text(web.with("Scope", "read").rpc(aggregate))).contains("5000");
    for (Web denied : List.of(web, web.with("Scope", "write"))) {
      assertThat(Rpc.text(denied.rpc(aggregate))).isEqualTo("This tool needs the scopes: read.");
    }
    assertThat(Rpc.text(web.with("Scope", "broken").rpc(aggregate)))
        .matches("The caller could not be identified \\(incident \\w+\\)\\.");
  }

  @Test
  void theServletServesBelowAnyPrefix() throws Exception {
    Web root =
        host(
            new PagewrightServlet(tool.server().exportDir(exports).noAuth(true).build()),
            "/app",
            "/tools/*");
    Web web = new Web(root.url() + "/app/tools");
    String url = Rpc.answer(web.sse().rpc(call(1, Client.EXPORT, ""))).get("url").asString();
    assertThat(url).startsWith(web.url() + "/exports/");
    assertThat(web.get(url).body()).hasLineCount(5000);
    assertThat(Rpc.text(web.rpc(call(2, TestTool.NAME, "")))).contains("Rows 1-20");
  }

  @Test
  void aBindBeyondLoopbackNeedsAuthentication() {
    assertThatThrownBy(
            () ->
                JettyServer.start(
                    Specs.engineOf(tool.server()),
                    InetSocketAddress.createUnresolved("0.0.0.0", 0)))
        .hasMessageContaining("Refusing to serve beyond loopback");
  }
}
