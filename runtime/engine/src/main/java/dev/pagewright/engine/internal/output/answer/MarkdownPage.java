package dev.pagewright.engine.internal.output.answer;

import dev.pagewright.engine.internal.source.row.CellReader;
import dev.pagewright.query.internal.text.Markdown;
import dev.pagewright.query.internal.value.CellText;
import dev.pagewright.runtime.spi.Envelope;
import org.jspecify.annotations.Nullable;

/** A page as Markdown: a heading, a sentence that says whether more follows, and the rows. */
abstract class MarkdownPage<R> implements PageFormat<R> {
  private final CellText texts = new CellText();

  /** Returns what stands right above the first row. */
  abstract String aboveRows();

  /** Returns the unescaped text of a cell, or null if it has no value. */
  final @Nullable String text(R row, CellReader<R> column) {
    Object cell = column.read(row);
    return cell == null ? null : texts.of(cell);
  }

  @Override
  public final String head(Envelope envelope, TextFacts facts) {
    MarkdownHeading heading = new MarkdownHeading();
    facts.writeHeading(envelope, heading);
    return heading.line()
        + "\n\n"
        + facts.summary()
        + "\n"
        + Markdown.warnings(facts.call().warnings())
        + (facts.count() == 0 ? "" : "\n" + aboveRows());
  }

  @Override
  public final String tail() {
    return "";
  }
}
