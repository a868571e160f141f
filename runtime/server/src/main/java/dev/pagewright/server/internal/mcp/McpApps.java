package dev.pagewright.server.internal.mcp;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.server.internal.view.View;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The extension MCP Apps, by which a client that announces it is offered the {@link View}. */
public final class McpApps {
  private static final String EXTENSION = "io.modelcontextprotocol/ui";
  private static final String MIME_TYPE = "text/html;profile=mcp-app";
  private static final String URI = "ui://pagewright/view.html";
  private static final int RESOURCE_NOT_FOUND = -32002;

  private static final Set<String> METHODS =
      Set.of("resources/list", "resources/templates/list", "resources/read");

  /** What these answer is for the model alone. */
  private static final Set<String> TOOLS_WITHOUT_VIEW = Set.of("describe_data", "read_tool_result");

  private McpApps() {}

  /** Returns whether a request announces the extension, and there is a view to offer. */
  public static boolean isAgreedBy(Message.Request request) {
    return request.clientCapabilities() instanceof Map<?, ?> capabilities
        && capabilities.get("extensions") instanceof Map<?, ?> extensions
        && extensions.get(EXTENSION) instanceof Map<?, ?> settings
        && settings.get("mimeTypes") instanceof List<?> types
        && types.contains(MIME_TYPE)
        && hasView();
  }

  public static boolean hasView() {
    return Installed.VIEW != null;
  }

  /** Returns what the extension adds to the server's capabilities. */
  static Map<String, Object> capabilities() {
    return Json.object("resources", Map.of(), "extensions", Map.of(EXTENSION, Map.of()));
  }

  /** Returns the {@code _meta} of a tool's entry in the list. */
  static @Nullable Map<String, Object> metaOf(String tool) {
    return TOOLS_WITHOUT_VIEW.contains(tool) ? null : Map.of("ui", Map.of("resourceUri", URI));
  }

  static boolean serves(Message.Request request) {
    return METHODS.contains(request.method());
  }

  /** Answers a request that it {@link #serves}, by filling an empty result. */
  static Reply replyTo(Message.Request request, Reply empty) {
    if (request.method().equals("resources/templates/list")) {
      return empty.with(Map.of("resourceTemplates", List.of()));
    }
    Map<String, Object> resource =
        Json.object(
            "uri",
            URI,
            "mimeType",
            MIME_TYPE,
            "_meta",
            Map.of("ui", Map.of("prefersBorder", true)));
    if (request.method().equals("resources/list")) {
      resource.put("name", "Tables and charts");
      return empty.with(Map.of("resources", List.of(resource)));
    }
    if (!URI.equals(request.resourceUri())) {
      return Reply.error(
          request.id(),
          request.isModern() ? Reply.INVALID_PARAMS : RESOURCE_NOT_FOUND,
          "Resource not found. The only one is " + URI + ".");
    }
    resource.put("text", requireNonNull(Installed.VIEW).html());
    return empty.with(Map.of("contents", List.of(resource)));
  }

  /** The search waits for a client that has the extension. */
  private static final class Installed {
    static final @Nullable View VIEW =
        ServiceLoader.load(View.class, View.class.getClassLoader()).findFirst().orElse(null);
  }
}
