package dev.pagewright.engine.internal.output.answer;

import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.common.json.TextOutput;
import dev.pagewright.engine.internal.source.row.JsonValueWriter;
import dev.pagewright.engine.internal.source.row.Projection;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.query.internal.row.Column;
import java.util.List;
import java.util.Map;

/** A page as compact JSON. */
public final class JsonPage<R> implements PageFormat<R> {
  /** What closes the text that {@link #openItems} starts. */
  public static final String CLOSE_ITEMS = "]}";

  private final RowType<R> type;
  private final Projection projection;
  private final JsonValueWriter values;

  JsonPage(RowType<R> type, List<Column> chosen, boolean structured, TextOutput out) {
    this.type = type;
    this.projection = type.project(chosen);
    this.values = type.jsonWriter(out, structured);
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
    values.row(row, type.writer(), projection);
  }

  @Override
  public String head(Envelope envelope) {
    return openItems(envelope.members(), envelope.warnings());
  }

  @Override
  public String tail() {
    return CLOSE_ITEMS;
  }
}
