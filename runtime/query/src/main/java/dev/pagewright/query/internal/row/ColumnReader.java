package dev.pagewright.query.internal.row;

import org.jspecify.annotations.Nullable;

/**
 * Reads one column of a row as a cell: a {@code String}, {@code Boolean}, {@code Long}, {@code
 * BigInteger} (only past the range of a long), {@code BigDecimal}, {@code Float}, {@code Double}, a
 * {@code java.time} value, or null. Anything with parts comes as a text.
 */
public interface ColumnReader<R> {
  @Nullable Object read(R row);

  /** Reads a column of a list's elements. */
  default @Nullable Object readIn(Object element) {
    return null;
  }
}
