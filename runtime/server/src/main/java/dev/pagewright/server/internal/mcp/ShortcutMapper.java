package dev.pagewright.server.internal.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pagewright.engine.internal.common.json.Json;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.json.jackson3.JacksonMcpJsonMapper;
import java.io.IOException;
import java.lang.reflect.Type;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/**
 * The mapper that the SDK is given. It converts the few messages of an ordinary conversation by
 * hand and leaves the rest to jackson-databind, which takes longer to load than all else together.
 */
abstract class ShortcutMapper implements McpJsonMapper {
  /** Converts a value, or returns null to leave it to jackson-databind. */
  abstract @Nullable Object shortcut(Object value, Type target);

  /** Returns a value of the SDK's as a tree that {@link Json} can write. */
  final Object toTree(Object value) {
    Object tree =
        value instanceof Map || value instanceof String ? value : shortcut(value, Object.class);
    return tree != null ? tree : Databind.MAPPER.convertValue(value, Object.class);
  }

  @Override
  public final <T> T convertValue(Object value, Class<T> type) {
    Object converted = shortcut(value, type);
    return converted != null ? type.cast(converted) : Databind.MAPPER.convertValue(value, type);
  }

  @Override
  @SuppressWarnings("unchecked") // A shortcut gives the type that it is asked for.
  public final <T> T convertValue(Object value, TypeRef<T> type) {
    Object converted = shortcut(value, type.getType());
    return converted != null ? (T) converted : Databind.MAPPER.convertValue(value, type);
  }

  @Override
  public final <T> T readValue(String content, Class<T> type) throws IOException {
    return Databind.MAPPER.readValue(content, type);
  }

  @Override
  public final <T> T readValue(byte[] content, Class<T> type) throws IOException {
    return Databind.MAPPER.readValue(content, type);
  }

  @Override
  public final <T> T readValue(String content, TypeRef<T> type) throws IOException {
    return Databind.MAPPER.readValue(content, type);
  }

  @Override
  public final <T> T readValue(byte[] content, TypeRef<T> type) throws IOException {
    return Databind.MAPPER.readValue(content, type);
  }

  @Override
  public String writeValueAsString(Object value) {
    return Json.toText(toTree(value));
  }

  @Override
  public final byte[] writeValueAsBytes(Object value) {
    return writeValueAsString(value).getBytes(UTF_8);
  }

  private static final class Databind {
    static final McpJsonMapper MAPPER = new JacksonMcpJsonMapper(JsonMapper.shared());
  }
}
