package dev.pagewright.runtime.paging;

import static java.util.Objects.requireNonNull;

import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.Query;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The rows of a result from some position on, fetched batch by batch as they are read. */
public abstract class Rows<R> implements AutoCloseable {
  final Reading<R> reading;
  OptionalLong total = OptionalLong.empty();

  private List<? extends R> batch = List.of();
  private int index;
  private long delivered;
  private boolean ended;

  Rows(Reading<R> reading) {
    this.reading = reading;
  }

  /** Returns the next rows, which may be none, or null once the end is proven. */
  abstract @Nullable List<? extends R> fetch() throws Exception;

  /**
   * Asks the method for its first row alone, and returns how many it gave. A method that takes no
   * limit is not asked.
   */
  public abstract int probeLimit() throws Exception;

  /** Fails if the method has rows at a position where it can't have any. */
  public void probePosition() {}

  /** Returns the position after the last row read. */
  public abstract Position position();

  /** Returns whether a row is ready, after fetching if it must. */
  public final boolean hasNext() throws Exception {
    while (index == batch.size() && !ended) {
      reading.call().checkRunning();
      List<? extends R> fetched = fetch();
      if (fetched == null) {
        ended = true;
      } else {
        batch = fetched;
        index = 0;
      }
    }
    return index < batch.size();
  }

  public final R next() {
    delivered++;
    return checked(batch.get(index++));
  }

  final R checked(@Nullable R row) {
    reading.call().checkRunning();
    return requireNonNull(row, "The tool's method returned a null row");
  }

  /** Returns whether another page follows. It fetches only if nothing else can tell. */
  public boolean hasMore() throws Exception {
    return warnIfEndIsNotTotal(hasNext());
  }

  /** Returns the number of rows in the whole result, if it is known so far. */
  public final OptionalLong total() {
    return total;
  }

  /** Reads every row, and fails if there is a sign that some are missing. */
  public void scan(Consumer<R> consumer) throws Exception {
    while (hasNext()) {
      consumer.accept(next());
    }
    compareWithTotal(delivered);
  }

  final void compareWithTotal(long rows) throws Exception {
    long promised = total.orElse(rows);
    if (rows < promised && !wereDeleted(rows)) {
      throw PagingFault.shortfall(rows, promised);
    }
    if (rows > promised) {
      reading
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
    Query.Counter counter = reading.query().counter();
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
        reading.start() instanceof Position.Offset start && (start.rows() == 0 || delivered > 0);
    long end = reading.startOffset() + delivered;
    if (!more && counts && end != total.orElse(end)) {
      reading
          .call()
          .warn("The rows end after " + end + ", though " + total.getAsLong() + " were counted.");
    }
    return more;
  }

  /** Asks {@code countWith}, if the tool has it. */
  final void count() throws Exception {
    Query.Counter counter = reading.query().counter();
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
    int batchSize = reading.tool().batchSize();
    long lacking = reading.pageSize() - delivered + lookAhead;
    return reading.isScan() ? batchSize : (int) Math.max(1, Math.min(batchSize, lacking));
  }

  /** Reads and closes a batch. Of a lazy one it reads no more than shows that it is too long. */
  @SuppressWarnings("try") // The resource is there only to be closed.
  static <R> List<R> drain(Batch<R> batch, int asked) throws Exception {
    try (AutoCloseable resource = batch.resource()) {
      Collection<? extends R> rows = batch.collection();
      return new ArrayList<>(rows != null ? rows : batch.stream().limit(asked + 1L).toList());
    }
  }

  @Override
  public void close() {}
}
