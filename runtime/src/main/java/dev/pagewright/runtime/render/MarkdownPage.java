package dev.pagewright.runtime.render;

import dev.pagewright.runtime.row.CellReader;
import dev.pagewright.runtime.row.CellText;
import dev.pagewright.runtime.row.Column;
import dev.pagewright.runtime.row.RowType;
import java.util.StringJoiner;

/** A page as Markdown: a heading, a sentence that says whether more follows, and the rows. */
abstract class MarkdownPage<R> implements PageFormat<R> {
  private final CellReader<R> cells;
  private final CellText texts = new CellText();

  MarkdownPage(RowType<R> type) {
    this.cells = type.cellReader();
  }

  /** Returns what stands right above the first row. */
  abstract String aboveRows();

  /** Returns the unescaped text of a cell, which is empty for null. */
  final String text(R row, Column column) {
    Object cell = cells.read(row, column);
    return cell == null ? "" : texts.of(cell);
  }

  @Override
  public final String head(PageFacts page) {
    StringJoiner figures = new StringJoiner(", ", " (", ")").setEmptyValue("");
    if (page.offset().isPresent()) {
      figures.add("offset " + page.offset().getAsLong());
    }
    if (page.total().isPresent()) {
      figures.add("total " + page.total().getAsLong());
    }
    return "# "
        + Markdown.escape(page.title())
        + figures
        + "\n\n"
        + summary(page)
        + "\n"
        + Markdown.warnings(page.warnings())
        + (page.count() == 0 ? "" : "\n" + aboveRows());
  }

  private static String summary(PageFacts page) {
    long offset = page.offset().orElse(0);
    if (page.count() == 0) {
      return offset > 0
          ? "No rows at offset " + offset + ": the result ends before it."
          : page.offset().isPresent()
              ? "No rows match."
              : "No rows: this is the end of the result.";
    }
    String rows =
        page.offset().isPresent()
            ? "Rows " + (offset + 1) + "-" + (offset + page.count())
            : page.count() + (page.count() == 1 ? " row" : " rows");
    if (page.total().isPresent()) {
      rows += " of " + page.total().getAsLong();
    }
    PageFacts.Next next = page.next();
    if (next == null) {
      boolean whole = page.offset().isPresent() && offset == 0;
      return rows + (whole ? ": this is the whole result." : ": this is the last page.");
    }
    return (rows + ": this is not the whole result. " + next.sentence() + "\n" + page.advice())
        .strip();
  }

  @Override
  public final String tail() {
    return "";
  }
}
