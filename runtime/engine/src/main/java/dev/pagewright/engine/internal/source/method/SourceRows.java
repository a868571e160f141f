package dev.pagewright.engine.internal.source.method;

import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.engine.internal.common.call.Reads;
import dev.pagewright.engine.internal.common.memory.BatchMemory;
import dev.pagewright.engine.internal.common.memory.HeapShare;
import dev.pagewright.engine.internal.common.memory.RowWidth;
import dev.pagewright.engine.internal.source.cursor.Position;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.runtime.spi.Query;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The rows of a result from some position on, fetched batch by batch as they are read. */
public abstract class SourceRows<R> implements Rows<R> {
  /** So many rows are asked for without a look at their width. */
  private static final int FEW_ROWS = 100;

  final ReadRequest<R> request;
  final BatchMemory memory;
  final RowIdentity<R> identity;
  final SortGuard<R> sort;
  OptionalLong total = OptionalLong.empty();

  private final long limit;
  private List<? extends R> batch = List.of();
  private @Nullable LoneBatch<R> lone;
  private int batchSize;
  private int index;
  private long delivered;
  private boolean ended;

  SourceRows(ReadRequest<R> request) {
    this.request = request;
    this.memory = new BatchMemory(request.call(), request.width());
    this.limit = request.window().limit();
    this.identity = new RowIdentity<>(request.method());
    this.sort = new SortGuard<>(request.sort(), request.method().type);
  }

  /** Returns the next rows, which may be none, or null once the end is proven. */
  abstract @Nullable List<? extends R> fetch() throws Exception;

  /** Asks the method for its first rows. A method that takes no limit is not asked. */
  abstract Fetched<R> first(int count) throws Exception;

  /** Returns the position after the last row fed. */
  public abstract Position position();

  @Override
  public final Object bookmark() {
    return position();
  }

  /** Returns whether a batch came with the word that it is the last. */
  boolean statesTheEnd() {
    return false;
  }

  /** Asks the method for its first row alone, and returns how many it gave. */
  public final int probeLimit() throws Exception {
    return first(1).rows().size();
  }

  /** Fails if the method does not give the rows that a position stands for. */
  public void probePosition() {}

  /** Returns what the developer could do about a scan that was slow, if it was. */
  public @Nullable String advice() {
    return null;
  }

  @Override
  public final RowType<R> type() {
    return request.type();
  }

  @Override
  public final boolean feed(Predicate<R> sink) throws Exception {
    boolean ended = read(row -> sink.test(row) && delivered < limit);
    if (ended && request.isScan()) {
      close();
      compareWithTotal(delivered);
      if (!statesTheEnd() && (lone == null || !lone.isSameAs(first(batchSize)))) {
        request.call().reads().addSearchForEnd();
      }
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
      if (delivered > 0 && (request.isScan() || hasSmallerBatches())) {
        request.call().finishBatch();
      }
      List<? extends R> fetched = fetch();
      if (fetched == null) {
        ended = true;
      } else {
        for (R row : fetched) {
          sort.check(checked(row));
        }
        if (!fetched.isEmpty()) {
          memory.replace(fetched);
        }
        if (request.isScan()) {
          noteRead(fetched);
        }
        batch = fetched;
      }
    }
    return index < batch.size();
  }

  private void noteRead(List<? extends R> rows) {
    Reads reads = request.call().reads();
    reads.add(survivesDeletes() || rows.stream().limit(1).allMatch(identity::hasUniqueKey));
    // A walk by key leaves a batch's last row for the next, so it has no lone batch.
    boolean isShort = !rows.isEmpty() && rows.size() < batchSize && !survivesDeletes();
    boolean mayBeAll = isShort && reads.count() == 1 && !reads.areInSnapshot() && !statesTheEnd();
    lone = mayBeAll ? new LoneBatch<>(type(), rows) : null;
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
    if (row == null) {
      throw PagingException.nullRow();
    }
    return row;
  }

  @Override
  public boolean hasMore() throws Exception {
    return holdEndToTotal(hasNext());
  }

  @Override
  public @Nullable R following() throws Exception {
    return hasNext() ? batch.get(index) : null;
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
    if (rows > promised && countAgain().orElse(promised) < rows) {
      throw PagingException.surplus(rows, promised);
    }
  }

  private OptionalLong countAgain() throws Exception {
    request.call().checkRunning();
    Query.Counter counter = request.query().counter();
    return counter != null ? OptionalLong.of(counter.count()) : first(1).batch().total();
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
   * Returns {@code more}, and fails if a page ends the result short of a total that still holds.
   */
  final boolean holdEndToTotal(boolean more) throws Exception {
    // After a cursor there is no telling how many rows came before.
    boolean counts =
        request.start() instanceof Position.Offset start && (start.rows() == 0 || delivered > 0);
    long end = request.startOffset() + delivered;
    if (!more && counts && end != total.orElse(end)) {
      close();
      long counted = total.getAsLong();
      long again = countAgain().orElse(counted);
      if (again == end) {
        total = OptionalLong.of(end);
      } else if (again == counted && end < counted) {
        throw PagingException.shortfall(end, counted);
      } else {
        leaveOutTotal(end);
      }
    }
    return more;
  }

  /** Takes how many rows a page has shown there to be. */
  final void leaveOutTotal(long rows) {
    long counted = total.orElseThrow();
    String than = rows > counted ? "more" : "fewer";
    request
        .call()
        .warn(
            "The total is left out: there are " + than + " rows than the " + counted + " counted.");
    total = OptionalLong.empty();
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
  final int wanted(int lookAhead) throws Exception {
    if (batchSize == 0) {
      batchSize = batchSizeThatFits();
    }
    long lacking = Math.min(batchSize, limit - delivered) + lookAhead + request.rowsAroundThePage();
    return (int) Math.max(1, Math.min(batchSize, lacking));
  }

  /**
   * Wide rows come in smaller batches, unless the method ignores how many it is asked for. The size
   * then stays the same for the whole reading, as the guards need.
   */
  private int batchSizeThatFits() throws Exception {
    int asked = usualBatch();
    RowWidth width = request.width();
    boolean fits =
        width.isKnown() ? RowWidth.rowsThatFit(width.bytes(), asked) == asked : asked <= FEW_ROWS;
    int least = fits || asked <= RowWidth.FIRST_ROWS ? asked : smallestBatch(asked);
    if (least == 0) {
      return request.tool().batchSize();
    }
    int size = Math.max(least, RowWidth.rowsThatFit(width.bytes(), asked));
    HeapShare.holdRows(request.call(), HeapShare.Part.FETCH, size * width.bytes());
    return size < asked ? size : request.tool().batchSize();
  }

  /** Measures a few rows, and returns how many it asked for, or 0 if the method ignores that. */
  private int smallestBatch(int asked) throws Exception {
    if (!request.query().takesLimit()) {
      return 0;
    }
    try {
      return measure(RowWidth.FIRST_ROWS);
    } catch (Exception refused) {
      // Either the backend has a least size, or the failure may pass and a usual batch not fit.
      request.call().checkRunning();
      Log.debug("The method of " + request.tool().name() + " refused a probe", refused);
      return asked <= FEW_ROWS ? asked : measure(FEW_ROWS);
    }
  }

  private int measure(int count) throws Exception {
    List<R> rows = first(count).rows();
    memory.replace(rows);
    return rows.size() <= count ? count : 0;
  }

  /** Returns how many rows a batch has if they are narrow. */
  final int usualBatch() {
    return (int) Math.min(request.tool().batchSize(), limit);
  }

  /** Returns whether batches are smaller than usual, so that an empty one proves less. */
  final boolean hasSmallerBatches() {
    return batchSize > 0 && batchSize < usualBatch();
  }

  @Override
  public void close() {}
}
