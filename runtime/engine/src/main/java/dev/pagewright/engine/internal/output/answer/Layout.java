package dev.pagewright.engine.internal.output.answer;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.engine.internal.common.json.TextOutput;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.engine.internal.tool.argument.ArgumentReader;
import dev.pagewright.query.internal.row.Column;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the rows of a page or an aggregate are written.
 *
 * @param chosen the columns that the caller names; none for the default
 * @param markdownFields the default columns of a table; none for all
 * @param itemFormat the bullet that stands in for the default table, if any
 */
public record Layout(
    Form form, List<Column> chosen, List<String> markdownFields, @Nullable String itemFormat) {
  /** The language of an answer. */
  public enum Form {
    MARKDOWN,
    JSON,
    /** JSON that clients parse, with wide numbers in quotes. */
    STRUCTURED
  }

  /** Returns the layout of every column, in the form that the caller asks for. */
  public static Layout ofAllColumns(ArgumentReader arguments) {
    return new Layout(readForm(arguments), List.of(), List.of(), null);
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
    if (!chosen.isEmpty()) {
      return new TablePage<>(type, chosen, out);
    }
    return itemFormat != null
        ? new BulletPage<>(type, itemFormat, out)
        : new TablePage<>(type, markdownFields.stream().map(type.columns()::get).toList(), out);
  }
}
