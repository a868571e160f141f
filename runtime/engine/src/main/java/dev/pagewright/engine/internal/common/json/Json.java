package dev.pagewright.engine.internal.common.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;

/**
 * Reads and writes trees of {@code Map}, {@code List}, {@code String}, {@code Boolean}, {@code
 * Integer}, {@code Long}, {@link JsonNumber} and null.
 */
public final class Json {
  /** The largest integer that a JavaScript client reads without rounding. */
  public static final long MAX_SAFE_INTEGER = (1L << 53) - 1;

  /** The nesting allowed in JSON that this program wrote itself. */
  private static final int OWN_NESTING = 500;

  /** No literal of this length overflows a long. */
  private static final int LONG_CHARS = 18;

  // Sizes are bounded before parsing. A long string or number must get through to the binder,
  // which names the argument.
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNumberLength(Integer.MAX_VALUE)
                  .maxStringLength(Integer.MAX_VALUE)
                  .build())
          .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
          .disable(StreamWriteFeature.AUTO_CLOSE_CONTENT)
          .disable(StreamWriteFeature.FLUSH_PASSED_TO_STREAM)
          .disable(JsonWriteFeature.ESCAPE_FORWARD_SLASHES)
          .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
          .rootValueSeparator((String) null)
          .build();

  private Json() {}

  /** Returns a compact writer that neither flushes nor closes {@code out}. */
  public static JsonGenerator generator(OutputStream out) {
    return FACTORY.createGenerator(ObjectWriteContext.empty(), out);
  }

  /** Reads one value, or throws a {@link JacksonException}. */
  public static @Nullable Object read(InputStream text, int maxNesting) {
    return whole(FACTORY.createParser(ObjectReadContext.empty(), text), maxNesting);
  }

  private static @Nullable Object whole(JsonParser parser, int maxNesting) {
    try (parser) {
      Object value = value(parser, parser.nextToken(), maxNesting);
      if (parser.nextToken() != null) {
        throw new StreamReadException(parser, "Text follows the JSON value");
      }
      return value;
    }
  }

  /** Reads JSON that this program wrote. Half an emoji passes, unless it is an escape in a name. */
  public static @Nullable Object read(String text) {
    return whole(FACTORY.createParser(ObjectReadContext.empty(), text), OWN_NESTING);
  }

  /** Returns a value as the JSON object that it is, or null if it is none. */
  @SuppressWarnings("unchecked") // The keys of a JSON object are strings.
  public static @Nullable Map<String, Object> asObject(@Nullable Object value) {
    return value instanceof Map<?, ?> map ? (Map<String, Object>) map : null;
  }

  /**
   * Reads text that is known to hold an object: as bytes, so that a start loads only one parser.
   */
  public static Map<String, Object> readObject(String text) {
    return requireNonNull(
        asObject(read(new ByteArrayInputStream(text.getBytes(UTF_8)), OWN_NESTING)),
        "Expected a JSON object");
  }

  /**
   * Finds a string or integer at the top of an object that can't be read whole, in constant memory.
   * Returns null if it is not there, or if the text breaks before it.
   */
  public static @Nullable Object skim(InputStream in, String name) {
    try (JsonParser parser = new JsonFactory().createParser(ObjectReadContext.empty(), in)) {
      parser.nextToken();
      for (String next = parser.nextName(); next != null; next = parser.nextName()) {
        JsonToken token = parser.nextToken();
        if (next.equals(name)) {
          return value(parser, token, 0);
        }
        parser.skipChildren();
      }
      return null;
    } catch (JacksonException e) {
      return null;
    }
  }

  /** Counts the tokens of JSON, as far as it is well formed, without keeping any. */
  public static long countTokens(InputStream text) {
    long tokens = 0;
    try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), text)) {
      while (parser.nextToken() != null) {
        tokens++;
      }
      return tokens;
    } catch (JacksonException e) {
      return tokens;
    }
  }

  private static @Nullable Object value(JsonParser parser, @Nullable JsonToken token, int levels) {
    if (token == null) {
      throw new StreamReadException(parser, "There is no JSON value");
    }
    if (token.isStructStart() && levels == 0) {
      throw new StreamConstraintsException(
          "The JSON is nested deeper than the limit (--max-nesting)");
    }
    return switch (token) {
      case START_OBJECT -> object(parser, levels - 1);
      case START_ARRAY -> array(parser, levels - 1);
      case VALUE_STRING -> parser.getString();
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      case VALUE_NUMBER_FLOAT -> new JsonNumber(parser.getString());
      case VALUE_NUMBER_INT ->
          parser.getStringLength() <= LONG_CHARS
              ? parser.getNumberValue()
              : new JsonNumber(parser.getString());
      default -> null;
    };
  }

  private static Map<String, @Nullable Object> object(JsonParser parser, int levels) {
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    for (String name = parser.nextName(); name != null; name = parser.nextName()) {
      if (object.containsKey(name)) {
        throw new StreamConstraintsException("An object has the same name twice");
      }
      object.put(name, value(parser, parser.nextToken(), levels));
    }
    return object;
  }

  private static List<@Nullable Object> array(JsonParser parser, int levels) {
    List<@Nullable Object> array = new ArrayList<>();
    for (JsonToken next = parser.nextToken();
        next != JsonToken.END_ARRAY;
        next = parser.nextToken()) {
      array.add(value(parser, next, levels));
    }
    return array;
  }

  /** Writes a tree, which may hold {@link Writable}s. Any other object is written as its text. */
  public static void write(JsonGenerator json, @Nullable Object value) {
    if (value == null) {
      json.writeNull();
    } else if (value instanceof Writable writable) {
      writable.writeTo(json);
    } else if (value instanceof Map<?, ?> map) {
      json.writeStartObject();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        json.writeName(String.valueOf(entry.getKey()));
        write(json, entry.getValue());
      }
      json.writeEndObject();
    } else if (value instanceof Collection<?> items) {
      json.writeStartArray();
      for (Object item : items) {
        write(json, item);
      }
      json.writeEndArray();
    } else if (value instanceof Boolean bool) {
      json.writeBoolean(bool);
    } else if (value instanceof Number) {
      json.writeNumber(value.toString());
    } else {
      json.writeString(value.toString());
    }
  }

  public static Utf8Buffer encode(@Nullable Object value) {
    Utf8Buffer buffer = new Utf8Buffer();
    try (JsonGenerator json = generator(buffer)) {
      write(json, value);
    }
    return buffer;
  }

  public static String toText(@Nullable Object value) {
    return encode(value).toString();
  }

  /** Returns an ordered object of alternating names and values, without those that are null. */
  public static Map<String, Object> object(@Nullable Object... namesAndValues) {
    Map<String, Object> object = new LinkedHashMap<>();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      Object value = namesAndValues[i + 1];
      if (value != null) {
        object.put(String.valueOf(namesAndValues[i]), value);
      }
    }
    return object;
  }

  /** A value that writes itself. */
  public interface Writable {
    void writeTo(JsonGenerator json);
  }
}
