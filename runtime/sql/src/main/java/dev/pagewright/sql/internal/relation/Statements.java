package dev.pagewright.sql.internal.relation;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.row.Hop;
import dev.pagewright.query.internal.store.NotPushedException;
import dev.pagewright.query.internal.store.Order;
import dev.pagewright.sql.internal.dialect.Dialect;
import dev.pagewright.sql.internal.render.ExpressionSql;
import dev.pagewright.sql.internal.render.GroupQuery;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What JDBC and the Criteria API each do for a {@link SqlRelation}: run its statements. */
public interface Statements<R> extends AutoCloseable {
  /** Returns what is equal for two whose rows one statement can read. */
  Object database();

  /** Returns whether all statements on that database see the same moment. */
  default boolean isSnapshot() {
    return false;
  }

  /** Returns statements that can name a hop's columns, or throws a {@link NotPushedException}. */
  Statements<R> join(Hop hop, Statements<?> related);

  default Dialect dialect() {
    return expressions().dialect();
  }

  /** Returns the writer of expressions over the rows. */
  ExpressionSql expressions();

  /**
   * Gives the matching rows to a sink, as {@code Rows.feed} does, with nulls last and ties by key.
   *
   * @param order null for any order; empty for the query's own, if it has one
   * @param limit {@code Long.MAX_VALUE} for all
   */
  boolean feedRows(
      List<Expression> conditions,
      @Nullable List<Order> order,
      long offset,
      long limit,
      Predicate<R> sink)
      throws Exception;

  boolean exists(List<Expression> conditions) throws Exception;

  /** Counts the matching rows, and stops at {@code most} if the dialect is known. */
  long count(List<Expression> conditions, long most) throws Exception;

  /**
   * Returns the cell that a matching row has at an offset in the order of one field, if an index
   * gives that order; or else null.
   */
  @Nullable Object indexedCellAt(List<Expression> conditions, Order term, long offset)
      throws Exception;

  /**
   * Gives the cells of each group to a sink. With a cut, two more follow: the number of rows in all
   * groups, and that of the groups that meet its conditions.
   */
  void feedGroups(GroupQuery query, Consumer<@Nullable Object[]> sink) throws Exception;

  @Override
  void close();
}
