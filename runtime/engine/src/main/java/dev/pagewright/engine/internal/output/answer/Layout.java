package dev.pagewright.engine.internal.output.answer;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.engine.internal.common.json.TextOutput;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.engine.internal.tool.argument.ArgumentReader;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.runtime.spi.Envelope;
import dev.pagewright.runtime.spi.RowLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a page or an aggregate is written.
 *
 * @param chosen the columns that the caller names; none for the default
 * @param rowLayout the default in Markdown; null for every column, be it blank
 */
public record Layout(
    Envelope envelope, Form form, List<Column> chosen, @Nullable RowLayout rowLayout) {

  /** The language of an answer. */
  public enum Form {
    MARKDOWN,
    JSON,
    /** JSON that clients parse, with wide numbers in quotes. */
    STRUCTURED
  }

  /** Returns the layout of every column, in the form that the caller asks for. */
  public static Layout ofAllColumns(Envelope envelope, ArgumentReader arguments) {
    return new Layout(envelope, readForm(arguments), List.of(), null);
  }

  public static Form readForm(ArgumentReader arguments) {
    return arguments
            .choice(BuiltInArgument.RESPONSE_FORMAT, BuiltInArgument.RESPONSE_FORMAT.choices())
            .equals("json")
        ? Form.JSON
        : Form.MARKDOWN;
  }

  <R> PageFormat<R> formatOf(RowType<R> type, TextOutput out) {
    if (form != Form.MARKDOWN) {
      return new JsonPage<>(type, chosen, form == Form.STRUCTURED, out);
    }
    // Fields that the caller names come as a table, as a bullet has fixed ones.
    if (!chosen.isEmpty() || rowLayout == null) {
      return new TablePage<>(type, chosen, false, out);
    }
    if (rowLayout instanceof RowLayout.Table table) {
      return new TablePage<>(
          type, table.fields().stream().map(type.columns()::get).toList(), true, out);
    }
    return new BulletPage<>(type, (RowLayout.Bullet) rowLayout, out);
  }
}
