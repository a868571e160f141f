package dev.pagewright.engine.internal.source.method;

import dev.pagewright.runtime.spi.Key;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Recognises the rows of one reading: by their key, as a field such as a signed URL may differ on
 * each read, and by their fields only where there is no key or one batch has it twice.
 */
final class RowIdentity<R> {
  /** Up to twice as many keys are kept, so that a scan of any size takes constant memory. */
  static final int REMEMBERED_KEYS = 10_000;

  private final PagedMethod<R> method;
  private boolean keysAreUnique = true;
  private Set<Object> recent = new HashSet<>();
  private Set<Object> older = Set.of();

  /** What recognises one row without keeping it in memory. */
  record Mark(@Nullable Object key, @Nullable String fields) {}

  RowIdentity(PagedMethod<R> method) {
    this.method = method;
  }

  Mark mark(R row) {
    Object key = keyOf(row);
    return new Mark(key, key != null && keysAreUnique ? null : method.type.toJson(row));
  }

  boolean hasUniqueKey(R row) {
    return keysAreUnique && keyOf(row) != null;
  }

  boolean is(R row, Mark mark) {
    return Objects.equals(mark.key(), keyOf(row))
        && (mark.fields() == null || mark.fields().equals(method.type.toJson(row)));
  }

  boolean startsWith(List<R> rows, Mark mark) {
    return !rows.isEmpty() && is(rows.get(0), mark);
  }

  boolean endsWith(List<R> rows, Mark mark) {
    return !rows.isEmpty() && is(rows.get(rows.size() - 1), mark);
  }

  boolean startAlike(List<R> rows, List<R> others) {
    return !others.isEmpty() && startsWith(rows, mark(others.get(0)));
  }

  /**
   * Remembers a batch, and returns false if it repeats a row of an earlier one.
   *
   * @param overlap how many rows at its start were asked for again on purpose
   */
  boolean admit(List<R> batch, int overlap) {
    Set<Object> keys = new HashSet<>();
    boolean repeats = false;
    for (int i = 0; i < batch.size() && keysAreUnique; i++) {
      Object key = keyOf(batch.get(i));
      if (key != null) {
        keysAreUnique = keys.add(key);
        repeats |= i >= overlap && isRemembered(key);
      }
    }
    if (!keysAreUnique && method.tool.hasEntityRows()) {
      throw PagingException.sameKey(method.tool);
    }
    if (recent.size() >= REMEMBERED_KEYS) {
      older = recent;
      recent = keys;
    } else if (recent.isEmpty()) {
      recent = keys;
    } else {
      recent.addAll(keys);
    }
    return !(repeats && keysAreUnique);
  }

  boolean wasAdmitted(R row) {
    Object key = keyOf(row);
    return key != null && isRemembered(key);
  }

  private boolean isRemembered(Object key) {
    return recent.contains(key) || older.contains(key);
  }

  private @Nullable Object keyOf(R row) {
    Key key = method.type.key(row);
    return key == null ? null : comparable(key);
  }

  /** Returns a comparable value, which keeps a set fast when hash codes collide. */
  static @Nullable Object comparable(Key key) {
    @Nullable Object[] parts = key.toArray();
    if (parts.length == 1 && !(parts[0] instanceof byte[])) {
      return parts[0];
    }
    // The hash code tells apart what prints alike, such as dates a millisecond apart.
    return key.hashCode() + Arrays.deepToString(parts);
  }
}
