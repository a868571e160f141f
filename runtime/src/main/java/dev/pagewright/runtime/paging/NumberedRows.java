package dev.pagewright.runtime.paging;

import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.Query;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a method that takes a page number. Any offset is served by slicing whole pages. */
final class NumberedRows<R> extends CountedRows<R> {
  private final Query.ByPageNumber<R> method;
  private final int size;
  private boolean sawLastPage;
  private @Nullable Object lastRowOfScan;

  NumberedRows(Reading<R> reading, Query.ByPageNumber<R> method) {
    super(reading);
    this.method = method;
    this.size = wanted(0);
  }

  @Override
  @Nullable List<R> fetchNext() throws Exception {
    if (sawLastPage) {
      return null;
    }
    long page = fetchedTo / size;
    long offset = page * size;
    Batch<R> batch = method.fetch(page, size);
    List<R> rows = drain(batch, size);
    if (rows.size() > size) {
      throw PagingFault.sizeIgnored(size);
    }
    observe(batch, rows, offset);
    requireUnmoved(offset - 1);
    if (rows.isEmpty()) {
      return null;
    }
    long end = offset + rows.size();
    if (rows.size() < size) {
      requireNoneAfter(page, end, rows.size());
      sawLastPage = true;
    } else if (reading.isScan()) {
      lastRowOfScan = reading.identity().apply(rows.get(size - 1));
    }
    int skip = (int) Math.min(fetchedTo - offset, rows.size());
    fetchedTo = Math.max(fetchedTo, end);
    return rows.subList(skip, rows.size());
  }

  /** Numbered pages can't overlap, so a scan fetches the row before this page once more. */
  private void requireUnmoved(long offset) throws Exception {
    if (lastRowOfScan == null) {
      return;
    }
    List<R> again = drain(method.fetch(offset, 1), 1);
    // A backend with one fixed page size answers with some other page, or with none.
    if (again.size() == 1 && !lastRowOfScan.equals(reading.identity().apply(again.get(0)))) {
      throw PagingFault.moved(offset + 1);
    }
  }

  /**
   * Proves that a short page is the last. A backend that caps the size shows it on the next page if
   * it counts pages by its own size, and at the very next row if it counts them by ours.
   */
  private void requireNoneAfter(long page, long end, int got) throws Exception {
    if (isEndProven(end)) {
      return;
    }
    List<R> nextPage = drain(method.fetch(page + 1, size), size);
    if (!nextPage.isEmpty() || !drain(method.fetch(end, 1), 1).isEmpty()) {
      probePosition();
      // A row that was added just now is no cap.
      boolean grew = drain(method.fetch(page, size), size).size() > got;
      if (!grew) {
        throw PagingFault.sizeCapped(size, got);
      }
      throw PagingFault.moved(end);
    }
  }

  @Override
  Batch<R> fetchFarOut(long offset) throws Exception {
    return method.fetch(offset / size, size);
  }

  @Override
  public int probeLimit() throws Exception {
    return drain(method.fetch(0, 1), 1).size();
  }
}
