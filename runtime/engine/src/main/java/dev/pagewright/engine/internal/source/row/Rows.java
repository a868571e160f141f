package dev.pagewright.engine.internal.source.row;

import java.util.OptionalLong;
import java.util.function.Predicate;

/**
 * Rows that are pushed to a sink: those of a source, or of a step that stands in front of others.
 */
public interface Rows<R> extends AutoCloseable {
  RowType<R> type();

  /**
   * Gives each row to the sink, which answers whether it wants another. It is called once.
   *
   * @return true if the sink wanted more, and the end of the rows is proven
   */
  boolean feed(Predicate<R> sink) throws Exception;

  /** Returns the number of rows in the whole result, if it is known so far. */
  OptionalLong total();

  /** Returns whether there are more rows than so many, if that can be told without reading them. */
  default boolean isKnownToExceed(long rows) throws Exception {
    return false;
  }

  @Override
  void close();
}
