package dev.pagewright.query.internal.explain;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.row.Column;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** All rows of a source that filters by itself. Each question takes at most one statement. */
public interface Lookup<R> {
  /** Returns false if no row meets all these conditions, or if only reading the rows can tell. */
  boolean isKnownToMeet(List<Expression> conditions) throws Exception;

  /**
   * Gives each combination of the fields' values, followed by how many of its rows fill each
   * counted field, and how many it has; or returns false, if only reading the rows can.
   *
   * @param wanted a condition on the rows that matter, which may be ignored; null for all
   */
  boolean feedValues(
      List<Column> fields,
      List<Column> counted,
      @Nullable Expression wanted,
      Consumer<@Nullable Object[]> sink)
      throws Exception;

  void feedRows(Predicate<R> sink) throws Exception;
}
