package dev.pagewright.query.internal.row;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads one column of a row as a cell: a {@code String}, {@code Boolean}, {@code Long}, {@code
 * BigInteger} (only past the range of a long), {@code BigDecimal}, {@code Float}, {@code Double}, a
 * {@code java.time} value, or null. Anything with parts comes as a text.
 */
public interface ColumnReader<R> {
  @Nullable Object read(R row);

  /** Returns the elements of a column that is a list; none if it is null. */
  default List<Element> elements(R row) {
    return List.of();
  }

  /** Reads a column of a list's elements. */
  default @Nullable Object readIn(Element element) {
    return null;
  }

  /** As {@link #elements}, for a list within an element of another. */
  default List<Element> elementsIn(Element element) {
    return List.of();
  }
}
