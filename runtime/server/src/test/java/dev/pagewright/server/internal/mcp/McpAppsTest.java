package dev.pagewright.server.internal.mcp;

import static dev.pagewright.server.testing.Rpc.request;
import static dev.pagewright.testkit.TestTool.numbered;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.server.internal.view.View;
import dev.pagewright.server.testing.Served;
import dev.pagewright.server.testing.ServerProcess;
import dev.pagewright.server.testing.Web;
import dev.pagewright.testkit.TestTool;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

/** What clients with and without MCP Apps see of a server that has a view. */
public class McpAppsTest {
  private static final String URI = "ui://pagewright/view.html";
  private static final String MIME_TYPE = "text/html;profile=mcp-app";
  private static final String APPS =
      "{`extensions`:{`io.modelcontextprotocol/ui`:{`mimeTypes`:[`" + MIME_TYPE + "`]}}}";

  /** The view of this module's tests. */
  public static final class Greeting implements View {
    @Override
    public String html() {
      return "<!doctype html><p>Hello";
    }
  }

  enum Way {
    STDIO,
    SSE,
    HTTP,
    MODERN_STDIO,
    MODERN_HTTP
  }

  private final List<ServerProcess> processes = new ArrayList<>();
  private Served served;

  @BeforeEach
  void serve(@TempDir Path folder) throws Exception {
    served =
        new Served(
            TestTool.over(numbered(3))
                .server()
                .readTool(true)
                .exportDir(folder.resolve("exports")));
  }

  @AfterEach
  void stop() throws Exception {
    processes.forEach(ServerProcess::close);
    served.stop();
  }

  @ParameterizedTest
  @EnumSource
  void aClientWithAppsGetsTheView(Way way) throws Exception {
    Peer client = new Peer(way, APPS);

    assertThat(client.capabilities.propertyNames())
        .containsExactlyInAnyOrder("tools", "resources", "extensions");
    assertThat(client.ask("tools/list", null).at("/result/tools"))
        .filteredOn(tool -> tool.at("/_meta/ui/resourceUri").asString("").equals(URI))
        .extracting(tool -> tool.get("name").asString())
        .contains("list_items", "list_items_aggregate", "list_items_export")
        .doesNotContain("read_tool_result");
    assertThat(client.ask("resources/list", null).at("/result/resources/0/uri").asString())
        .isEqualTo(URI);
    assertThat(client.ask("resources/templates/list", null).at("/result/resourceTemplates"))
        .hasToString("[]");
    JsonNode view = client.ask("resources/read", URI).at("/result/contents/0");
    assertThat(view.get("mimeType").asString()).isEqualTo(MIME_TYPE);
    assertThat(view.get("text").asString()).isEqualTo(new Greeting().html());
    assertThat(client.ask("resources/read", "ui://other").at("/error/code").asInt())
        .isEqualTo(client.isModern ? -32602 : -32002);
  }

  @ParameterizedTest
  @EnumSource
  void anotherClientSeesNoTraceOfIt(Way way) throws Exception {
    Peer client = new Peer(way, "{}");

    assertThat(client.capabilities).hasToString("{\"tools\":{\"listChanged\":false}}");
    assertThat(client.web.headers()).doesNotContainKey("Mcp-Session-Id");
    assertThat(client.ask("tools/list", null).at("/result/tools"))
        .isNotEmpty()
        .noneMatch(tool -> tool.has("_meta"));
    assertThat(client.ask("resources/read", URI).at("/error/code").asInt()).isEqualTo(-32601);
  }

  @Test
  void oneClientsAppsAreNotAnothers() throws Exception {
    Peer withApps = new Peer(Way.HTTP, APPS);
    Peer withOtherApps = new Peer(Way.HTTP, APPS.replace(MIME_TYPE, "text/uri-list"));

    assertThat(withApps.ask("tools/list", null).toString()).contains(URI);
    assertThat(withOtherApps.ask("tools/list", null).toString())
        .contains("list_items")
        .doesNotContain(URI);
  }

  @Test
  void aModernReadMustNameItsResourceInAHeader() {
    Web web = served.web.modern("ui://other").with("Mcp-Method", "resources/read");

    JsonNode reply =
        web.rpc(request(1, "resources/read", "`uri`:`" + URI + "`," + modernMeta(APPS)));

    assertThat(reply.at("/error/message").asString()).contains("Mcp-Name");
  }

  private static String modernMeta(String capabilities) {
    return "`_meta`:{`io.modelcontextprotocol/protocolVersion`:`2026-07-28`,"
        + "`io.modelcontextprotocol/clientCapabilities`:"
        + capabilities
        + "}";
  }

  /** A client that has asked for the server's capabilities, and stated its own. */
  private final class Peer {
    final boolean isModern;
    final JsonNode capabilities;
    Web web = served.web;
    private final String meta;
    private ServerProcess stdio;
    private Web.Sse sse;

    Peer(Way way, String own) throws Exception {
      isModern = way == Way.MODERN_STDIO || way == Way.MODERN_HTTP;
      meta = isModern ? modernMeta(own) : "`_meta`:{}";
      if (way == Way.STDIO || way == Way.MODERN_STDIO) {
        stdio = new ServerProcess();
        processes.add(stdio);
      } else if (way == Way.SSE) {
        sse = web.sse();
      }
      JsonNode first =
          isModern
              ? ask("server/discover", null)
              : send(
                  request(1, "initialize", "`protocolVersion`:`2025-11-25`,`capabilities`:" + own));
      capabilities = first.at("/result/capabilities");
    }

    JsonNode ask(String method, String uri) throws Exception {
      if (isModern) {
        web = web.modern(String.valueOf(uri)).with("Mcp-Method", method);
      }
      return send(request(2, method, uri == null ? meta : meta + ",`uri`:`" + uri + "`"));
    }

    private JsonNode send(String message) throws Exception {
      if (stdio != null) {
        return stdio.ask(message);
      }
      if (sse != null) {
        return sse.rpc(message);
      }
      HttpResponse<String> response = web.post(message);
      response
          .headers()
          .firstValue("Mcp-Session-Id")
          .ifPresent(id -> web = web.with("Mcp-Session-Id", id));
      return Web.replyIn(response.body());
    }
  }
}
