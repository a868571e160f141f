package dev.pagewright.engine.internal.paging;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.plan.Position;
import dev.pagewright.engine.internal.row.RowType;
import dev.pagewright.runtime.spi.Query;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The rows of a result from some position on, fetched batch by batch as they are read. */
public abstract class SourceRows<R> implements PageRows<R> {
  final ReadRequest<R> request;
  final RowIdentity<R> identity;
  final SortGuard<R> sort;
  OptionalLong total = OptionalLong.empty();

  private final long limit;
  private List<? extends R> batch = List.of();
  private int index;
  private long delivered;
  private boolean ended;

  SourceRows(ReadRequest<R> request) {
    this.request = request;
    this.limit = request.window().limit();
    this.identity = new RowIdentity<>(request.method());
    this.sort = new SortGuard<>(request.sort(), request.method().type);
  }

  /** Returns the next rows, which may be none, or null once the end is proven. */
  abstract @Nullable List<? extends R> fetch() throws Exception;

  /**
   * Asks the method for its first row alone, and returns how many it gave. A method that takes no
   * limit is not asked.
   */
  public abstract int probeLimit() throws Exception;

  /** Fails if the method does not give the rows that a position stands for. */
  public void probePosition() {}

  /** Returns what the developer could do about a scan that was slow, if it was. */
  public @Nullable String advice() {
    return null;
  }

  @Override
  public final RowType<R> type() {
    return request.method().type;
  }

  @Override
  public final boolean feed(Predicate<R> sink) throws Exception {
    boolean ended = read(row -> sink.test(row) && delivered < limit);
    if (ended && request.isScan()) {
      close();
      compareWithTotal(delivered);
      // A stream that is interrupted may end quietly, as if it were complete.
      request.call().checkRunning();
    }
    return ended;
  }

  /** Returns whether a row is ready, after fetching if it must. */
  final boolean hasNext() throws Exception {
    while (index == batch.size() && !ended) {
      request.call().checkRunning();
      // So that two batches of large rows are never in memory together.
      batch = List.of();
      index = 0;
      if (delivered > 0 && request.isScan()) {
        request.call().finishBatch();
      }
      List<? extends R> fetched = fetch();
      if (fetched == null) {
        ended = true;
      } else {
        for (R row : fetched) {
          sort.check(checked(row));
        }
        batch = fetched;
      }
    }
    return index < batch.size();
  }

  private R next() {
    return deliver(batch.get(index++));
  }

  final R deliver(@Nullable R row) {
    delivered++;
    return checked(row);
  }

  /** Delivers rows while they are wanted, and returns whether they ended first. */
  boolean read(Predicate<R> sink) throws Exception {
    while (hasNext()) {
      if (!sink.test(next())) {
        return false;
      }
    }
    return true;
  }

  final R checked(@Nullable R row) {
    request.call().checkRunning();
    return requireNonNull(row, Fetched.NULL_ROW);
  }

  @Override
  public boolean hasMore() throws Exception {
    return warnIfEndIsNotTotal(hasNext());
  }

  @Override
  public final OptionalLong total() {
    return total;
  }

  /** Fails if there is a sign that a scan has missed rows. */
  private void compareWithTotal(long rows) throws Exception {
    long promised = total.orElse(rows);
    if (rows < promised && !wereDeleted(rows)) {
      throw PagingException.shortfall(rows, promised);
    }
    if (rows > promised) {
      request
          .call()
          .warn(
              "Read "
                  + rows
                  + " rows, more than the total of "
                  + promised
                  + ": rows were added meanwhile, or the total is wrong.");
    }
  }

  /** Returns whether a second count shows that nothing but deleted rows is missing. */
  private boolean wereDeleted(long rows) throws Exception {
    Query.Counter counter = request.query().counter();
    return survivesDeletes() && counter != null && counter.count() <= rows;
  }

  /** Returns whether deleting a row that was read makes a scan skip no other, as offsets would. */
  boolean survivesDeletes() {
    return false;
  }

  /**
   * Returns {@code more}, after a warning if this page ends the result somewhere else than its
   * total.
   */
  final boolean warnIfEndIsNotTotal(boolean more) {
    // After a cursor there is no telling how many rows came before.
    boolean counts =
        request.start() instanceof Position.Offset start && (start.rows() == 0 || delivered > 0);
    long end = request.startOffset() + delivered;
    if (!more && counts && end != total.orElse(end)) {
      request
          .call()
          .warn("The rows end after " + end + ", though " + total.getAsLong() + " were counted.");
    }
    return more;
  }

  /** Asks {@code countWith}, if the tool has it. */
  final void count() throws Exception {
    Query.Counter counter = request.query().counter();
    if (counter != null) {
      total = OptionalLong.of(counter.count());
    }
  }

  final long delivered() {
    return delivered;
  }

  /** Returns how many rows of the current batch were read. */
  final int readOfBatch() {
    return index;
  }

  final boolean hasBuffered() {
    return index < batch.size();
  }

  /** Returns how many rows to ask for: what the page still lacks, and some to look ahead. */
  final int wanted(int lookAhead) {
    int batchSize = request.tool().batchSize();
    long lacking = Math.min(batchSize, limit - delivered) + lookAhead;
    return (int) Math.max(1, Math.min(batchSize, lacking));
  }

  @Override
  public void close() {}
}
