package dev.pagewright.engine.internal.output.answer;

import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.common.json.Surrogates;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.runtime.ToolResult;
import tools.jackson.core.JsonGenerator;

/** The one text block that a call gives. */
public final class Answer implements ToolResult {
  /** What a reply needs around the text: the JSON-RPC frame, the id and the server's name. */
  public static final int FRAME_BYTES = 256;

  private final Utf8Buffer text;
  private final long rowCount;
  private final Kind kind;

  private enum Kind {
    PLAIN,
    ESCAPED,
    STRUCTURED,
    ERROR
  }

  private Answer(Utf8Buffer text, long rowCount, Kind kind) {
    this.text = text;
    this.rowCount = rowCount;
    this.kind = kind;
  }

  public static Answer of(Utf8Buffer text, long rowCount) {
    return new Answer(text, rowCount, Kind.PLAIN);
  }

  /** Returns an answer whose text is already escaped as the content of a JSON string. */
  public static Answer escaped(Utf8Buffer content, long rowCount) {
    return new Answer(content, rowCount, Kind.ESCAPED);
  }

  /** Returns an answer whose JSON is sent as {@code structuredContent} too, which clients parse. */
  public static Answer structured(Utf8Buffer json, long rowCount) {
    return new Answer(Surrogates.replaceUnpaired(json), rowCount, Kind.STRUCTURED);
  }

  public static Answer error(String message) {
    return new Answer(Utf8Buffer.of(message), 0, Kind.ERROR);
  }

  /** Returns a result as an answer; an interceptor may have made one of its own. */
  public static Answer from(ToolResult result) {
    return result instanceof Answer answer
        ? answer
        : new Answer(
            Utf8Buffer.of(result.text()),
            result.rowCount(),
            result.isError() ? Kind.ERROR : Kind.PLAIN);
  }

  /** Writes the text as a JSON string, without its ever becoming a Java one. */
  public void writeAsString(JsonGenerator json) {
    if (kind == Kind.ESCAPED) {
      text.writeInQuotes(json);
    } else {
      text.writeAsString(json);
    }
  }

  @Override
  public boolean isStructured() {
    return kind == Kind.STRUCTURED;
  }

  /** Returns whether the reply, as sent, takes no more than this many bytes. */
  public boolean fitsIn(long bytes) {
    long room = bytes - FRAME_BYTES - (isStructured() ? text.size() : 0);
    // An escape is at most six bytes, so most answers need no counting.
    return kind == Kind.ESCAPED
        ? text.size() <= room
        : 6L * text.size() <= room || text.escapedSizeFrom(0) <= room;
  }

  @Override
  public String text() {
    return kind == Kind.ESCAPED ? String.valueOf(Json.read("\"" + text + "\"")) : text.toString();
  }

  @Override
  public boolean isError() {
    return kind == Kind.ERROR;
  }

  @Override
  public long rowCount() {
    return rowCount;
  }

  @Override
  public String toString() {
    return text();
  }
}
