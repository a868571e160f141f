package dev.pagewright.query.internal.function;

import dev.pagewright.runtime.spi.FieldType;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.ChronoField;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalField;
import java.time.temporal.WeekFields;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One number out of a date or a time, as {@code year(x)} and {@code extract} give it. */
final class DatePart extends ScalarFunction {
  static final List<ScalarFunction> ALL =
      List.of(
          new DatePart("year", ChronoField.YEAR),
          new DatePart("quarter", IsoFields.QUARTER_OF_YEAR),
          new DatePart("month", ChronoField.MONTH_OF_YEAR),
          new DatePart("week", IsoFields.WEEK_OF_WEEK_BASED_YEAR),
          new DatePart("day", ChronoField.DAY_OF_MONTH),
          new DatePart("isodow", ChronoField.DAY_OF_WEEK),
          new DatePart("dow", WeekFields.SUNDAY_START.dayOfWeek(), -1),
          new DatePart("doy", ChronoField.DAY_OF_YEAR),
          new DatePart("isoyear", IsoFields.WEEK_BASED_YEAR),
          new DatePart("hour", ChronoField.HOUR_OF_DAY),
          new DatePart("minute", ChronoField.MINUTE_OF_HOUR),
          new Epoch());

  private final TemporalField field;
  private final int shift;

  private DatePart(String name, TemporalField field) {
    this(name, field, 0);
  }

  private DatePart(String name, TemporalField field, int shift) {
    super(name, field.isDateBased() ? "date" : "time");
    this.field = field;
    this.shift = shift;
  }

  @Override
  public @Nullable FieldType resultType(List<FieldType> arguments) {
    return are(arguments, FieldType.INSTANT)
            || are(arguments, FieldType.DATE_TIME)
            || are(arguments, field.isDateBased() ? FieldType.DATE : FieldType.TIME)
        ? FieldType.INTEGER
        : null;
  }

  @Override
  public Object apply(Object[] arguments, ZoneId zone) {
    Object cell = arguments[0];
    if (field.isDateBased()) {
      return Moments.day(cell, zone).getLong(field) + shift;
    }
    return cell instanceof LocalTime time
        ? time.getLong(field)
        : Moments.local(cell, zone).getLong(field);
  }
}
