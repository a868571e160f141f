package dev.pagewright.runtime.render;

import dev.pagewright.runtime.json.Json;
import dev.pagewright.runtime.json.Utf8Buffer;
import dev.pagewright.runtime.row.Column;
import dev.pagewright.runtime.row.JsonValueWriter;
import dev.pagewright.runtime.row.Projection;
import dev.pagewright.runtime.row.RowType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JsonGenerator;

/** A page as compact JSON. */
public final class JsonPage<R> implements PageFormat<R> {
  /** What closes the text that {@link #openItems} starts. */
  public static final String CLOSE_ITEMS = "]}";

  private final RowType<R> type;
  private final Projection projection;
  private final JsonGenerator json;
  private final JsonValueWriter values;
  private boolean first = true;

  public JsonPage(RowType<R> type, List<Column> chosen, boolean structured, Utf8Buffer buffer) {
    this.type = type;
    this.projection = type.project(chosen);
    this.json = Json.generator(buffer);
    this.values = type.jsonWriter(json, structured);
  }

  /** Returns an envelope with its warnings, up to where its items start. */
  public static String openItems(Map<String, Object> envelope, List<String> warnings) {
    if (!warnings.isEmpty()) {
      envelope.put("warnings", warnings);
    }
    String closed = Json.toText(envelope);
    return closed.substring(0, closed.length() - 1) + ",\"items\":[";
  }

  @Override
  public void write(R row) {
    if (!first) {
      json.writeRaw(',');
    }
    first = false;
    values.row(row, type.writer(), projection);
    json.flush();
  }

  @Override
  public String head(PageFacts page) {
    Map<String, Object> envelope = new LinkedHashMap<>();
    if (page.total().isPresent()) {
      envelope.put("total", page.total().getAsLong());
    }
    envelope.put("count", page.count());
    if (page.offset().isPresent()) {
      envelope.put("offset", page.offset().getAsLong());
    }
    PageFacts.Next next = page.next();
    envelope.put("has_more", next != null);
    if (next != null) {
      envelope.put("next_" + next.argument(), next.value());
      // A cursor is long, so the hint does not repeat it.
      String step =
          page.offset().isPresent()
              ? next.sentence()
              : "For the next page send next_cursor as cursor.";
      envelope.put("hint", ("This is not the whole result. " + step + " " + page.advice()).strip());
    }
    return openItems(envelope, page.warnings());
  }

  @Override
  public String tail() {
    return CLOSE_ITEMS;
  }

  @Override
  public void close() {
    json.close();
  }
}
