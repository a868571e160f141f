package dev.pagewright.server.internal.mcp;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.json.Json;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/**
 * A JSON-RPC response.
 *
 * @param id null, and left out, if the request's could not be read
 * @param errorCode 0 for a result
 * @param body the result or the error, as a tree
 */
public record Reply(@Nullable Object id, int errorCode, Object body) implements Json.Writable {
  public static final int PARSE_ERROR = -32700;
  public static final int INVALID_REQUEST = -32600;
  public static final int METHOD_NOT_FOUND = -32601;
  public static final int INVALID_PARAMS = -32602;
  public static final int INTERNAL_ERROR = -32603;

  static Reply result(Object id, Object result) {
    return new Reply(id, 0, result);
  }

  public static Reply error(@Nullable Object id, int code, String message) {
    return error(id, code, message, null);
  }

  static Reply error(@Nullable Object id, int code, String message, @Nullable Object data) {
    return new Reply(id, code, Json.object("code", code, "message", message, "data", data));
  }

  boolean isError() {
    return errorCode != 0;
  }

  /** Returns this result, with more members in front of its own. */
  Reply with(Map<String, Object> members) {
    return new Reply(id, errorCode, joined(members, body));
  }

  /** Returns this result, with more capabilities if it states the server's. */
  Reply withCapabilities(Map<String, Object> more) {
    Map<String, Object> result = new LinkedHashMap<>(requireNonNull(Json.asObject(body)));
    result.computeIfPresent("capabilities", (name, own) -> joined(more, own));
    return new Reply(id, errorCode, result);
  }

  private static Map<String, Object> joined(Map<String, Object> members, Object object) {
    Map<String, Object> all = new LinkedHashMap<>(members);
    all.putAll(requireNonNull(Json.asObject(object)));
    return all;
  }

  /** Returns this reply, with {@code "id":null} if it has no id. */
  Reply statingNullId() {
    return id != null ? this : new Reply((Json.Writable) JsonGenerator::writeNull, errorCode, body);
  }

  @Override
  public void writeTo(JsonGenerator json) {
    json.writeStartObject();
    json.writeStringProperty("jsonrpc", "2.0");
    if (id != null) {
      json.writeName("id");
      Json.write(json, id);
    }
    json.writeName(isError() ? "error" : "result");
    Json.write(json, body);
    json.writeEndObject();
  }
}
