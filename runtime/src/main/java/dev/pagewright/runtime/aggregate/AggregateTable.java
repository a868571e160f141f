package dev.pagewright.runtime.aggregate;

import dev.pagewright.runtime.json.Json;
import dev.pagewright.runtime.json.Utf8Buffer;
import dev.pagewright.runtime.render.JsonPage;
import dev.pagewright.runtime.render.Markdown;
import dev.pagewright.runtime.row.CellText;
import dev.pagewright.runtime.row.JsonValueWriter;
import dev.pagewright.runtime.row.RowType;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/**
 * The result of an aggregate, and its text.
 *
 * @param keyColumns how many of the columns, from the first, are the group's key
 * @param total the number of groups, of which {@code rows} may be only the top ones
 */
public record AggregateTable(
    List<String> columns, int keyColumns, List<List<@Nullable Object>> rows, int total) {

  /**
   * What an answer says about how it came about.
   *
   * @param zone the time zone, if the figures depend on one
   */
  public record Basis(
      long rowsScanned, long rowsMatched, @Nullable ZoneId zone, List<String> warnings) {}

  /** Returns the answer as JSON. It stops short once it is past {@code maxBytes}. */
  public Utf8Buffer toJson(Basis basis, RowType<?> type, long maxBytes) {
    ZoneId zone = basis.zone();
    Map<String, Object> envelope =
        Json.object(
            "rows_scanned",
            basis.rowsScanned(),
            "total",
            total,
            "count",
            rows.size(),
            "has_more",
            isCut(),
            "time_zone",
            zone == null ? null : zone.getId(),
            "hint",
            isCut() ? cutNotice() : null);
    Utf8Buffer text = Utf8Buffer.of(JsonPage.openItems(envelope, basis.warnings()));
    try (JsonGenerator json = Json.generator(text)) {
      JsonValueWriter values = type.jsonWriter(json, false);
      for (int r = 0; r < rows.size() && text.size() <= maxBytes; r++) {
        json.writeRaw(r == 0 ? "" : ",");
        json.writeStartObject();
        for (int i = 0; i < columns.size(); i++) {
          Object cell = rows.get(r).get(i);
          if (cell != null || i < keyColumns) {
            json.writeName(columns.get(i));
            values.cell(cell);
          }
        }
        json.writeEndObject();
      }
    }
    return text.append(JsonPage.CLOSE_ITEMS);
  }

  /** Returns the answer as Markdown. It stops short once it is past {@code maxBytes}. */
  public Utf8Buffer toMarkdown(Basis basis, String title, long maxBytes) {
    Utf8Buffer text = Utf8Buffer.of("# " + Markdown.escape(title) + "\n\n" + summary(basis) + "\n");
    text.append(Markdown.warnings(basis.warnings()));
    if (!rows.isEmpty()) {
      text.append("\n" + Markdown.tableHead(columns));
    }
    CellText texts = new CellText();
    for (int r = 0; r < rows.size() && text.size() <= maxBytes; r++) {
      StringJoiner line = new StringJoiner(" | ", "| ", " |\n");
      for (int i = 0; i < columns.size(); i++) {
        Object cell = rows.get(r).get(i);
        // Data can't be in italics, so a null key is told from the text "null".
        line.add(cell != null ? Markdown.escape(texts.of(cell)) : i < keyColumns ? "*null*" : "");
      }
      text.append(line.toString());
    }
    return text;
  }

  private String summary(Basis basis) {
    String summary = "Exact over all " + basis.rowsMatched() + " matching rows";
    if (basis.rowsMatched() != basis.rowsScanned()) {
      summary += " (of " + basis.rowsScanned() + " scanned)";
    }
    ZoneId zone = basis.zone();
    summary += zone == null ? "." : ", in the time zone " + zone.getId() + ".";
    if (keyColumns == 0) {
      return summary;
    }
    return summary + " " + (isCut() ? cutNotice() : total + (total == 1 ? " group." : " groups."));
  }

  private boolean isCut() {
    return rows.size() < total;
  }

  private String cutNotice() {
    return "These are the first "
        + rows.size()
        + " of "
        + total
        + " groups. For all, leave out limit.";
  }
}
