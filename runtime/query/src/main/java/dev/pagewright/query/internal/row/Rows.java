package dev.pagewright.query.internal.row;

import java.util.OptionalLong;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Rows that are pushed to a sink: those of a source, or of a step that stands in front of others.
 */
public interface Rows<R> extends AutoCloseable {
  RowShape<R> type();

  /**
   * Gives each row to the sink, which answers whether it wants another. It is called once.
   *
   * @return true if the sink wanted more, and the end of the rows is proven
   */
  boolean feed(Predicate<R> sink) throws Exception;

  /** Returns the number of rows that there are without a limit, if it is known so far. */
  OptionalLong total();

  /**
   * Once rows under a limit are fed, counts up to so many for their {@link #total}. Returns a
   * number that it is known to reach, if there are more. No statement may follow, as this one may
   * fail.
   */
  default OptionalLong countUpTo(long most) throws Exception {
    return OptionalLong.empty();
  }

  /** Returns whether there are more rows than so many, if that can be told without reading them. */
  default boolean isKnownToExceed(long rows) throws Exception {
    return false;
  }

  /** Returns whether a limit has left rows out. It fetches only if nothing else can tell. */
  default boolean hasMore() throws Exception {
    return false;
  }

  /** Returns the row after the limit, or null if none is known. It may move the bookmark. */
  default @Nullable R following() throws Exception {
    return null;
  }

  /**
   * Returns where rows under a limit go on after the last one fed: a {@code Long} that is an
   * offset, or a mark of the source's own.
   */
  default Object bookmark() {
    throw new IllegalStateException("These rows have no limit");
  }

  @Override
  void close();
}
