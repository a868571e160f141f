package dev.pagewright.engine.internal.source.cursor;

import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.runtime.spi.Key;
import org.jspecify.annotations.Nullable;

/** A place in a result, from which reading can go on. */
public sealed interface Position {
  /** The start of any result. */
  Position START = new Offset(0);

  /** After this many rows. */
  record Offset(long rows) implements Position {}

  /**
   * After the row with this key.
   *
   * @param rows how many rows the walk has given, or {@link #UNCOUNTED}
   */
  record After(Key key, long rows) implements Position {
    public static final long UNCOUNTED = -1;

    public After(Key key) {
      this(key, UNCOUNTED);
    }
  }

  /**
   * At a backend's token, or within the batch that it stands for.
   *
   * @param token null for the first batch
   * @param skip how many rows of that batch were already read
   * @param size the limit of every fetch of the walk, or 0 before the first
   */
  record Token(@Nullable String token, int skip, int size) implements Position {}

  /** Returns the place after the last of these rows that was fed. */
  static Position after(Rows<?> rows) {
    Object mark = rows.bookmark();
    return mark instanceof Position own ? own : new Offset((Long) mark);
  }
}
