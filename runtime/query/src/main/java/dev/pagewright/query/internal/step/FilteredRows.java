package dev.pagewright.query.internal.step;

import dev.pagewright.query.internal.evaluate.Evaluator;
import dev.pagewright.query.internal.evaluate.RowEvaluators;
import dev.pagewright.query.internal.explain.Explanation;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.row.RowStep;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.row.RunContext;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;

/** The rows that a scan reads, as far as they meet every condition. */
public final class FilteredRows<R> extends RowStep<R> {
  private final Evaluator<R>[] conditions;
  private final Explanation<R> explanation;
  private final boolean hasAllRows;
  private final RunContext context;
  private long read;
  private long matched;
  private boolean wanted = true;
  private boolean ended;

  /**
   * Takes in {@code hasAllRows} whether no store has filtered the input, so that it can be
   * explained.
   */
  public FilteredRows(
      Rows<R> input,
      List<Expression> conditions,
      Explanation<R> explanation,
      boolean hasAllRows,
      RunContext context) {
    super(input);
    this.conditions = new RowEvaluators<>(input.type(), context).all(conditions);
    this.explanation = explanation;
    this.hasAllRows = hasAllRows;
    this.context = context;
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
              context.noteProgress(++read, input, false);
              // A full page may still hang on a misreading, which only the other rows can show.
              return wanted || (hasAllRows && explanation.isInDoubt());
            });
    context.noteProgress(read, input, true);
    if (ended && hasAllRows) {
      explanation.settle(matched == 0);
    }
    return ended && wanted;
  }

  public long read() {
    return read;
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
