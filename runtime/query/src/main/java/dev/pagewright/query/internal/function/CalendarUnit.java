package dev.pagewright.query.internal.function;

import dev.pagewright.runtime.spi.FieldType;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalUnit;
import java.util.Locale;

/** A unit that times are cut to, and that intervals count. */
public enum CalendarUnit {
  YEAR,
  QUARTER,
  MONTH,
  /** From Monday. */
  WEEK,
  DAY,
  HOUR,
  MINUTE,
  SECOND;

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  public boolean isWholeDays() {
    return compareTo(DAY) <= 0;
  }

  /** Returns the type of {@code field:unit}. */
  public FieldType namedType() {
    return switch (this) {
      case YEAR -> FieldType.YEAR;
      case QUARTER -> FieldType.QUARTER;
      case MONTH -> FieldType.YEAR_MONTH;
      default -> FieldType.DATE;
    };
  }

  public TemporalUnit temporal() {
    return this == QUARTER ? IsoFields.QUARTER_YEARS : ChronoUnit.valueOf(name() + "S");
  }

  /** Returns the unit that a cell falls into, as a cell of the type. */
  public Object cut(Object cell, FieldType type, ZoneId zone) {
    if (!isWholeDays()) {
      return type == FieldType.INSTANT
          ? Moments.instant(cell, zone).atZone(zone).truncatedTo(temporal()).toInstant()
          : Moments.local(cell, zone).truncatedTo(temporal());
    }
    LocalDate day = Moments.day(cell, zone);
    return switch (type) {
      case YEAR -> Year.of(day.getYear());
      case YEAR_MONTH -> YearMonth.of(day.getYear(), day.getMonth());
      case QUARTER -> yearOf(day) + "-Q" + (day.getMonthValue() + 2) / 3;
      default -> firstDay(day);
    };
  }

  /** With four digits, so that quarters sort as text. */
  private static String yearOf(LocalDate day) {
    String text = day.toString();
    return text.substring(0, text.length() - "-MM-DD".length());
  }

  private LocalDate firstDay(LocalDate day) {
    return switch (this) {
      case YEAR -> day.withDayOfYear(1);
      case QUARTER -> LocalDate.of(day.getYear(), day.getMonth().firstMonthOfQuarter(), 1);
      case MONTH -> day.withDayOfMonth(1);
      case WEEK -> day.with(DayOfWeek.MONDAY);
      default -> day;
    };
  }
}
