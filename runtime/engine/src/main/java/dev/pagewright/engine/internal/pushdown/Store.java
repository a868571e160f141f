package dev.pagewright.engine.internal.pushdown;

import dev.pagewright.query.internal.expression.Expression;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The rows that one call's filters select, in a database. Its expressions have only fields,
 * literals, comparisons, {@code in}, {@code like}, null tests, their junctions, {@code + - *} and
 * cases.
 */
public interface Store<R> extends AutoCloseable {
  /** What an expression is wanted for. */
  enum Use {
    CONDITION,
    /** Also grouping, and the least and greatest value. */
    ORDER
  }

  /** Throws unless the database computes the expression exactly as the server would. */
  void require(Expression expression, Use use) throws NotPushedException;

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

  long count(List<Expression> conditions) throws Exception;

  /**
   * Gives the cells of each group to a sink: its keys that are values, then its folds. With a cut,
   * two more follow: the number of rows in all groups, and that of the groups that meet its
   * conditions.
   *
   * @throws NotPushedException before any group
   */
  void feedGroups(GroupQuery query, Consumer<@Nullable Object[]> sink) throws Exception;

  @Override
  void close();

  /** One term of an order. */
  record Order(Expression value, boolean descending) {}
}
