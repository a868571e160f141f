package dev.pagewright.query.internal.plan;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.DateCut;
import dev.pagewright.query.internal.expression.Expression.FunctionCall;
import dev.pagewright.query.internal.function.CalendarUnit;
import java.time.temporal.Temporal;
import org.jspecify.annotations.Nullable;

/**
 * A key of groups that is a period of time, such as {@code issued_on:month} or {@code
 * hour(paid_at)}. Any date is a day.
 *
 * @param time the value of a row that falls into the period
 * @param cycle null unless its values come round again
 */
public record PeriodKey(Expression time, CalendarUnit unit, @Nullable Cycle cycle) {
  /** Numbers that start again in each larger unit, after {@code last} at the earliest. */
  public record Cycle(CalendarUnit within, long first, long last) {}

  /** Returns null if a key is no period. */
  public static @Nullable PeriodKey of(Expression key) {
    if (key instanceof DateCut cut) {
      return new PeriodKey(timeIn(cut), cut.unit(), null);
    }
    return switch (key.type()) {
      case DATE -> new PeriodKey(key, CalendarUnit.DAY, null);
      case YEAR_MONTH -> new PeriodKey(key, CalendarUnit.MONTH, null);
      case YEAR -> new PeriodKey(key, CalendarUnit.YEAR, null);
      default ->
          key instanceof FunctionCall call && call.parts().get(0).type().hasDay()
              ? part(call)
              : null;
    };
  }

  private static @Nullable PeriodKey part(FunctionCall call) {
    Expression time = timeIn(call);
    return switch (call.function().name()) {
      case "year", "isoyear" -> new PeriodKey(time, CalendarUnit.YEAR, null);
      case "quarter" ->
          new PeriodKey(time, CalendarUnit.QUARTER, new Cycle(CalendarUnit.YEAR, 1, 4));
      case "month" -> new PeriodKey(time, CalendarUnit.MONTH, new Cycle(CalendarUnit.YEAR, 1, 12));
      case "week" -> new PeriodKey(time, CalendarUnit.WEEK, new Cycle(CalendarUnit.YEAR, 1, 52));
      case "doy" -> new PeriodKey(time, CalendarUnit.DAY, new Cycle(CalendarUnit.YEAR, 1, 365));
      case "day" -> new PeriodKey(time, CalendarUnit.DAY, new Cycle(CalendarUnit.MONTH, 1, 28));
      case "isodow" -> new PeriodKey(time, CalendarUnit.DAY, new Cycle(CalendarUnit.WEEK, 1, 7));
      case "dow" -> new PeriodKey(time, CalendarUnit.DAY, new Cycle(CalendarUnit.WEEK, 0, 6));
      case "hour" -> new PeriodKey(time, CalendarUnit.HOUR, new Cycle(CalendarUnit.DAY, 0, 23));
      case "minute" ->
          new PeriodKey(time, CalendarUnit.MINUTE, new Cycle(CalendarUnit.HOUR, 0, 59));
      default -> null;
    };
  }

  private static Expression timeIn(Expression period) {
    Expression time = period.parts().get(0);
    return time instanceof DateCut cut && cut.unit() == CalendarUnit.DAY ? cut.value() : time;
  }

  /**
   * Returns whether no period lies between two of its cells.
   *
   * @param turned the unit of an earlier term of the order that has moved on between them, if any
   */
  public boolean areNeighbours(Object earlier, Object later, @Nullable CalendarUnit turned) {
    if (cycle != null && turned != null) {
      boolean startsAgain = (Long) earlier >= cycle.last() && (Long) later == cycle.first();
      if (startsAgain || turned == cycle.within()) {
        return startsAgain;
      }
    }
    long apart =
        earlier instanceof Temporal start
            ? unit.temporal().between(start, (Temporal) later)
            : ordinal(later) - ordinal(earlier);
    return Math.abs(apart) <= 1;
  }

  private static long ordinal(Object cell) {
    if (cell instanceof String quarter) {
      int mark = quarter.lastIndexOf("-Q");
      return 4 * Long.parseLong(quarter.substring(0, mark))
          + Long.parseLong(quarter.substring(mark + 2));
    }
    return (Long) cell;
  }
}
