package dev.pagewright.query.internal.function;

import dev.pagewright.runtime.spi.FieldType;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A date or time some units later. As in SQL, a month after 31 January is February's last day. */
public final class DateShift extends ScalarFunction {
  private final CalendarUnit unit;

  public DateShift(CalendarUnit unit) {
    super("add_" + unit.word() + "s", "date, count");
    this.unit = unit;
  }

  @Override
  public @Nullable FieldType resultType(List<FieldType> arguments) {
    FieldType moment = arguments.get(0);
    boolean fits = moment.hasDay() && (unit.isWholeDays() || moment != FieldType.DATE);
    return fits && arguments.get(1) == FieldType.INTEGER ? moment : null;
  }

  @Override
  public Object apply(Object[] arguments, ZoneId zone) {
    long count = Numbers.clamped(arguments[1]);
    if (arguments[0] instanceof LocalDate day && unit.isWholeDays()) {
      return day.plus(count, unit.temporal());
    }
    return arguments[0] instanceof LocalDateTime local
        ? local.plus(count, unit.temporal())
        : Moments.instant(arguments[0], zone).atZone(zone).plus(count, unit.temporal()).toInstant();
  }
}
