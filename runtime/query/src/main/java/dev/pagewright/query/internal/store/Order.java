package dev.pagewright.query.internal.store;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.expression.Expression.Named;
import dev.pagewright.query.internal.row.Column;
import org.jspecify.annotations.Nullable;

/**
 * One term of an order.
 *
 * @param name what a message or a cursor calls it
 */
public record Order(Expression value, boolean descending, String name) {
  public static Order byField(Column field, boolean descending) {
    return new Order(new FieldValue(field), descending, field.path());
  }

  public static Order byComputed(Column column, boolean descending) {
    return new Order(new Named(column), descending, column.path());
  }

  public Order with(Expression other) {
    return new Order(other, descending, name);
  }

  /** Returns the row's own field that it is, or null if it is anything else. */
  public @Nullable Column ownField() {
    return value instanceof FieldValue field && field.column().hop() == null
        ? field.column()
        : null;
  }

  // Written out for the reason that Expression gives.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Order term && value.equals(term.value) && descending == term.descending;
  }

  @Override
  public int hashCode() {
    return value.hashCode();
  }
}
