package dev.pagewright.runtime.spi;

import java.time.Duration;
import java.time.MonthDay;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * What a field holds, or an expression gives. It decides how values are compared, grouped and added
 * up. Stored cursors depend on these names.
 */
public enum FieldType {
  /** The type of a bare {@code null}, which goes with any other. */
  NULL("null", String.class),
  BOOLEAN("true or false", null),
  /** A {@code Long}, or past its range a {@code BigInteger}. */
  INTEGER("a whole number", null),
  /** A {@code BigDecimal}, or a {@code Double} that is not finite. */
  DECIMAL("a number", null),
  FLOATING("a number", null),
  TEXT("text", String.class),
  DATE("a date", null),
  TIME("a time of day", null),
  DATE_TIME("a date and time", null),
  /** Also the day or the time of day that a {@code java.util.Date} may turn out to stand for. */
  INSTANT("an instant", null),
  /** Text such as {@code 2031-Q1}. */
  QUARTER("a quarter", String.class),
  UUID("a UUID", java.util.UUID.class),
  DURATION("a duration", Duration.class),
  PERIOD("a period", Period.class),
  YEAR("a year", Year.class),
  YEAR_MONTH("a month", YearMonth.class),
  MONTH_DAY("a day of the year", MonthDay.class),
  OFFSET_TIME("a time with an offset", OffsetTime.class),
  ZONE_OFFSET("a zone offset", ZoneOffset.class),
  /** A nested object, into which dotted paths reach. */
  OBJECT("a value with parts", null),
  /** A list, a map, bytes, or a value of unknown shape. */
  COMPOUND("a value with parts", null);

  private final String noun;
  private final @Nullable Class<?> spelled;

  FieldType(String noun, @Nullable Class<?> spelled) {
    this.noun = noun;
    this.spelled = spelled;
  }

  /** Returns what a message calls such a value. */
  public String noun() {
    return noun;
  }

  /** Returns the class that such a value spells, if it is written as text; otherwise null. */
  public @Nullable Class<?> spelled() {
    return spelled;
  }

  public boolean isWrittenAsText() {
    return spelled != null;
  }

  public boolean isNumber() {
    return this == INTEGER || this == DECIMAL || this == FLOATING;
  }

  /** Returns whether such a value falls on a day. */
  public boolean hasDay() {
    return this == DATE || this == DATE_TIME || this == INSTANT;
  }

  /** Returns whether such values can be compared and grouped by. */
  public boolean isSingleValued() {
    return this != OBJECT && this != COMPOUND;
  }

  /** Returns whether one value can be less than another. A month is no set number of days. */
  public boolean isOrdered() {
    return isSingleValued() && this != BOOLEAN && this != PERIOD && this != ZONE_OFFSET;
  }
}
