package dev.pagewright.query.internal.run;

import dev.pagewright.query.internal.evaluate.Evaluator;
import dev.pagewright.query.internal.evaluate.RowEvaluators;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.plan.Plan;
import dev.pagewright.query.internal.row.RowStep;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.row.RunContext;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The rows of a plan. Nothing is fetched until they are fed, but for the groups of a database. */
public final class Result<R> extends RowStep<R> {
  private final OpenScan<?> scan;

  /**
   * What the groups of a finished result were made of.
   *
   * @param isGroupedInDatabase null if the rows are in no database
   */
  public record Basis(long rowsScanned, long rowsMatched, @Nullable Boolean isGroupedInDatabase) {}

  private Result(Rows<R> rows, OpenScan<?> scan) {
    super(rows);
    this.scan = scan;
  }

  /** Sets up a plan from its scan upward. The caller closes the result. */
  public static Result<?> of(Plan plan, RunContext context) throws Exception {
    if (!(plan instanceof Plan.With with)) {
      return of(plan, null, context);
    }
    for (Plan.Subplan subplan : with.subplans()) {
      Subqueries.run(subplan, context);
    }
    return of(with.input(), null, context);
  }

  static Result<?> of(Plan plan, OpenScan.@Nullable Wanted wanted, RunContext context)
      throws Exception {
    Plan.Scan leaf = plan.scan();
    OpenScan<?> scan = new OpenScan<>(leaf.table(), leaf.asked(), wanted, context);
    try {
      return new Result<>(stageOf(plan, null, scan).rows(), scan);
    } catch (Exception | Error e) {
      scan.close();
      throw e;
    }
  }

  static Stage<?> stageOf(Plan plan, Plan.@Nullable Limit above, OpenScan<?> scan)
      throws Exception {
    if (plan instanceof Plan.Limit step) {
      return stageOf(step.input(), step, scan).limit(step);
    } else if (plan instanceof Plan.Sort step) {
      return stageOf(step.input(), null, scan).sort(step, above);
    } else if (plan instanceof Plan.Scan) {
      return new InStore<>(scan);
    } else if (plan instanceof Plan.Join step) {
      return stageOf(step.input(), null, scan).join(step);
    } else if (plan instanceof Plan.Filter step) {
      return stageOf(step.input(), null, scan).filter(step);
    } else if (plan instanceof Plan.Project step) {
      return stageOf(step.input(), null, scan).project(step);
    } else if (plan instanceof Plan.AcrossGroups step) {
      return stageOf(step.input(), null, scan).across(step);
    }
    Plan.Aggregate step = (Plan.Aggregate) plan;
    return stageOf(step.input(), null, scan).aggregate(step);
  }

  @Override
  public boolean feed(Predicate<R> sink) throws Exception {
    boolean ended = input.feed(sink);
    scan.settle();
    return ended;
  }

  /** Returns a reader of any value of its rows. Ask for each before they are fed. */
  public Evaluator<R> evaluatorOf(Expression value) {
    return new RowEvaluators<>(type(), scan.context).of(value);
  }

  public Basis basis() {
    return scan.basis();
  }

  @Override
  public boolean isKnownToExceed(long rows) throws Exception {
    return input.isKnownToExceed(rows);
  }

  @Override
  public void close() {
    scan.close();
  }
}
