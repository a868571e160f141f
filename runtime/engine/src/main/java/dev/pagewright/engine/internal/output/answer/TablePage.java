package dev.pagewright.engine.internal.output.answer;

import dev.pagewright.engine.internal.common.json.TextOutput;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.engine.internal.source.row.CellReader;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.text.Markdown;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A page as a Markdown table. */
final class TablePage<R> extends MarkdownPage<R> {
  private final List<CellReader<R>> readers;
  private final TextOutput out;

  /** Whether each column is left out, as no row so far has a value in it. */
  private final boolean[] isBlank;

  TablePage(RowType<R> type, List<Column> chosen, boolean dropsBlanks, TextOutput out) {
    this.readers = type.cellReaders(type.columns().flatten(chosen));
    this.out = out;
    this.isBlank = new boolean[readers.size()];
    Arrays.fill(isBlank, dropsBlanks);
  }

  @Override
  public void write(R row) {
    out.plain('|');
    for (int i = 0; i < isBlank.length; i++) {
      CellReader<R> reader = readers.get(i);
      out.plain(' ');
      String text = text(row, reader);
      isBlank[i] &= text == null;
      // Data can't be in italics, so a stated null is told from the text "null".
      out.text(text != null ? Markdown.escape(text) : reader.column().statesNull() ? "*null*" : "");
      out.plain(' ');
      out.plain('|');
    }
    out.text("\n");
  }

  /** A table needs a column, so rows of nothing but nulls keep all. */
  private List<String> leftOut() {
    List<String> blank =
        IntStream.range(0, isBlank.length)
            .filter(i -> isBlank[i])
            .mapToObj(i -> readers.get(i).path())
            .toList();
    return blank.size() < isBlank.length ? blank : List.of();
  }

  /** Only the bar that ends a cell follows a space, as one in a text follows its escape. */
  @Override
  public void revise(Utf8Buffer rows) {
    if (leftOut().isEmpty()) {
      return;
    }
    int kept = 0;
    int cells = 0;
    byte previous = 0;
    for (int i = 0; i < rows.size(); i++) {
      byte next = rows.byteAt(i);
      rows.set(kept++, (char) next);
      if (next == '|' && previous == ' ' && isBlank[cells++ % isBlank.length]) {
        kept -= "  |".length();
      }
      previous = next;
    }
    rows.truncate(kept);
  }

  @Override
  String aboveRows() {
    List<String> blank = leftOut();
    return (blank.isEmpty()
            ? ""
            : "Null in every row of this page: "
                + Markdown.escape(String.join(", ", blank))
                + ".\n\n")
        + Markdown.tableHead(
            readers.stream().map(CellReader::path).filter(path -> !blank.contains(path)).toList());
  }
}
