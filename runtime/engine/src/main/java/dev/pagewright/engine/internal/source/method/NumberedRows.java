package dev.pagewright.engine.internal.source.method;

import dev.pagewright.engine.internal.source.method.RowIdentity.Mark;
import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.Query;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a method that takes a page number. Any offset is served by slicing whole pages. */
final class NumberedRows<R> extends CountedRows<R> {
  private int size;
  private final FirstPage<R> firstPage;
  private boolean sawLastPage;

  /** The page after the current one, if it had to be fetched early. */
  private @Nullable Fetched<R> ahead;

  NumberedRows(ReadRequest<R> request, Query.ByPageNumber<R> method) {
    super(request, method::fetch);
    this.firstPage = new FirstPage<>(probes, identity);
  }

  @Override
  @Nullable List<R> fetchNext() throws Exception {
    if (sawLastPage) {
      return null;
    }
    if (size == 0) {
      size = wanted(0);
    }
    long page = positionOf(fetchedTo);
    Fetched<R> fetched = nextPage(page);
    int got = fetched.rows().size();
    if (got > size) {
      throw PagingException.sizeIgnored(size);
    }
    if (last == null ? isPastTheEnd(page, fetched) : repeatsTheEnd(fetched.rows())) {
      return null;
    }
    if (page == 1 && last != null && identity.endsWith(fetched.rows(), last)) {
      diagnose();
    }
    requireUnmoved();
    if (got == 0) {
      observe(fetched.batch(), 0);
      if (page == 0) {
        requireNoRows();
      }
      return null;
    }
    List<R> rows = accept(fetched, page * size);
    if (got < size && !sawLastPage) {
      requireNoneAfter(page, got);
      sawLastPage = true;
    } else if (page == 0 && got > 1) {
      confirmFirstPage(fetched.rows().get(1));
    }
    return rows;
  }

  private Fetched<R> nextPage(long page) throws Exception {
    Fetched<R> early = ahead;
    ahead = null;
    return early != null ? early : read(page, size);
  }

  /** Returns whether the page that a call starts at is only the last one, given in its place. */
  private boolean isPastTheEnd(long page, Fetched<R> fetched) throws Exception {
    List<R> rows = fetched.rows();
    Batch<R> batch = fetched.batch();
    long end = page * size + rows.size();
    long counted = batch.total().orElse(total.orElse(-1));
    boolean vouchedFor =
        batch.promisesMore() || counted > end || (counted == end && !batch.hasAdjustedTotal());
    if (page == 0 || rows.isEmpty() || vouchedFor) {
      return false;
    }
    // Without a total to go by, the next page is needed in any case.
    ahead = read(page + 1, size);
    Mark lastRow = identity.mark(rows.get(rows.size() - 1));
    Probes.End found =
        identity.endsWith(ahead.rows(), lastRow) ? locateEnd(lastRow, end - 1) : Probes.End.UNKNOWN;
    sawLastPage = found != Probes.End.UNKNOWN;
    if (found == Probes.End.BEFORE_ROW && !batch.hasAdjustedTotal()) {
      observe(batch, 0);
    }
    return found == Probes.End.BEFORE_ROW;
  }

  /** Numbered pages can't overlap, so a scan fetches the last row that it read once more. */
  private void requireUnmoved() throws Exception {
    Mark anchor = last;
    if (anchor == null || !request.isScan()) {
      return;
    }
    long offset = fetchedTo - 1;
    if (!request.method().ignoresPageSize) {
      List<R> again = read(offset, 1).rows();
      if (again.size() == 1 && identity.startsWith(again, anchor)) {
        return;
      }
      learnWhetherSizeIsIgnored();
    }
    // A backend with one fixed page size can give that row only with its whole page.
    List<R> wholePage =
        request.method().ignoresPageSize ? read(offset / size, size).rows() : List.of();
    if (wholePage.size() != offset % size + 1 || !identity.endsWith(wholePage, anchor)) {
      throw moved(anchor);
    }
  }

  private void learnWhetherSizeIsIgnored() {
    request.method().ignoresPageSize = probes.rowAt(0).size() > 1;
  }

  /**
   * Proves that a short page is the last. A backend that caps the size shows it on the next page if
   * it counts pages by its own size, and at the very next row if it counts them by ours.
   */
  private void requireNoneAfter(long page, int got) throws Exception {
    long end = page * size + got;
    if (isEndProven(end)) {
      return;
    }
    List<R> next = nextPage(page + 1).rows();
    if (repeatsTheEnd(next)) {
      return;
    }
    if (!next.isEmpty() || !read(end, 1).rows().isEmpty()) {
      throw explained(whyShort(page, got));
    }
    // A cap shows on the first page, where a delete just now could have hidden the rest.
    if (page == 0) {
      requireUnmoved();
    }
  }

  private PagingException whyShort(long page, int got) {
    if (probes.ask(page, size).size() != got) {
      return PagingException.moved(page * size + got, null);
    }
    boolean capped =
        probes.ask(0, size).size() == got
            && probes.ask(0, got).size() == got
            && !identity.startAlike(probes.rowAt(0), probes.rowAt(1));
    return capped ? PagingException.sizeCapped(size, got) : PagingException.rowsLost();
  }

  /** An empty first page is also what a backend gives that counts its pages from another number. */
  private void requireNoRows() {
    if (total.orElse(-1) == 0) {
      return;
    }
    if (!probes.rowAt(1).isEmpty() || !probes.rowAt(0).isEmpty()) {
      throw explained(PagingException.moved(0, null));
    }
    if (total.isPresent()) {
      throw explained(PagingException.firstPageEmpty(total.getAsLong()));
    }
  }

  /** A full first page looks sound under any numbering, so once for each tool it is tested. */
  private void confirmFirstPage(R secondRow) {
    if (!request.method().firstPageConfirmed) {
      if (!identity.startsWith(probes.rowAt(1), identity.mark(secondRow))) {
        diagnose();
        learnWhetherSizeIsIgnored();
      }
      request.method().firstPageConfirmed = true;
    }
  }

  @Override
  void diagnose() {
    requirePositionHonoured();
    firstPage.requireRight();
  }

  @Override
  int batchRows() {
    return size;
  }

  @Override
  long positionOf(long offset) {
    return offset / size;
  }

  @Override
  boolean isLoneRow() {
    List<R> all = probes.ask(0, 2);
    return all.size() == 1 && identity.startAlike(all, probes.farOut(0));
  }

  @Override
  public void probePosition() {
    diagnose();
    firstPage.requireNoneBefore();
  }
}
