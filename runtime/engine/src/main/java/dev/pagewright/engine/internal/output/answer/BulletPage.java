package dev.pagewright.engine.internal.output.answer;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.engine.internal.common.json.TextOutput;
import dev.pagewright.engine.internal.source.row.CellReader;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.query.internal.text.Markdown;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A page as Markdown bullets, in the form of a tool's {@code itemFormat}. */
final class BulletPage<R> extends MarkdownPage<R> {
  private static final Pattern MARKER = Pattern.compile("\\{\\{|}}|\\{([^{}]+)}");

  /** The text around the fields: one more than there are fields. */
  private final List<String> literals = new ArrayList<>();

  private final List<CellReader<R>> fields = new ArrayList<>();
  private final TextOutput out;

  BulletPage(RowType<R> type, String itemFormat, TextOutput out) {
    this.out = out;
    Matcher marker = MARKER.matcher(itemFormat);
    StringBuilder literal = new StringBuilder();
    while (marker.find()) {
      String path = marker.group(1);
      marker.appendReplacement(literal, path == null ? marker.group().substring(1) : "");
      if (path != null) {
        literals.add(literal.toString());
        literal.setLength(0);
        fields.add(type.cellReader(type.columns().get(path)));
      }
    }
    literals.add(marker.appendTail(literal).toString());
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
