package dev.pagewright.engine.internal.source.row;

import dev.pagewright.runtime.spi.Field;
import java.time.Duration;
import java.time.MonthDay;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneOffset;

/** What kind of cell a column holds, or an expression gives. */
public enum CellType {
  /** The type of a bare {@code null}, which goes with any other. */
  NULL("null", Field.Type.TEXT),
  BOOLEAN("true or false", Field.Type.BOOLEAN),
  /** A {@code Long}, or past its range a {@code BigInteger}. */
  INTEGER("a whole number", Field.Type.INTEGER),
  /** A {@code BigDecimal}, or a {@code Double} that is not finite. */
  DECIMAL("a number", Field.Type.DECIMAL),
  FLOATING("a number", Field.Type.FLOATING),
  TEXT("text", Field.Type.TEXT),
  DATE("a date", Field.Type.DATE),
  TIME("a time of day", Field.Type.TIME),
  DATE_TIME("a date and time", Field.Type.DATE_TIME),
  INSTANT("an instant", Field.Type.INSTANT),
  /** Text such as {@code 2031-Q1}. */
  QUARTER("a quarter", Field.Type.TEXT),
  UUID("a UUID", java.util.UUID.class),
  DURATION("a duration", Duration.class),
  PERIOD("a period", Period.class),
  YEAR("a year", Year.class),
  YEAR_MONTH("a month", YearMonth.class),
  MONTH_DAY("a day of the year", MonthDay.class),
  OFFSET_TIME("a time with an offset", OffsetTime.class),
  ZONE_OFFSET("a zone offset", ZoneOffset.class),
  /** An object, a map or the like, of which one can only ask whether it is there. */
  COMPOUND("a value with parts", Field.Type.COMPOUND);

  private final String noun;
  private final Field.Type written;
  private final Class<?> valueClass;

  CellType(String noun, Field.Type written) {
    this(noun, written, String.class);
  }

  CellType(String noun, Class<?> valueClass) {
    this(noun, Field.Type.TEXT, valueClass);
  }

  CellType(String noun, Field.Type written, Class<?> valueClass) {
    this.noun = noun;
    this.written = written;
    this.valueClass = valueClass;
  }

  public static CellType of(Field field) {
    for (CellType type : values()) {
      if (type != NULL && type.written == field.type() && type.valueClass == field.valueClass()) {
        return type;
      }
    }
    return COMPOUND;
  }

  /** Returns what a message calls such a value. */
  public String noun() {
    return noun;
  }

  /** Returns the class that a text of this type spells; {@code String} for any other type. */
  public Class<?> valueClass() {
    return valueClass;
  }

  /** Returns a field that holds such cells. */
  public Field fieldNamed(String name) {
    return written == Field.Type.TEXT ? Field.textOf(name, valueClass) : Field.of(name, written);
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
    return this != COMPOUND;
  }

  /** Returns whether one value can be less than another. A month is no set number of days. */
  public boolean isOrdered() {
    return this != COMPOUND && this != BOOLEAN && this != PERIOD && this != ZONE_OFFSET;
  }
}
