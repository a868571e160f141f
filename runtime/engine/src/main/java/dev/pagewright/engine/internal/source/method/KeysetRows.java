package dev.pagewright.engine.internal.source.method;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.source.cursor.Position;
import dev.pagewright.engine.internal.source.method.RowIdentity.Mark;
import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.Key;
import dev.pagewright.runtime.spi.Query;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a method that takes the key of the last row seen. The last row of each batch is left
 * for the next, so that a tie across the break shows within one batch.
 */
final class KeysetRows<R> extends SourceRows<R> {
  private final Query.ByKey<R> method;
  private final long rowsBefore;

  /** The key that the current batch follows. */
  private @Nullable Key after;

  private List<Key> keys = List.of();
  private @Nullable HeldBack heldBack;
  private @Nullable OrderGuard order;
  private @Nullable Mark last;

  /** The key of a row that is left for the next batch, and the query that gave it. */
  private record HeldBack(Key key, @Nullable Key after, int limit) {}

  KeysetRows(ReadRequest<R> request, Query.ByKey<R> method) {
    super(request);
    this.method = method;
    if (request.start() instanceof Position.After start) {
      after = start.key();
      rowsBefore = start.rows();
      requireOrdered(start.key());
    } else {
      rowsBefore = 0;
    }
  }

  @Override
  @Nullable List<R> fetch() throws Exception {
    if (keys.isEmpty()) {
      count();
    } else {
      after = usable(keys.get(keys.size() - 1));
    }
    int limit = wanted(1);
    Fetched<R> fetched = read(after, limit);
    if (fetched.rows().isEmpty() && limit < request.tool().batchSize()) {
      // A method that drops rows may have emptied a small batch.
      limit = request.tool().batchSize();
      fetched = read(after, limit);
    }
    List<Key> fetchedKeys = keysOf(fetched);
    requireDistinct(fetchedKeys);
    requireHeldBackRow(fetchedKeys);
    if (after != null
        && request.query().probe() instanceof Query.ByKey<R> backward
        && new SkippedNulls<>(request, identity, backward).exist(after, fetchedKeys)) {
      throw PagingException.keyIsNull();
    }
    if (fetchedKeys.isEmpty() && hasUnreadRows()) {
      // They may have been added just now.
      fetched = read(after, limit);
      fetchedKeys = keysOf(fetched);
      requireDistinct(fetchedKeys);
      if (fetchedKeys.isEmpty()) {
        throw PagingException.rowsUnreached();
      }
    }
    if (total.isEmpty()) {
      total = fetched.batch().total();
    }
    return fetchedKeys.isEmpty() ? null : accept(fetched.rows(), fetchedKeys, limit);
  }

  private List<R> accept(List<R> fetched, List<Key> fetchedKeys, int limit) {
    int size = fetched.size();
    int kept = size > 1 && !hasNull(fetchedKeys.get(size - 2)) ? size - 1 : size;
    heldBack = kept < size ? new HeldBack(fetchedKeys.get(kept), after, limit) : null;
    keys = fetchedKeys.subList(0, kept);
    keys.forEach(this::requireOrdered);
    if (heldBack != null && !requireNonNull(order).allows(partsOf(heldBack.key()))) {
      throw PagingException.keyOutOfOrder();
    }
    List<R> rows = fetched.subList(0, kept);
    if (!identity.admit(rows, 0)) {
      throw PagingException.keyOutOfOrder();
    }
    last =
        request.query().probe() instanceof Query.ByOffset
            ? identity.mark(rows.get(kept - 1))
            : null;
    return rows;
  }

  private Fetched<R> read(@Nullable Key key, int limit) throws Exception {
    request.call().checkRunning();
    return Fetched.read(method.fetch(key, limit), limit);
  }

  static <R> List<Key> keysOf(Fetched<R> fetched) {
    List<Key> keys = new ArrayList<>(fetched.rows().size());
    for (R row : fetched.rows()) {
      Batch.KeyReader<R> reader =
          requireNonNull(fetched.batch().keys(), "A query by key must give keys");
      keys.add(reader.keyOf(row, keys.size()));
    }
    return keys;
  }

  private void requireDistinct(List<Key> batch) {
    if (after != null && batch.contains(after)) {
      throw PagingException.keyIgnored();
    }
    for (int i = 1; i < batch.size(); i++) {
      if (batch.get(i).equals(batch.get(i - 1))) {
        throw hasNull(batch.get(i)) ? PagingException.keyIsNull() : PagingException.keyRepeats();
      }
    }
  }

  /** The order of a map's entries may differ from one process to the next. */
  private static @Nullable Object[] partsOf(Key key) {
    return key.names().isEmpty() ? key.toArray() : new TreeMap<>(key.toMap()).values().toArray();
  }

  private void requireOrdered(Key key) {
    @Nullable Object[] parts = partsOf(key);
    if (order == null) {
      order = OrderGuard.ofAnyOrder(parts.length);
    }
    if (!order.accepts(parts)) {
      throw PagingException.keyOutOfOrder();
    }
  }

  /** Fails if the row that was held back does not come now, though it still stands where it did. */
  private void requireHeldBackRow(List<Key> batch) throws Exception {
    HeldBack held = heldBack;
    heldBack = null;
    if (held == null || (!batch.isEmpty() && batch.get(0).equals(held.key()))) {
      return;
    }
    List<Key> again = keysOf(read(held.after(), held.limit()));
    boolean isPassedOver =
        batch.isEmpty()
            ? again.contains(held.key())
            : Collections.indexOfSubList(again, List.of(requireNonNull(after), held.key())) >= 0;
    if (isPassedOver) {
      throw hasNull(held.key()) ? PagingException.keyIsNull() : PagingException.keyOutOfOrder();
    }
  }

  private boolean hasUnreadRows() {
    if (!(request.query().probe() instanceof Query.ByOffset<R> byOffset)
        || after == null
        || !countsRows()) {
      return false;
    }
    // A null in a later part of the key loses rows in the middle, where no last row shows it.
    boolean mayLoseAnywhere = request.isScan() && after.toArray().length > 2;
    return new UnreadRows<>(new Probes<>(request, identity, byOffset), identity)
        .exist(rowsBefore + delivered(), last, mayLoseAnywhere);
  }

  /** Returns whether the end is to be checked by offset. */
  private boolean countsRows() {
    return request.query().probe() instanceof Query.ByOffset
        && rowsBefore != Position.After.UNCOUNTED;
  }

  /** To the method a null key means the start, and SQL finds no row after it. */
  private static Key usable(Key key) {
    if (hasNull(key)) {
      throw PagingException.keyIsNull();
    }
    return key;
  }

  static boolean hasNull(Key key) {
    return Arrays.stream(key.toArray()).anyMatch(Objects::isNull);
  }

  @Override
  public boolean hasMore() throws Exception {
    return heldBack != null || super.hasMore();
  }

  @Override
  public Position position() {
    Key key = readOfBatch() == 0 ? requireNonNull(after) : usable(keys.get(readOfBatch() - 1));
    return countsRows()
        ? new Position.After(key, rowsBefore + delivered())
        : new Position.After(key);
  }

  @Override
  boolean survivesDeletes() {
    return true;
  }

  @Override
  Fetched<R> first(int count) throws Exception {
    return read(null, count);
  }
}
