package dev.pagewright.engine.internal.source.method;

import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.engine.internal.source.cursor.Position;
import dev.pagewright.engine.internal.source.method.RowIdentity.Mark;
import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.Query;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Rows that callers reach by offset, where a total may save the look ahead. */
abstract class CountedRows<R> extends SourceRows<R> {
  /** A database reads every row that a query skips, so a scan's time grows with the square. */
  private static final int SLOW_SCAN_ROWS = 50_000;

  /** A few rows in a row are dropped by chance, so small batches look this far. */
  private static final int NEAR_ROWS = 16;

  final Probes<R> probes;

  /** The offset of the first row that is not fetched yet. */
  long fetchedTo;

  /** The row before {@link #fetchedTo}, once any is fetched. */
  @Nullable Mark last;

  private final Query.ByOffset<R> method;
  private boolean started;
  private boolean totalProvesEnd = true;
  private boolean batchHadAllRows;
  private boolean totalDisproved;
  private boolean morePromised;
  private @Nullable String advice;

  /** Takes the method with its own kind of position, an offset or a page number. */
  CountedRows(ReadRequest<R> request, Query.ByOffset<R> method) {
    super(request);
    this.method = method;
    this.probes = new Probes<>(request, identity, method);
    fetchedTo = request.startOffset();
  }

  /** Fetches the rows from {@link #fetchedTo} on, and advances it; null at the end. */
  abstract @Nullable List<R> fetchNext() throws Exception;

  /** Returns how many rows each query asks for. */
  abstract int batchRows();

  /** Returns the method's position for the batch that has the row at an offset. */
  abstract long positionOf(long offset);

  /** Fails if small queries show a lasting cause for rows that do not fit together. */
  abstract void diagnose();

  /** Returns whether the result is one row, which a method may then give at any position. */
  abstract boolean isLoneRow();

  @Override
  final @Nullable List<R> fetch() throws Exception {
    if (!started) {
      started = true;
      count();
    } else if (isEndProven(fetchedTo)) {
      return null;
    }
    List<R> rows = fetchNext();
    if (rows == null && total.orElse(-1) != fetchedTo) {
      requireNoRowsBeyond();
    }
    return rows;
  }

  /** A method that drops rows after its query may empty whole batches, so look past the end. */
  private void requireNoRowsBeyond() {
    boolean found =
        (request.isScan() ? gapsToTry() : LongStream.of(batchRows()))
            .map(skipped -> fetchedTo + skipped)
            .filter(offset -> offset <= request.tool().maxOffset())
            .anyMatch(this::showsRowsAt);
    // Some backends answer any position with their last rows.
    if (found && probes.farOut(fetchedTo).isEmpty()) {
      throw PagingException.rowsAfterEmptyBatch();
    }
  }

  /** A look that fails is no error, since many backends refuse every position past their end. */
  private boolean showsRowsAt(long offset) {
    Optional<List<R>> rows = probes.tryAsk(positionOf(offset), lookAheadRows());
    if (rows.isEmpty() && request.isScan()) {
      request.call().reads().addFailedLookPastEnd();
    }
    return !rows.orElse(List.of()).isEmpty();
  }

  /** Returns the rows in the next batches, and then twice and four times as many. */
  LongStream gapsToTry() {
    int size = batchRows();
    long near = Math.max(2L * size, Math.max(usualBatch(), NEAR_ROWS));
    return LongStream.concat(
        LongStream.iterate(size, gap -> gap <= near, gap -> gap + size),
        LongStream.of(2 * near, 4 * near));
  }

  /** Returns how many rows to ask for past the end. */
  int lookAheadRows() {
    return batchRows();
  }

  @Override
  final boolean statesTheEnd() {
    return batchHadAllRows;
  }

  final Fetched<R> read(long position, int size) throws Exception {
    request.call().checkRunning();
    return Fetched.read(method.fetch(position, size), size);
  }

  final boolean isEndProven(long offset) {
    return !request.isScan() && totalProvesEnd && total.isPresent() && offset >= total.getAsLong();
  }

  /** Takes in what a batch, whose rows end at {@code end} or are none, says about the result. */
  final void observe(Batch<R> batch, long end) {
    morePromised = batch.promisesMore();
    // A scan is held to the first total; a page reports the latest.
    if (batch.total().isPresent() && !totalDisproved && (total.isEmpty() || !request.isScan())) {
      total = batch.total();
      totalProvesEnd = !batch.hasAdjustedTotal();
      batchHadAllRows = totalProvesEnd && end == total.getAsLong();
    }
    if (!request.isScan() && end > 0 && end > total.orElse(Long.MAX_VALUE)) {
      leaveOutTotal(end);
      totalDisproved = true;
    }
  }

  /**
   * Takes a batch that starts at {@code offset}, and returns its rows from {@link #fetchedTo} on.
   */
  final List<R> accept(Fetched<R> fetched, long offset) {
    List<R> rows = fetched.rows();
    int known = (int) Math.min(fetchedTo - offset, rows.size());
    if (!identity.admit(rows, known)) {
      throw explained(PagingException.rowRepeats());
    }
    observe(fetched.batch(), offset + rows.size());
    last = identity.mark(rows.get(rows.size() - 1));
    fetchedTo = Math.max(fetchedTo, offset + rows.size());
    if (request.isScan() && fetchedTo >= SLOW_SCAN_ROWS && advice == null) {
      advice =
          request.tool().name()
              + " scans more than "
              + SLOW_SCAN_ROWS
              + " rows by offset, where each query is slower than the last. Add streamWith, to read them in one.";
      Log.warning(advice);
    }
    return rows.subList(known, rows.size());
  }

  /** Returns whether these rows only repeat the end, as some backends do for any later page. */
  final boolean repeatsTheEnd(List<R> rows) {
    return last != null
        && identity.endsWith(rows, last)
        && locateEnd(last, fetchedTo - 1) != Probes.End.UNKNOWN;
  }

  /** As {@link Probes#locateEnd}, but fails for a backend whose positions can't be trusted. */
  final Probes.End locateEnd(Mark row, long offset) {
    Probes.End end = probes.locateEnd(row, offset);
    boolean ignored = end != Probes.End.UNKNOWN && (offset == 0 ? !isLoneRow() : ignoresPosition());
    if (end == null || ignored) {
      throw explained(PagingException.moved(offset + 1, row));
    }
    return end;
  }

  /** Returns the fault for a row that has moved, unless {@link #diagnose} knows better. */
  final PagingException moved(Mark row) {
    return explained(PagingException.moved(fetchedTo, row));
  }

  final PagingException explained(PagingException symptom) {
    requirePositionHonoured();
    diagnose();
    return symptom;
  }

  final void requirePositionHonoured() {
    if (ignoresPosition()) {
      throw PagingException.offsetIgnored();
    }
  }

  private boolean ignoresPosition() {
    return probes.ignoresPosition(fetchedTo) && !isLoneRow();
  }

  @Override
  final Fetched<R> first(int count) throws Exception {
    return read(0, count);
  }

  @Override
  public final @Nullable String advice() {
    return advice;
  }

  @Override
  public boolean hasMore() throws Exception {
    long offset = request.startOffset() + delivered();
    if (hasBuffered() || (morePromised && delivered() > 0)) {
      return true;
    }
    if (offset >= total.orElse(0)) {
      return hasNext();
    }
    if (delivered() == 0) {
      // The same offset again would be no way to continue.
      throw PagingException.endsBeforeTotal(offset, total.getAsLong());
    }
    return true;
  }

  @Override
  public final Position position() {
    return new Position.Offset(request.startOffset() + delivered());
  }
}
