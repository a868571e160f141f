package dev.pagewright.server.internal.mcp;

import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.output.answer.Answer;
import dev.pagewright.engine.internal.tool.call.Descriptor;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What a reply says of tools and their answers, which is the same in every revision. */
final class ToolMessages {
  private ToolMessages() {}

  /** Returns the members of a result of {@code tools/list}. */
  static Map<String, Object> listing(List<Descriptor> visible, boolean offersView) {
    List<Object> entries = new ArrayList<>();
    for (Descriptor tool : visible) {
      entries.add(entry(tool, offersView));
    }
    return Json.object("tools", entries);
  }

  private static Map<String, Object> entry(Descriptor tool, boolean offersView) {
    return Json.object(
        "name", tool.name(),
        "title", tool.title(),
        "description", tool.description(),
        "inputSchema", tool.input(),
        "outputSchema", tool.output(),
        "annotations",
            Json.object(
                "readOnlyHint", tool.isReadOnly(),
                "destructiveHint", tool.isDestructive(),
                "idempotentHint", tool.isIdempotent(),
                "openWorldHint", tool.isOpenWorld()),
        "_meta", offersView ? McpApps.metaOf(tool.name()) : null);
  }

  /** Returns the capabilities of every Pagewright server. */
  static Map<String, Object> capabilities() {
    return Json.object("tools", Json.object("listChanged", false));
  }

  /** Returns the members of a result of {@code tools/call}. The text is written from its bytes. */
  static Map<String, Object> result(Answer answer) {
    Json.Writable text = answer::writeAsString;
    return Json.object(
        "content", List.of(Json.object("type", "text", "text", text)),
        "isError", answer.isError(),
        "structuredContent",
            answer.isStructured()
                ? (Json.Writable) json -> json.writeRawValue(answer.text())
                : null);
  }
}
