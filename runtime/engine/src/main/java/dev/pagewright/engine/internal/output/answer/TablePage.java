package dev.pagewright.engine.internal.output.answer;

import dev.pagewright.engine.internal.common.json.TextOutput;
import dev.pagewright.engine.internal.source.row.CellReader;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.text.Markdown;
import java.util.List;

/** A page as a Markdown table. */
final class TablePage<R> extends MarkdownPage<R> {
  private final List<CellReader<R>> readers;
  private final TextOutput out;

  TablePage(RowType<R> type, List<Column> chosen, TextOutput out) {
    this.readers = type.cellReaders(type.columns().flatten(chosen));
    this.out = out;
  }

  @Override
  public void write(R row) {
    out.plain('|');
    for (CellReader<R> reader : readers) {
      out.plain(' ');
      String text = text(row, reader);
      // Data can't be in italics, so a stated null is told from the text "null".
      out.text(text != null ? Markdown.escape(text) : reader.column().statesNull() ? "*null*" : "");
      out.plain(' ');
      out.plain('|');
    }
    out.text("\n");
  }

  @Override
  String aboveRows() {
    return Markdown.tableHead(readers.stream().map(CellReader::path).toList());
  }
}
