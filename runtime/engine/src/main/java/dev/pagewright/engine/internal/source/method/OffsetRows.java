package dev.pagewright.engine.internal.source.method;

import dev.pagewright.engine.internal.source.method.RowIdentity.Mark;
import dev.pagewright.runtime.spi.Query;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The rows of a method that takes an offset and a limit. */
final class OffsetRows<R> extends CountedRows<R> {
  private final boolean givesTotal;

  /** The same for each query: were a method to drop the rows of a tiny one, that would end it. */
  private int limit;

  private int lastSize;
  private int largest;

  /** The last batch of a page, if it was short. */
  private List<R> shortBatch = List.of();

  private boolean wentOnAfterShortBatch;

  OffsetRows(ReadRequest<R> request, Query.ByOffset<R> method) {
    super(request, method);
    this.givesTotal = method instanceof Query.ByOffsetWithTotal;
  }

  @Override
  @Nullable List<R> fetchNext() throws Exception {
    if (limit == 0) {
      limit = wanted(givesTotal || total.isPresent() ? 0 : 1);
    }
    return request.isScan() && last != null ? continueScan(last) : fetchRest();
  }

  /** Each batch starts with the last row of the one before, which shows that nothing moved. */
  private @Nullable List<R> continueScan(Mark anchor) throws Exception {
    // Batches of one row would never get past the overlap.
    if (lastSize > 1) {
      Fetched<R> overlapping = read(fetchedTo - 1, limit);
      List<R> rows = overlapping.rows();
      if (!identity.startsWith(rows, anchor)) {
        throw moved(anchor);
      }
      if (rows.size() > 1) {
        return repeatsTheEnd(rows) ? null : take(overlapping, fetchedTo - 1);
      }
      // Only this batch's own total: an earlier one may miss a row that was added since.
      if (overlapping.batch().total().orElse(-1) == fetchedTo
          && !overlapping.batch().hasAdjustedTotal()) {
        return null;
      }
    }
    Fetched<R> beyond = read(fetchedTo, limit);
    if (repeatsTheEnd(beyond.rows())) {
      return null;
    }
    // Even at the end: a backend may have cut the last batch to one row, and a delete hidden the
    // rest.
    if (!identity.startsWith(read(fetchedTo - 1, 1).rows(), anchor)) {
      throw moved(anchor);
    }
    return take(beyond, fetchedTo);
  }

  private @Nullable List<R> fetchRest() throws Exception {
    Fetched<R> fetched = read(fetchedTo, limit);
    List<R> rows = fetched.rows();
    if (last != null && identity.endsWith(rows, last)) {
      Probes.End end = locateEnd(last, fetchedTo - 1);
      if (end == Probes.End.BEFORE_ROW) {
        throw moved(last);
      }
      if (end == Probes.End.AT_ROW) {
        return null;
      }
    }
    if (!rows.isEmpty() && !shortBatch.isEmpty()) {
      wentOnAfterShortBatch = true;
      // Rows without a key may rightly be equal, so a repeat alone proves nothing.
      Mark first = identity.mark(rows.get(0));
      if (shortBatch.stream().anyMatch(row -> identity.is(row, first))) {
        diagnose();
      }
    }
    return take(fetched, fetchedTo);
  }

  private @Nullable List<R> take(Fetched<R> fetched, long offset) {
    int size = fetched.rows().size();
    if (size == 0) {
      observe(fetched.batch(), 0);
      return null;
    }
    boolean takesLimit = request.query().takesLimit();
    if (size > limit && offset > 0 && takesLimit) {
      requirePositionHonoured();
    }
    List<R> rows = accept(fetched, offset);
    lastSize = size;
    largest = Math.max(largest, size);
    shortBatch = size < limit && takesLimit && !request.isScan() ? fetched.rows() : List.of();
    return rows;
  }

  @Override
  public boolean hasMore() throws Exception {
    boolean more = super.hasMore();
    // Rows dropped from the end of a batch leave no repeat here, but would on the next page.
    if (more
        && wentOnAfterShortBatch
        && read(request.startOffset() + delivered() - 1, 1).rows().isEmpty()) {
      throw PagingException.rowsLost();
    }
    return more;
  }

  /** A batch that was cut short ends where it seems to. One that lost rows ends further on. */
  @Override
  void diagnose() {
    if (last == null || lastSize >= limit) {
      return;
    }
    List<R> again = probes.ask(fetchedTo - lastSize, limit);
    if (again.size() == lastSize
        && identity.endsWith(again, last)
        && !identity.startsWith(probes.rowAt(fetchedTo - 1), last)) {
      throw PagingException.rowsLost();
    }
  }

  @Override
  int batchRows() {
    return limit;
  }

  /** If no batch was full, the backend may cap them at the largest. */
  @Override
  LongStream gapsToTry() {
    return largest == 0 || largest >= limit
        ? super.gapsToTry()
        : LongStream.concat(LongStream.of(largest, 2L * largest, 3L * largest), super.gapsToTry());
  }

  @Override
  int lookAheadRows() {
    return request.isScan() ? limit : request.tool().batchSize();
  }

  @Override
  long positionOf(long offset) {
    return offset;
  }

  @Override
  boolean isLoneRow() {
    return false;
  }

  @Override
  public void probePosition() {
    requirePositionHonoured();
  }
}
