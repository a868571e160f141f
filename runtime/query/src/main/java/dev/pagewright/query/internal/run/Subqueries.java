package dev.pagewright.query.internal.run;

import dev.pagewright.query.internal.evaluate.Evaluator;
import dev.pagewright.query.internal.evaluate.RowEvaluators;
import dev.pagewright.query.internal.function.AggregateMemory;
import dev.pagewright.query.internal.function.Moments;
import dev.pagewright.query.internal.plan.Plan;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.row.RunContext;
import dev.pagewright.query.internal.text.Quoting;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.spi.FieldType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs a subquery, and gives it its values. */
final class Subqueries {
  private Subqueries() {}

  static void run(Plan.Subplan subplan, RunContext context) throws Exception {
    List<@Nullable Object> values = new ArrayList<>();
    subplan
        .plan()
        .scan()
        .table()
        .read(
            () -> {
              values.clear();
              try (Result<?> rows = Result.of(subplan.plan(), context)) {
                collect(rows, subplan, values, context);
              }
            });
    if (subplan.isOneValue() && values.size() > 1) {
      throw new ToolException(
          "The subquery "
              + Quoting.show(subplan.values().text())
              + " gives more than one row. For any of them write in (select ...); for one, use a figure such as max, or order by with limit 1.");
    }
    if (!subplan.isOneValue() && values.contains(null)) {
      context.warn(
          "A subquery gives null among its values. As in SQL, not in then keeps no row; to leave it out, add where ... is not null to the subquery.");
    }
    subplan.values().found(values);
  }

  private static <R> void collect(
      Rows<R> rows, Plan.Subplan subplan, List<@Nullable Object> values, RunContext context)
      throws Exception {
    Evaluator<R> value = new RowEvaluators<>(rows.type(), context).of(subplan.value());
    rows.feed(
        row -> {
          Object cell = value.evaluate(row);
          if (!context.holdRelated(2 * AggregateMemory.sizeOf(cell))) {
            throw new ToolException(
                "Beside the application and its other calls, the server's "
                    + context.heap()
                    + " has no memory for the values of a subquery. Narrow it with where.");
          }
          values.add(
              cell != null && subplan.value().type() == FieldType.INSTANT
                  ? Moments.instant(cell, context.zone())
                  : cell);
          return !subplan.isOneValue() || values.size() < 2;
        });
  }
}
