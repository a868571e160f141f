package dev.pagewright.engine.internal.output.file;

import dev.pagewright.engine.internal.common.json.TextOutput;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.engine.internal.source.row.JsonValueWriter;
import dev.pagewright.engine.internal.source.row.Projection;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.query.internal.row.Column;
import java.io.OutputStream;
import java.util.List;

/** Rows as JSON Lines, with exactly the values that a page has. */
final class JsonLinesFormat implements ExportFormat {
  @Override
  public String name() {
    return "jsonl";
  }

  @Override
  public String mediaType() {
    return "application/x-ndjson";
  }

  @Override
  public <R> Writer<R> open(RowType<R> type, List<Column> chosen, Spool spool) {
    return new Output<>(type, chosen, spool.rows());
  }

  /** Turns lines into the items of an array. Compact JSON has no other line feed. */
  static void joinWithCommas(Utf8Buffer lines) {
    lines.truncate(Math.max(0, lines.size() - 1));
    for (int i = 0; i < lines.size(); i++) {
      if (lines.byteAt(i) == '\n') {
        lines.set(i, ',');
      }
    }
  }

  private static final class Output<R> implements Writer<R> {
    private final RowType<R> type;
    private final Projection projection;
    private final TextOutput json;
    private final JsonValueWriter values;

    Output(RowType<R> type, List<Column> chosen, OutputStream out) {
      this.type = type;
      this.projection = type.project(chosen);
      this.json = new TextOutput(out, false);
      this.values = type.jsonWriter(json, false);
    }

    @Override
    public List<String> fields() {
      return projection.fields();
    }

    @Override
    public void write(R row) {
      values.row(row, type.writer(), projection);
      values.endLine();
      json.flush();
    }

    @Override
    public void finish() {}
  }
}
