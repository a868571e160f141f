package dev.pagewright.processor.internal.schema;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.io.JsonStringEncoder;

/** A JSON object of strings, numbers, booleans, lists and other objects, in a fixed order. */
final class Json {
  private final Map<String, Object> members = new LinkedHashMap<>();

  static Json ofType(Object type) {
    return new Json().put("type", type);
  }

  /** Returns the schema of a string that is one of these, or of any string if there are none. */
  static Json oneOf(List<String> choices) {
    return choices.isEmpty() ? ofType("string") : ofType("string").put("enum", choices);
  }

  static Json arrayOf(Json items) {
    return ofType("array").put("items", items);
  }

  Json put(String name, Object value) {
    members.put(name, value);
    return this;
  }

  Json describe(String description) {
    return description.isEmpty() ? this : put("description", description);
  }

  /** Returns the number of bytes that a value takes on the wire. */
  static int size(Object value) {
    StringBuilder compact = new StringBuilder();
    appendOnOneLine(value, "", compact);
    return compact.toString().getBytes(UTF_8).length;
  }

  /** Returns a text as it stands between the quotes of a string. */
  static String escape(String text) {
    StringBuilder escaped = new StringBuilder();
    JsonStringEncoder.getInstance().quoteAsString(text, escaped);
    return escaped.toString();
  }

  /** Returns the schema as text. What does not fit on a line is spread over several. */
  String toText() {
    StringBuilder text = new StringBuilder();
    appendOnLines("", text);
    return text.append('\n').toString();
  }

  /** Returns the members as lines of a larger object, with a comma at the end if more follow. */
  String toLines(String indent, boolean moreFollow) {
    StringBuilder text = new StringBuilder();
    members.forEach((name, value) -> appendMember(name, value, indent, text).append(",\n"));
    return (moreFollow ? text : text.deleteCharAt(text.length() - 2)).toString();
  }

  private void appendOnLines(String indent, StringBuilder out) {
    String separator = "{\n";
    for (Map.Entry<String, Object> member : members.entrySet()) {
      appendMember(member.getKey(), member.getValue(), indent + "  ", out.append(separator));
      separator = ",\n";
    }
    out.append('\n').append(indent).append('}');
  }

  private static StringBuilder appendMember(
      String name, Object value, String indent, StringBuilder out) {
    int lineStart = out.length();
    appendString(name, out.append(indent));
    int valueStart = out.append(": ").length();
    appendOnOneLine(value, " ", out);
    if (out.length() - lineStart < Listings.LINE_CHARS) {
      return out;
    }
    if (value instanceof Json object && !object.members.isEmpty()) {
      out.setLength(valueStart);
      object.appendOnLines(indent, out);
    } else if (value instanceof List<?> items) {
      out.setLength(valueStart);
      appendFilled(items, indent, out);
    }
    return out;
  }

  private static void appendFilled(List<?> items, String indent, StringBuilder out) {
    out.append('[');
    int room = 0;
    for (int i = 0; i < items.size(); i++) {
      StringBuilder item = new StringBuilder(" ");
      appendOnOneLine(items.get(i), " ", item);
      item.append(i + 1 < items.size() ? "," : "");
      if (item.length() > room) {
        out.append('\n').append(indent).append(' ');
        room = Listings.LINE_CHARS - indent.length() - 1;
      }
      out.append(item);
      room -= item.length();
    }
    out.append('\n').append(indent).append(']');
  }

  private static void appendOnOneLine(Object value, String space, StringBuilder out) {
    if (value instanceof String text) {
      appendString(text, out);
    } else if (value instanceof Json object) {
      out.append('{');
      int start = out.length();
      for (Map.Entry<String, Object> member : object.members.entrySet()) {
        appendComma(start, space, out);
        appendString(member.getKey(), out);
        appendOnOneLine(member.getValue(), space, out.append(':').append(space));
      }
      out.append('}');
    } else if (value instanceof List<?> items) {
      out.append('[');
      int start = out.length();
      for (Object item : items) {
        appendComma(start, space, out);
        appendOnOneLine(item, space, out);
      }
      out.append(']');
    } else {
      out.append(value);
    }
  }

  private static void appendComma(int start, String space, StringBuilder out) {
    if (out.length() > start) {
      out.append(',').append(space);
    }
  }

  private static void appendString(String text, StringBuilder out) {
    out.append('"').append(escape(text)).append('"');
  }
}
