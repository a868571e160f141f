package dev.pagewright.server.internal.mcp;

import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.output.answer.Answer;
import io.modelcontextprotocol.spec.McpSchema;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** An answer as the content of either of the SDK's servers, written straight from its bytes. */
record TextBlock(Answer answer)
    implements McpSchema.Content, io.modelcontextprotocol.modern.McpSchema.Content, Json.Writable {
  /** Returns the answer's JSON as {@code structuredContent}, or null if it is only text. */
  @Nullable Object structuredContent() {
    return answer.isStructured() ? (Json.Writable) json -> json.writeRawValue(answer.text()) : null;
  }

  /** Returns the members of a call's result that every revision has. */
  Map<String, Object> result() {
    return Json.object(
        "content",
        List.of(this),
        "isError",
        answer.isError(),
        "structuredContent",
        structuredContent());
  }

  @Override
  public String type() {
    return "text";
  }

  @Override
  public Map<String, Object> meta() {
    return Map.of();
  }

  @Override
  public void writeTo(JsonGenerator json) {
    json.writeStartObject();
    json.writeStringProperty("type", type());
    json.writeName("text");
    answer.writeAsString(json);
    json.writeEndObject();
  }
}
