package dev.pagewright.query.internal.function;

import dev.pagewright.runtime.spi.FieldType;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;

/** One date less another, in days; or one time less another, as a duration. */
public final class DateDifference extends ScalarFunction {
  private final boolean inDays;

  public DateDifference(FieldType operands) {
    super(operands == FieldType.DATE ? "days_between" : "time_between", "later, earlier");
    this.inDays = operands == FieldType.DATE;
  }

  @Override
  public FieldType resultType(List<FieldType> arguments) {
    return inDays ? FieldType.INTEGER : FieldType.DURATION;
  }

  @Override
  public Object apply(Object[] arguments, ZoneId zone) {
    if (inDays) {
      return ((LocalDate) arguments[0]).toEpochDay() - ((LocalDate) arguments[1]).toEpochDay();
    }
    return arguments[0] instanceof LocalDateTime later
        ? Duration.between((LocalDateTime) arguments[1], later)
        : Duration.between(
            Moments.instant(arguments[1], zone), Moments.instant(arguments[0], zone));
  }
}
