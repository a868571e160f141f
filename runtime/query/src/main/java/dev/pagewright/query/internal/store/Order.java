package dev.pagewright.query.internal.store;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.expression.Expression.Named;
import dev.pagewright.query.internal.row.Column;

/** One term of an order. */
public record Order(Expression value, boolean descending) {
  public static Order byField(Column field, boolean descending) {
    return new Order(new FieldValue(field), descending);
  }

  /** Returns the column of a term that is nothing more, as each is in a plan. */
  public Column column() {
    return value instanceof Named named ? named.column() : ((FieldValue) value).column();
  }
}
