package dev.pagewright.engine.internal.source.cursor;

import java.time.Instant;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What {@code now()} was on a walk's first page, at the end of its cursors, so that every page is
 * of the same rows. It is no secret, and can't be changed, since the cursor is bound to it too.
 */
public final class CursorTime {
  private static final Pattern MARK = Pattern.compile("\\.([0-9a-z]{1,9})$");

  private CursorTime() {}

  /** Returns the end of a cursor; empty if the call has no {@code now()}. */
  static String mark(@Nullable Instant now) {
    return now == null ? "" : "." + Long.toString(now.toEpochMilli(), Character.MAX_RADIX);
  }

  public static Optional<Instant> of(String cursor) {
    return MARK.matcher(cursor)
        .results()
        .map(mark -> Instant.ofEpochMilli(Long.parseLong(mark.group(1), Character.MAX_RADIX)))
        .findAny();
  }

  /** Returns the sealed part. With another end than the expected one, that won't open. */
  static String without(@Nullable Instant now, String cursor) {
    String mark = mark(now);
    return cursor.endsWith(mark) ? cursor.substring(0, cursor.length() - mark.length()) : cursor;
  }
}
