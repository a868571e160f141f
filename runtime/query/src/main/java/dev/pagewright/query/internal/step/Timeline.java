package dev.pagewright.query.internal.step;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.evaluate.Evaluator;
import dev.pagewright.query.internal.evaluate.Evaluators;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.And;
import dev.pagewright.query.internal.expression.Expression.Comparison;
import dev.pagewright.query.internal.expression.Expression.In;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.function.CalendarUnit;
import dev.pagewright.query.internal.function.Moments;
import dev.pagewright.query.internal.plan.PeriodKey;
import dev.pagewright.query.internal.row.RunContext;
import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.spi.FieldType;
import java.time.Instant;
import java.time.LocalDate;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The span of a time that is filled: what rows have, out to the bounds that conditions give it. */
final class Timeline {
  /** Seconds of the years 1 and 9999, past which a bound is taken as none. */
  private static final long EARLIEST = LocalDate.of(1, 1, 2).toEpochDay() * 86_400;

  private static final long LATEST = LocalDate.of(9999, 12, 30).toEpochDay() * 86_400;

  /** Periods that come round again, as hours of the day do, never get too many. */
  private static final long MAX_STEPS = 5_000_000;

  private final Expression time;
  private final RunContext context;
  private final ZoneId zone;
  private final Evaluators<Object> overTheTime;

  // In seconds. Each starts past the other end, where it stands for none.
  private long from = Long.MIN_VALUE;
  private long to = Long.MAX_VALUE;
  private long first = Long.MAX_VALUE;
  private long last = Long.MIN_VALUE;

  Timeline(Expression time, List<Expression> conditions, RunContext context) {
    this.time = time;
    this.context = context;
    this.zone = time.type() == FieldType.INSTANT ? context.zone() : ZoneOffset.UTC;
    this.overTheTime =
        new Evaluators<>(context.zone()) {
          @Override
          protected @Nullable Evaluator<Object> input(Expression part) {
            return part.equals(time) ? cell -> cell : null;
          }
        };
    conditions.forEach(this::bound);
    first = from == Long.MIN_VALUE ? first : from;
    last = to == Long.MAX_VALUE ? last : to;
  }

  private void bound(Expression condition) {
    context.checkRunning();
    if (condition instanceof And) {
      condition.parts().forEach(this::bound);
    } else if (condition instanceof In in && risesWithTheTime(in.value())) {
      List<Object> choices =
          in.choices().stream()
              .map(each -> requireNonNull(each.value()))
              .sorted(Cells::compare)
              .toList();
      bound(in.value(), Comparison.Operator.AT_LEAST, choices.get(0));
      bound(in.value(), Comparison.Operator.AT_MOST, choices.get(choices.size() - 1));
    } else if (condition instanceof Comparison test
        && risesWithTheTime(test.left())
        && test.right() instanceof Literal literal
        && literal.value() != null) {
      bound(test.left(), test.operator(), literal.value());
    }
  }

  private boolean risesWithTheTime(Expression value) {
    if (value.equals(time)) {
      return true;
    }
    PeriodKey period = PeriodKey.of(value);
    return period != null && period.cycle() == null && period.time().equals(time);
  }

  private void bound(Expression rising, Comparison.Operator operator, Object limit) {
    int equal = operator.accepts(0) ? 1 : 0;
    if (!operator.accepts(-1)) {
      long start = firstSecond(rising, limit, 1 - equal);
      from = start == EARLIEST ? from : Math.max(from, start);
    }
    if (!operator.accepts(1)) {
      long past = firstSecond(rising, limit, equal);
      to = past == LATEST ? to : Math.min(to, past - 1);
    }
  }

  /** Finds by halves the first second at which a value compares to a limit at least so. */
  private long firstSecond(Expression rising, Object limit, int comparison) {
    Evaluator<Object> value = overTheTime.of(rising);
    long low = EARLIEST;
    long high = LATEST;
    while (low < high) {
      long middle = Math.floorDiv(low + high, 2);
      Object cell = requireNonNull(value.evaluate(cellAt(at(middle))));
      if (Integer.signum(Cells.compare(cell, limit)) >= comparison) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  /** Widens the span to a cell of the time. */
  void include(@Nullable Object cell) {
    if (cell != null) {
      Object dated =
          cell instanceof Year year
              ? year.atDay(1)
              : cell instanceof YearMonth month ? month.atDay(1) : cell;
      long second = Moments.instant(dated, zone).getEpochSecond();
      first = Math.min(first, second);
      last = Math.max(last, second);
    }
  }

  /**
   * Returns each combination that some periods of the time have in the span, and fails past so
   * many.
   */
  Collection<@Nullable Object[]> periods(List<Expression> keys, int most) {
    if (first > last) {
      return List.of();
    }
    // Weeks straddle months and years, so no step is longer than a day.
    CalendarUnit step =
        keys.stream()
            .map(key -> requireNonNull(PeriodKey.of(key)).unit())
            .reduce(CalendarUnit.DAY, (one, other) -> one.compareTo(other) > 0 ? one : other);
    long steps = (last - first) / step.temporal().getDuration().toSeconds() + 1;
    if (first < EARLIEST || last > LATEST || steps > Math.max(MAX_STEPS, most)) {
      throw tooMany();
    }
    Evaluator<Object>[] values = overTheTime.all(keys);
    Map<Object, @Nullable Object[]> periods = new HashMap<>();
    ZonedDateTime start = at(first);
    for (long i = 0; i <= steps + 1; i++) {
      context.checkRunning();
      Object cell = cellAt(at(Math.min(last, start.plus(i, step.temporal()).toEpochSecond())));
      @Nullable Object[] period = new Object[values.length];
      Arrays.setAll(period, key -> values[key].evaluate(cell));
      periods.putIfAbsent(GroupKey.of(period), period);
      if (periods.size() > most) {
        throw tooMany();
      }
    }
    return periods.values();
  }

  private ToolException tooMany() {
    return new ToolException(
        "fill_gaps would cover too many periods: there can be %d groups (--max-groups), in the years 1 to 9999. Give the date nearer bounds in where, or group by fewer or coarser fields."
            .formatted(context.maxGroups()));
  }

  private ZonedDateTime at(long second) {
    return Instant.ofEpochSecond(second).atZone(zone);
  }

  private Object cellAt(ZonedDateTime moment) {
    return switch (time.type()) {
      case DATE -> moment.toLocalDate();
      case DATE_TIME -> moment.toLocalDateTime();
      case YEAR -> Year.from(moment);
      case YEAR_MONTH -> YearMonth.from(moment);
      default -> moment.toInstant();
    };
  }
}
