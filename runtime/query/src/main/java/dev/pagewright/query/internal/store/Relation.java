package dev.pagewright.query.internal.store;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.row.Hop;
import dev.pagewright.query.internal.row.Rows;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Rows in a store, which may take over the steps of a plan: one at a time, and only if its answer
 * is the server's. Taking a step fetches no rows, and leaves this relation as it is.
 *
 * <p>It is offered only fields, literals, comparisons, {@code in}, {@code like}, null tests, their
 * junctions, {@code + - * /}, cases, tests over lists, and figures over related lists. It takes no
 * condition that could fail, as a database may run one on rows that the user's query drops.
 */
public interface Relation<R> extends AutoCloseable {
  /** Returns what is equal for two relations that one statement can read; null if none can. */
  @Nullable Object database();

  /** Returns whether all statements on its {@link #database} see the same moment. */
  default boolean isSnapshot() {
    return false;
  }

  /** Lets later steps name the columns of a hop, which may still be refused one by one. */
  default Pushed<R> join(Hop hop, Relation<?> related) {
    return Pushed.refused("its store joins nothing");
  }

  Pushed<R> filter(Expression condition);

  /** Sorts with nulls last and ties by the key. Without terms, the order is the source's own. */
  Pushed<R> sort(List<Order> order);

  /** Keeps so many rows after an offset. Its rows tell their total, and whether more follow. */
  Pushed<R> limit(long offset, long count);

  /** Gives groups, with the cells that {@link Grouping} names. */
  Pushed<@Nullable Object[]> aggregate(Grouping grouping);

  /** Returns the rows. Those of groups may yet throw a {@link NotPushedException}. */
  Rows<R> rows() throws Exception;

  default boolean isEmpty() throws Exception {
    try (Rows<R> rows = rows()) {
      return rows.feed(row -> false);
    }
  }

  /** Returns a check of each row in turn, for a page of these rows that the server has sorted. */
  default Consumer<R> sortedPageGuard() {
    return row -> {};
  }

  /** Closes the store, which the relations made from this one share. */
  @Override
  void close();
}
