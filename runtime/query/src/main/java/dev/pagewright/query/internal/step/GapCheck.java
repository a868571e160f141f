package dev.pagewright.query.internal.step;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.query.internal.expression.Expression.Named;
import dev.pagewright.query.internal.expression.Expression.Over;
import dev.pagewright.query.internal.expression.WindowSpec;
import dev.pagewright.query.internal.plan.PeriodKey;
import dev.pagewright.query.internal.plan.Plan;
import dev.pagewright.query.internal.row.RunContext;
import dev.pagewright.query.internal.text.Quoting;
import dev.pagewright.query.internal.value.CellText;
import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.runtime.ToolException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Refuses a window that counts groups as if they were periods, where a period has no group. */
final class GapCheck {
  private final List<Plan.Computed> keys;
  private final boolean looksAhead;
  private final RunContext context;

  /** The window's order, as far as it goes by keys; none if a gap does no harm. */
  private final List<Term> terms = new ArrayList<>();

  private record Term(int key, boolean descending, @Nullable PeriodKey period) {}

  /** Takes the keys that are the first cells of a group. */
  GapCheck(Over window, List<Plan.Computed> keys, RunContext context) {
    this.keys = keys;
    this.looksAhead = window.spec().frame().last() > 0;
    this.context = context;
    if (!window.spec().frame().countsGroups()) {
      return;
    }
    List<Named> columns = keys.stream().map(key -> new Named(key.column())).toList();
    // The period before this one is asked for to measure the gap.
    int asked =
        window.spec().kind() == WindowSpec.Kind.NEIGHBOUR
            ? columns.indexOf(window.parts().get(0))
            : -1;
    if (asked >= 0 && PeriodKey.of(keys.get(asked).value()) != null) {
      return;
    }
    for (int i = 0; i < window.order().size(); i++) {
      int key = columns.indexOf(window.order().get(i));
      if (key < 0) {
        return;
      }
      add(key, window.spec().descending().get(i));
    }
    IntStream.range(0, keys.size()).forEach(key -> add(key, false));
  }

  private void add(int key, boolean descending) {
    if (terms.stream().noneMatch(term -> term.key() == key)) {
      terms.add(new Term(key, descending, PeriodKey.of(keys.get(key).value())));
    }
  }

  /** Takes two groups of one partition, of which the second comes next in the window's order. */
  void requireNoneBetween(@Nullable Object[] one, @Nullable Object[] next) {
    PeriodKey turned = null;
    for (Term term : terms) {
      Object from = one[term.key()];
      Object to = next[term.key()];
      PeriodKey period = term.period();
      if (turned == null
          ? Cells.compare(from, to, false) == 0
          : period == null || !period.time().equals(turned.time())) {
        continue;
      } else if (period == null) {
        return;
      } else if (from == null || to == null) {
        warnOfNull(term);
        return;
      }
      if (!period.areNeighbours(
          term.descending() ? to : from,
          term.descending() ? from : to,
          turned == null ? null : turned.unit())) {
        throw gap(term, from, to);
      }
      turned = requireNonNullElse(turned, period);
    }
  }

  private void warnOfNull(Term term) {
    if (looksAhead) {
      context.warn(
          "The group in which %s is null comes last, so lead and frames take it for the next period. To leave it out, add is not null to where."
              .formatted(nameOf(term)));
    }
  }

  private ToolException gap(Term term, Object from, Object to) {
    CellText texts = new CellText();
    return new ToolException(
        ("lag, lead and rows count groups, but %s has a gap between %s and %s, so they would take another period than the one meant."
                + " Send fill_gaps: true, which adds the empty periods of the last date in group_by, and partition by other keys only."
                + " To step over gaps on purpose, order by cast(... as text) for a date, or by ... + 0 for a number.")
            .formatted(nameOf(term), texts.of(from), texts.of(to)));
  }

  private String nameOf(Term term) {
    return Quoting.show(keys.get(term.key()).column().path());
  }
}
