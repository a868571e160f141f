package dev.pagewright.runtime.render;

import dev.pagewright.runtime.json.Utf8Buffer;
import dev.pagewright.runtime.row.Column;
import dev.pagewright.runtime.row.RowType;
import java.util.List;

/** A page as a Markdown table. */
public final class TablePage<R> extends MarkdownPage<R> {
  private final List<Column> columns;
  private final Utf8Buffer buffer;

  public TablePage(RowType<R> type, List<Column> chosen, Utf8Buffer buffer) {
    super(type);
    this.columns = type.columns().flatten(chosen);
    this.buffer = buffer;
  }

  @Override
  public void write(R row) {
    buffer.write('|');
    for (Column column : columns) {
      buffer.write(' ');
      buffer.append(Markdown.escape(text(row, column)));
      buffer.write(' ');
      buffer.write('|');
    }
    buffer.write('\n');
  }

  @Override
  String aboveRows() {
    return Markdown.tableHead(columns.stream().map(Column::path).toList());
  }
}
