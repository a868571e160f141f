package dev.pagewright.engine.internal.source.method;

import dev.pagewright.engine.internal.source.method.RowIdentity.Mark;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks by offset for rows that a walk by key could not reach, as SQL skips a null in the key. */
final class UnreadRows<R> {
  private final Probes<R> byOffset;
  private final RowIdentity<R> identity;

  UnreadRows(Probes<R> byOffset, RowIdentity<R> identity) {
    this.byOffset = byOffset;
    this.identity = identity;
  }

  /**
   * Returns whether the result has more than the rows that were read, other than new ones behind
   * the walk.
   *
   * @param last the last row read, if this call read any
   * @param anywhere whether unread rows may stand before the last one too
   */
  boolean exist(long read, @Nullable Mark last, boolean anywhere) {
    List<R> surplus = byOffset.rowAt(read);
    if (surplus.isEmpty() || !byOffset.farOut(read).isEmpty()) {
      // A method that has rows at any offset knows only keys.
      return false;
    }
    if (anywhere) {
      return true;
    }
    R end = lastRow(read, surplus.get(0));
    return !identity.wasAdmitted(end) && (last == null || !identity.is(end, last));
  }

  /** Finds the result's last row from a known one, by steps that double and then halve. */
  private R lastRow(long offset, R row) {
    boolean overshot = false;
    for (long step = 1; step > 0; step = overshot ? step / 2 : step * 2) {
      List<R> found = byOffset.rowAt(offset + step);
      overshot |= found.isEmpty();
      if (!found.isEmpty()) {
        offset += step;
        row = found.get(0);
      }
    }
    return row;
  }
}
