package dev.pagewright.query.internal.evaluate;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.expression.Expression.Figure;
import dev.pagewright.query.internal.expression.Grain;
import dev.pagewright.query.internal.function.AggregateMemory;
import dev.pagewright.query.internal.function.Percentile;
import dev.pagewright.query.internal.row.Hop;
import dev.pagewright.query.internal.row.RunContext;
import dev.pagewright.query.internal.value.Cells;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells the related rows that a figure has taken already from those that it has not. */
public final class Repeats<R> {
  private final Evaluator<R>[] rows;
  private final Evaluator<R>[] keys;
  private final List<RowEvaluators<R>.ListCursor> lists;
  private final String warning;
  private final RunContext context;
  private boolean hasWarned;

  private Repeats(Grain grain, Figure figure, RowEvaluators<R> evaluators, RunContext context) {
    this.rows = evaluators.all(grain.rows().stream().<Expression>map(FieldValue::new).toList());
    this.keys = evaluators.all(grain.keys().stream().<Expression>map(FieldValue::new).toList());
    this.lists = grain.lists().stream().map(evaluators::cursorOf).toList();
    this.warning = warning(grain, figure);
    this.context = context;
  }

  /** Returns null for a figure that can meet no row twice. */
  public static <R> @Nullable Repeats<R> of(
      Figure figure, RowEvaluators<R> evaluators, RunContext context) {
    Grain grain = Grain.of(figure);
    return grain == null ? null : new Repeats<>(grain, figure, evaluators, context);
  }

  private static String warning(Grain grain, Figure figure) {
    Hop.Last last = requireNonNull(Hop.Last.toward(grain.rows().get(0)));
    Hop repeated = last.hop();
    for (Hop.Last earlier = last; earlier != null; earlier = earlier.previous()) {
      repeated = earlier.hop().isOwnList() ? repeated : earlier.hop();
    }
    String prefix = requireNonNull(last.row().hop()).start().prefix();
    String value =
        !(figure.argument() instanceof FieldValue field)
            ? "..."
            : field.type().isSingleValued() ? prefix + field.column().path() : "1";
    return "%s takes each row of %s once, however many rows lead to it. To take it once for each of those, as a join in SQL would, write %1$s(case when %s then %s end)."
        .formatted(
            figure.function() instanceof Percentile ? "median" : figure.function().name(),
            last.hop().tool(),
            repeated.start().test(),
            value);
  }

  /** Returns whether the related row at hand is not among those seen, and adds it to them. */
  public boolean isNew(R row, Set<Object> seen, AggregateMemory memory) {
    for (Evaluator<R> related : rows) {
      if (related.evaluate(row) == null) {
        return true;
      }
    }
    @Nullable Object[] identity = new Object[keys.length + lists.size()];
    Arrays.setAll(
        identity,
        i ->
            i < keys.length
                ? keys[i].evaluate(row)
                : (Object) (long) lists.get(i - keys.length).place());
    if (seen.add(requireNonNull(Cells.matchableKey(identity)))) {
      memory.addDistinct(requireNonNull(identity[0]));
      return true;
    }
    if (!hasWarned) {
      hasWarned = true;
      context.warn(warning);
    }
    return false;
  }
}
