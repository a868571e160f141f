package dev.pagewright.query.internal.value;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.TemporalAccessor;
import java.util.Date;

/**
 * A {@code java.util.Date} is an instant, unless it is a {@code java.sql.Date} or {@code Time}.
 * Those stand for a day and for a time of day, which a driver has placed in the JVM's time zone.
 */
public final class LegacyDates {
  /** A day before the first of the common era, so that it is before it in every time zone. */
  private static final long YEAR_ONE = Instant.parse("0000-12-29T00:00:00Z").toEpochMilli();

  private LegacyDates() {}

  public static boolean isLocal(Date date) {
    return date instanceof java.sql.Date || date instanceof java.sql.Time;
  }

  @SuppressWarnings("JavaUtilDate") // Rows may hold them.
  public static TemporalAccessor valueOf(Date date) {
    if (date instanceof java.sql.Date day) {
      // toLocalDate drops the era, and would put PostgreSQL's -infinity in the far future.
      return day.getTime() >= YEAR_ONE
          ? day.toLocalDate()
          : LocalDate.ofInstant(Instant.ofEpochMilli(day.getTime()), ZoneId.systemDefault());
    }
    if (date instanceof java.sql.Time time) {
      // toLocalTime drops the milliseconds.
      return time.toLocalTime().plusNanos(Math.floorMod(time.getTime(), 1000) * 1_000_000L);
    }
    return date.toInstant();
  }
}
