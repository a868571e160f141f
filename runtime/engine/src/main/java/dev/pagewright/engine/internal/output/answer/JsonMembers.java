package dev.pagewright.engine.internal.output.answer;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.common.json.TextOutput;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.runtime.spi.Envelope;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes the members that an {@link Envelope} puts, and writes them as JSON. */
public final class JsonMembers implements Envelope.Members {
  /** What closes the text that {@link #upToRows} starts. */
  public static final String AFTER_ROWS = "]}";

  private final Map<String, Object> members = new LinkedHashMap<>();
  private @Nullable String rows;

  @Override
  public JsonMembers put(String name, @Nullable Object value) {
    if (value != null) {
      members.putIfAbsent(name, value);
    }
    return this;
  }

  @Override
  public void rows(String name) {
    rows = name;
  }

  /** Returns the answer up to where its first row starts. */
  public String upToRows() {
    String closed = Json.toText(members);
    return closed.substring(0, closed.length() - 1)
        + (members.isEmpty() ? "\"" : ",\"")
        + TextOutput.escape(requireNonNull(rows, "The envelope names no member for its rows"))
        + "\":[";
  }

  /** Returns the whole of an answer that has its rows elsewhere. */
  public Utf8Buffer withoutRows() {
    return Json.encode(members);
  }
}
