package dev.pagewright.engine.internal.filter;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.source.row.RowStep;
import dev.pagewright.engine.internal.source.row.Rows;
import dev.pagewright.query.internal.evaluate.Evaluator;
import dev.pagewright.query.internal.evaluate.RowEvaluators;
import dev.pagewright.query.internal.expression.Expression;
import java.time.ZoneId;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;

/** The rows that meet every condition. */
public final class FilteredRows<R> extends RowStep<R> {
  private final Evaluator<R>[] conditions;
  private final Explanation<R> explanation;
  private final boolean hasAllRows;
  private long matched;
  private boolean wanted = true;
  private boolean ended;

  /**
   * Takes in {@code hasAllRows} whether no source has filtered the input, so that it can be
   * explained.
   */
  public FilteredRows(
      Rows<R> input,
      List<Expression> conditions,
      ZoneId zone,
      Explanation<R> explanation,
      boolean hasAllRows,
      Call call) {
    super(input);
    this.conditions = new RowEvaluators<>(input.type(), zone, call).all(conditions);
    this.explanation = explanation;
    this.hasAllRows = hasAllRows;
  }

  @Override
  public boolean feed(Predicate<R> sink) throws Exception {
    ended =
        input.feed(
            row -> {
              explanation.observe(row, matched == 0);
              if (matches(row)) {
                matched++;
                wanted = wanted && sink.test(row);
              }
              // A full page may still hang on a misreading, which only the other rows can show.
              return wanted || (hasAllRows && explanation.isInDoubt());
            });
    if (ended && hasAllRows) {
      explanation.settle(matched == 0);
    }
    return ended && wanted;
  }

  @Override
  public OptionalLong total() {
    return ended ? OptionalLong.of(matched) : OptionalLong.empty();
  }

  private boolean matches(R row) {
    for (Evaluator<R> condition : conditions) {
      if (!condition.holds(row)) {
        return false;
      }
    }
    return true;
  }
}
