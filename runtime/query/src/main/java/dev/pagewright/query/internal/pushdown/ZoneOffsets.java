package dev.pagewright.query.internal.pushdown;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Case;
import dev.pagewright.query.internal.expression.Expression.Comparison;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.runtime.spi.FieldType;
import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.ArrayList;
import java.util.List;

/**
 * A zone's offset from UTC as an expression over an instant, so that a database finds its local day
 * with neither zone tables nor rules of its own.
 */
public final class ZoneOffsets {
  // An instant beyond these may get a wrong day, which shows when the groups are merged.
  private static final Instant FIRST = Instant.EPOCH;
  private static final Instant LAST = Instant.parse("2060-01-01T00:00:00Z");

  private ZoneOffsets() {}

  /** Returns the offset in seconds. */
  public static Expression at(Expression instant, ZoneId zone) {
    ZoneRules rules = zone.getRules();
    List<Instant> starts = new ArrayList<>(List.of(FIRST));
    for (ZoneOffsetTransition next = rules.nextTransition(FIRST);
        next != null && next.getInstant().isBefore(LAST);
        next = rules.nextTransition(next.getInstant())) {
      starts.add(next.getInstant());
    }
    return byHalves(instant, starts, rules);
  }

  private static Expression byHalves(Expression instant, List<Instant> starts, ZoneRules rules) {
    if (starts.size() == 1) {
      return new Literal(
          (long) rules.getOffset(starts.get(0)).getTotalSeconds(), FieldType.INTEGER);
    }
    int half = starts.size() / 2;
    return new Case(
        List.of(
            new Comparison(
                Comparison.Operator.LESS,
                instant,
                new Literal(starts.get(half), FieldType.INSTANT))),
        List.of(byHalves(instant, starts.subList(0, half), rules)),
        byHalves(instant, starts.subList(half, starts.size()), rules),
        FieldType.INTEGER);
  }
}
