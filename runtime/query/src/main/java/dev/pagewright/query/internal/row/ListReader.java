package dev.pagewright.query.internal.row;

import java.util.List;

/**
 * Reads the elements of a column that is a list; none if it is null. Only readers look into one.
 */
public interface ListReader<R> {
  List<?> elements(R row);

  /** As {@link #elements}, for a list within an element of another. */
  List<?> elementsIn(Object element);
}
