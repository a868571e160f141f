package dev.pagewright.query.internal.row;

import dev.pagewright.runtime.spi.ValueWriter;

/** One element of a list in a row, whose cells a {@link CellReader} reads. */
public interface Element {
  /** What stands in for the elements of an empty list, as in an outer join. */
  Element MISSING = out -> out.text(null);

  void writeTo(ValueWriter out);
}
