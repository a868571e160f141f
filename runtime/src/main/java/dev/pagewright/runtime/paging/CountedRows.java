package dev.pagewright.runtime.paging;

import dev.pagewright.runtime.spi.Batch;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** Rows that callers reach by offset, where a total may save the look ahead. */
abstract class CountedRows<R> extends Rows<R> {
  /** The offset of the first row that is not fetched yet. */
  long fetchedTo;

  private boolean started;
  private boolean totalProvesEnd = true;
  private boolean totalDisproved;
  private boolean morePromised;
  private boolean offsetProbed;
  private @Nullable R firstOfLastBatch;

  CountedRows(Reading<R> reading) {
    super(reading);
    fetchedTo = reading.startOffset();
  }

  /** Fetches the rows from {@link #fetchedTo} on, and advances it; null at the end. */
  abstract @Nullable List<R> fetchNext() throws Exception;

  /** Fetches from so far out that only a method that ignores its position has rows. */
  abstract Batch<R> fetchFarOut(long offset) throws Exception;

  @Override
  final @Nullable List<R> fetch() throws Exception {
    if (!started) {
      started = true;
      count();
    } else if (isEndProven(fetchedTo)) {
      return null;
    }
    return fetchNext();
  }

  final boolean isEndProven(long offset) {
    return !reading.isScan() && totalProvesEnd && total.isPresent() && offset >= total.getAsLong();
  }

  /** Takes in what a batch, whose first row is at {@code offset}, says about the result. */
  final void observe(Batch<R> batch, List<R> rows, long offset) throws Exception {
    morePromised = batch.promisesMore();
    // A scan is held to the first total; a page reports the latest.
    if (batch.total().isPresent() && !totalDisproved && (total.isEmpty() || !reading.isScan())) {
      total = batch.total();
      totalProvesEnd = !batch.hasAdjustedTotal();
    }
    if (rows.isEmpty()) {
      return;
    }
    if (!reading.isScan() && offset + rows.size() > total.orElse(Long.MAX_VALUE)) {
      reading
          .call()
          .warn(
              "The total is left out: there are more rows than the "
                  + total.getAsLong()
                  + " counted.");
      total = OptionalLong.empty();
      totalDisproved = true;
    }
    if (firstOfLastBatch != null && reading.isSameRow(firstOfLastBatch, rows.get(0))) {
      probePosition();
    }
    firstOfLastBatch = rows.get(0);
  }

  /** Tells a method that ignores its position from a result that really has equal rows. */
  @Override
  public final void probePosition() {
    long farOut = Math.min(reading.tool().maxOffset(), Integer.MAX_VALUE) / 2;
    if (offsetProbed || fetchedTo >= farOut / 2) {
      return;
    }
    offsetProbed = true;
    if (hasRows(() -> fetchFarOut(farOut))) {
      throw PagingFault.offsetIgnored();
    }
  }

  private boolean hasRows(Callable<Batch<R>> probe) {
    try {
      return !drain(probe.call(), 1).isEmpty();
    } catch (Exception refused) {
      // A method that refuses the position has looked at it.
      reading.call().checkRunning();
      return false;
    }
  }

  @Override
  public final boolean hasMore() throws Exception {
    long offset = reading.startOffset() + delivered();
    if (hasBuffered() || (morePromised && delivered() > 0)) {
      return true;
    }
    if (offset >= total.orElse(0)) {
      return hasNext();
    }
    if (delivered() == 0) {
      // The same offset again would be no way to continue.
      throw PagingFault.endsBeforeTotal(offset, total.getAsLong());
    }
    return true;
  }

  @Override
  public final Position position() {
    return new Position.Offset(reading.startOffset() + delivered());
  }
}
