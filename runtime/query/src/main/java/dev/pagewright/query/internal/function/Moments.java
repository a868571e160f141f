package dev.pagewright.query.internal.function;

import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.runtime.ToolException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.TemporalAccessor;

/** Reads the cells that hold dates and times. An instant is seen in a zone. */
public final class Moments {
  private Moments() {}

  public static LocalDate day(Object cell, ZoneId zone) {
    return cell instanceof LocalDate day ? day : Cells.day(dated(cell), zone);
  }

  /** As in SQL, a day starts at midnight. */
  public static Instant instant(Object cell, ZoneId zone) {
    if (cell instanceof Instant instant) {
      return instant;
    }
    if (cell instanceof LocalDate day) {
      return day.atStartOfDay(zone).toInstant();
    }
    return cell instanceof LocalDateTime local
        ? local.atZone(zone).toInstant()
        : Instant.from((TemporalAccessor) dated(cell));
  }

  static LocalDateTime local(Object cell, ZoneId zone) {
    if (cell instanceof LocalDate day) {
      return day.atStartOfDay();
    }
    return cell instanceof LocalDateTime local
        ? local
        : LocalDateTime.ofInstant(instant(cell, zone), zone);
  }

  /** A {@code java.util.Date} is declared as an instant, but may turn out to be a time of day. */
  private static Object dated(Object cell) {
    if (cell instanceof LocalTime) {
      throw new ToolException(
          "A field is used as a date, but it holds times of day. Give a time, such as 09:30:00.");
    }
    return cell;
  }
}
