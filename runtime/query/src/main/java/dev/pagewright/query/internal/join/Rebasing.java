package dev.pagewright.query.internal.join;

import dev.pagewright.query.internal.evaluate.RowEvaluators;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Any;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.expression.Expression.Figure;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.expression.Expression.OverList;
import dev.pagewright.query.internal.function.AggregateFunctions;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.ColumnReader;
import dev.pagewright.query.internal.row.Hop;
import dev.pagewright.query.internal.row.RowShape;
import dev.pagewright.query.internal.row.RunContext;
import dev.pagewright.runtime.spi.FieldType;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Says what a test or a figure over related rows is to those rows themselves. */
final class Rebasing {
  private Rebasing() {}

  /** Returns the hop whose rows are all that a test or a figure over a list needs, or null. */
  static @Nullable Hop soleHopOf(Expression value) {
    Hop hop = value.closedLists().isEmpty() ? null : value.closedLists().get(0).hop();
    if (hop == null
        || !value.openLists().isEmpty()
        || !value.fields().stream().allMatch(field -> hop.equals(field.hop()))) {
      return null;
    }
    // One that goes over the hop's list again, within it, needs the other rows of that list.
    Column list = hop.list();
    boolean isNested =
        list != null
            && value.parts().stream()
                .anyMatch(part -> part.contains(inner -> inner.closedLists().contains(list)));
    return isNested ? null : hop;
  }

  /** Returns an expression in the related rows' own columns. */
  static Expression beyond(Hop hop, Expression value) {
    return value.replace(
        part -> {
          if (part instanceof FieldValue field) {
            Column theirs = field.column().beyondHop();
            return theirs == null
                ? new Literal(true, FieldType.BOOLEAN)
                : new FieldValue(theirs, field.type());
          } else if (part instanceof Any any) {
            List<Column> lists =
                any.lists().stream().map(Column::beyondHop).filter(Objects::nonNull).toList();
            Expression condition = beyond(hop, any.condition());
            return lists.isEmpty() ? condition : new Any(lists, condition, any.isOuter());
          }
          return null;
        });
  }

  /** Returns the figure of the related rows with one key; for a test, the number that meet it. */
  static Figure figureBeyond(Hop hop, Expression value) {
    return value instanceof OverList figure
        ? (Figure) beyond(hop, figure.figure())
        : new Figure(AggregateFunctions.COUNT, Literal.ONE, beyond(hop, value), FieldType.INTEGER);
  }

  /** Returns what a test or a figure is for a row that has no related ones. */
  static @Nullable Object valueOverNothing(Expression value, RunContext context) {
    RowShape<Object> nothing =
        new RowShape<>() {
          @Override
          public ColumnReader<Object> cellReader(Column column) {
            return row -> null;
          }
        };
    return new RowEvaluators<>(nothing, context).of(value).evaluate(nothing);
  }
}
