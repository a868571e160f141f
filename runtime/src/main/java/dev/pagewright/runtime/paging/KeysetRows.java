package dev.pagewright.runtime.paging;

import static java.util.Objects.requireNonNull;

import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.Key;
import dev.pagewright.runtime.spi.Query;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rows of a method that takes the key of the last row seen. */
final class KeysetRows<R> extends Rows<R> {
  private final Query.ByKey<R> method;

  /** The key that the current batch follows. */
  private @Nullable Key after;

  private List<Key> keys = List.of();

  KeysetRows(Reading<R> reading, Query.ByKey<R> method) {
    super(reading);
    this.method = method;
    after = reading.start() instanceof Position.After start ? start.key() : null;
  }

  @Override
  @Nullable List<R> fetch() throws Exception {
    if (keys.isEmpty()) {
      count();
    } else {
      after = usable(keys.get(keys.size() - 1));
    }
    int limit = wanted(1);
    Batch<R> batch = method.fetch(after, limit);
    List<R> rows = drain(batch, limit);
    if (total.isEmpty()) {
      total = batch.total();
    }
    if (rows.isEmpty()) {
      return null;
    }
    keys = keysOf(rows, requireNonNull(batch.keys(), "A query by key must give keys"));
    return rows;
  }

  private List<Key> keysOf(List<R> rows, Batch.KeyReader<R> reader) {
    List<Key> read = new ArrayList<>(rows.size());
    for (int i = 0; i < rows.size(); i++) {
      Key key = reader.keyOf(checked(rows.get(i)), i);
      if (key.equals(after)) {
        throw PagingFault.keyIgnored();
      }
      if (i > 0 && key.equals(read.get(i - 1))) {
        throw PagingFault.keyRepeats();
      }
      read.add(key);
    }
    return read;
  }

  /** To the method a null key means the start, and SQL finds no row after it. */
  private static Key usable(Key key) {
    for (Object part : key.toArray()) {
      if (part == null) {
        throw PagingFault.keyIsNull();
      }
    }
    return key;
  }

  @Override
  public Position position() {
    return new Position.After(
        readOfBatch() == 0 ? requireNonNull(after) : usable(keys.get(readOfBatch() - 1)));
  }

  @Override
  boolean survivesDeletes() {
    return true;
  }

  @Override
  public int probeLimit() throws Exception {
    return drain(method.fetch(null, 1), 1).size();
  }
}
