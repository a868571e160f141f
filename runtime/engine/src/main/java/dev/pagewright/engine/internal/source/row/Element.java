package dev.pagewright.engine.internal.source.row;

import dev.pagewright.runtime.spi.ValueWriter;

/** One element of a list in a row, whose cells a {@link CellReader} reads. */
interface Element {
  void writeTo(ValueWriter out);
}
