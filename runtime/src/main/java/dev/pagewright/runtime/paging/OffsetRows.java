package dev.pagewright.runtime.paging;

import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.Query;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a method that takes an offset and a limit. */
final class OffsetRows<R> extends CountedRows<R> {
  private final Query.ByOffset<R> method;

  /** The row that a scan's next batch must start with, or null if it is not to overlap. */
  private @Nullable Object overlap;

  OffsetRows(Reading<R> reading, Query.ByOffset<R> method) {
    super(reading);
    this.method = method;
  }

  @Override
  @Nullable List<R> fetchNext() throws Exception {
    boolean hasTotal = total.isPresent() || method instanceof Query.ByOffsetWithTotal;
    int limit = wanted(hasTotal ? 0 : 1);
    int repeated = overlap == null ? 0 : 1;
    long offset = fetchedTo - repeated;
    Batch<R> batch = method.fetch(offset, limit);
    List<R> rows = drain(batch, limit);
    observe(batch, rows, offset);
    if (rows.size() > limit && offset > 0) {
      probePosition();
    }
    if (overlap != null
        && (rows.isEmpty() || !overlap.equals(reading.identity().apply(rows.get(0))))) {
      throw PagingFault.moved(fetchedTo);
    }
    if (rows.isEmpty()) {
      return null;
    }
    fetchedTo = offset + rows.size();
    // Batches of one row would never get past the overlap.
    boolean overlaps = reading.isScan() && rows.size() > 1;
    overlap = overlaps ? reading.identity().apply(rows.get(rows.size() - 1)) : null;
    return rows.subList(repeated, rows.size());
  }

  @Override
  Batch<R> fetchFarOut(long offset) throws Exception {
    return method.fetch(offset, 1);
  }

  @Override
  public int probeLimit() throws Exception {
    return drain(method.fetch(0, 1), 1).size();
  }
}
