package dev.pagewright.query.internal.language;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.syntax.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What names and aggregate functions mean in one argument. */
interface Scope {
  /** Returns what a name stands for, or null if it is unknown. */
  @Nullable Expression find(String name);

  /** Returns the names that an error offers. */
  List<String> names();

  /** Checks a call of an aggregate function, with its clauses. */
  Expression aggregate(Node call);

  /** Returns how to get a figure here whose column has not been asked for, as {@code sum(x)}. */
  String adviceFor(String figure);

  /** Returns the value of a row that another is always one of, as a field is for its max. */
  default Expression origin(Expression value) {
    return value;
  }
}
