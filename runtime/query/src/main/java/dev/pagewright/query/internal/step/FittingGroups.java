package dev.pagewright.query.internal.step;

import dev.pagewright.query.internal.evaluate.Evaluator;
import dev.pagewright.query.internal.evaluate.RowEvaluators;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.And;
import dev.pagewright.query.internal.row.RowStep;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.row.RunContext;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;

/** The groups that meet {@code having}. */
public final class FittingGroups<R> extends RowStep<R> {
  private final Evaluator<R> condition;
  private final RunContext context;
  private long fitting;

  public FittingGroups(Rows<R> input, List<Expression> conditions, RunContext context) {
    super(input);
    this.condition = new RowEvaluators<>(input.type(), context).of(new And(conditions));
    this.context = context;
  }

  /** Says so if none of so many groups fits. */
  public static void warnOfNone(long groups, RunContext context) {
    if (groups > 0) {
      context.warn("No group meets having, of the " + groups + " that there are.");
    }
  }

  @Override
  public boolean feed(Predicate<R> sink) throws Exception {
    boolean ended =
        input.feed(
            group -> {
              context.checkRunning();
              if (!condition.holds(group)) {
                return true;
              }
              fitting++;
              return sink.test(group);
            });
    if (fitting == 0) {
      warnOfNone(input.total().orElseThrow(), context);
    }
    return ended;
  }

  @Override
  public OptionalLong total() {
    return OptionalLong.of(fitting);
  }
}
