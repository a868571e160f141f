package dev.pagewright.engine.internal.source.method;

import dev.pagewright.engine.internal.source.cursor.Window;
import dev.pagewright.engine.internal.tool.argument.SortArgument;
import dev.pagewright.runtime.spi.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where the rows of one call come from. */
public interface RowSource<R> {
  /** Returns a pass over a window of the rows, in an order that the method can give. */
  ReadRequest<R> request(List<SortArgument.Term> order, Window window) throws Exception;

  /** Returns a row's unique key, exposed or not, or null if rows have none. */
  @Nullable Key keyOf(R row);

  /** Returns the filters that select the rows, as an answer repeats them; empty for none. */
  String filters();
}
