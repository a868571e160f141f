package dev.pagewright.engine.internal.output.answer;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.engine.internal.common.json.TextOutput;
import dev.pagewright.engine.internal.source.row.CellReader;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.query.internal.text.Markdown;
import dev.pagewright.runtime.spi.RowLayout;
import java.util.ArrayList;
import java.util.List;

/** A page as Markdown bullets, in the form of a tool's {@code itemFormat}. */
final class BulletPage<R> extends MarkdownPage<R> {
  /** The text around the fields: one more than there are fields. */
  private final List<String> literals = new ArrayList<>();

  private final List<CellReader<R>> fields = new ArrayList<>();
  private final TextOutput out;

  BulletPage(RowType<R> type, RowLayout.Bullet bullet, TextOutput out) {
    this.out = out;
    String literal = "";
    for (RowLayout.Bullet.Part part : bullet.parts()) {
      if (part.isField()) {
        literals.add(literal);
        literal = "";
        fields.add(type.cellReader(type.columns().get(part.text())));
      } else {
        literal += part.text();
      }
    }
    literals.add(literal);
  }

  @Override
  public void write(R row) {
    StringBuilder item = new StringBuilder(literals.get(0));
    for (int i = 0; i < fields.size(); i++) {
      String text = requireNonNullElse(text(row, fields.get(i)), "");
      boolean atLineStart = item.substring(item.lastIndexOf("\n") + 1).isBlank();
      item.append(atLineStart ? Markdown.escapeAtLineStart(text) : Markdown.escape(text));
      item.append(literals.get(i + 1));
    }
    out.text("- " + item.toString().strip().replace("\n", "\n  ") + "\n");
  }

  @Override
  String aboveRows() {
    return "";
  }
}
