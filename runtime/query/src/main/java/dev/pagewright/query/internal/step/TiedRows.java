package dev.pagewright.query.internal.step;

import static java.util.stream.Collectors.joining;

import dev.pagewright.query.internal.evaluate.Evaluator;
import dev.pagewright.query.internal.evaluate.RowEvaluators;
import dev.pagewright.query.internal.plan.Plan;
import dev.pagewright.query.internal.row.RowStep;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.row.RunContext;
import dev.pagewright.query.internal.row.TupleShape;
import dev.pagewright.query.internal.store.Order;
import dev.pagewright.query.internal.value.Cells;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Says when a limit parts rows that the sort finds equal, since the last is then no winner. */
public final class TiedRows<R> extends RowStep<R> {
  private final List<Order> ranking;
  private final List<Evaluator<R>> columns;
  private final Plan.Limit limit;
  private final RunContext context;
  private long delivered;
  private @Nullable Object @Nullable [] last;

  /** Where the full page ended, which a look at the next row must not move. */
  private @Nullable Object end;

  private TiedRows(Rows<R> page, Plan.Sort sort, Plan.Limit limit, RunContext context) {
    super(page);
    this.ranking = sort.order().stream().limit(sort.mayTie()).toList();
    this.columns =
        ranking.stream()
            .map(Order::value)
            .map(new RowEvaluators<>(page.type(), context)::of)
            .toList();
    this.limit = limit;
    this.context = context;
  }

  /** Takes in {@code page} the rows of that step. */
  public static <R> Rows<R> of(Rows<R> page, Plan.Limit step, RunContext context) {
    return step.input() instanceof Plan.Sort sort && sort.mayTie() > 0
        ? new TiedRows<>(page, sort, step, context)
        : page;
  }

  @Override
  public boolean feed(Predicate<R> sink) throws Exception {
    boolean ended =
        input.feed(
            row -> {
              if (++delivered == limit.count()) {
                last = cellsOf(row);
              }
              return sink.test(row);
            });
    if (last != null && input.hasMore()) {
      end = input.bookmark();
      R next = input.following();
      if (next != null
          && Arrays.equals(last, cellsOf(next), Comparator.nullsLast(Cells::compare))) {
        context.warn(
            (limit.isInSubquery()
                    ? "In a subquery, more %s tie on %s with the last one that its limit keeps. Raise that limit, or add to its order by."
                    : "More %s tie with the last one shown on %s, so it is not ahead of them. Raise limit to see them, or add to sort.")
                .formatted(
                    type() instanceof TupleShape ? "groups" : "rows",
                    ranking.stream().map(Order::name).collect(joining(", "))));
      }
    }
    return ended;
  }

  private @Nullable Object[] cellsOf(R row) {
    @Nullable Object[] cells = new Object[columns.size()];
    Arrays.setAll(cells, i -> columns.get(i).evaluate(row));
    return cells;
  }

  @Override
  public boolean hasMore() throws Exception {
    return end != null || input.hasMore();
  }

  @Override
  public Object bookmark() {
    return end != null ? end : input.bookmark();
  }
}
