package dev.pagewright.query.internal.step;

import dev.pagewright.query.internal.evaluate.Evaluator;
import dev.pagewright.query.internal.evaluate.RowEvaluators;
import dev.pagewright.query.internal.expression.Expression.Named;
import dev.pagewright.query.internal.function.AggregateMemory;
import dev.pagewright.query.internal.plan.Plan;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.row.RunContext;
import dev.pagewright.query.internal.row.TupleShape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Groups with further columns. */
public final class ProjectedGroups implements Rows<@Nullable Object[]> {

  private final Rows<@Nullable Object[]> input;
  private final List<Plan.Computed> columns;
  private final TupleShape shape;
  private final AggregateMemory memory;
  private final RunContext context;

  public ProjectedGroups(
      Rows<@Nullable Object[]> input,
      Plan.Project step,
      AggregateMemory memory,
      RunContext context) {
    this.input = input;
    this.columns = step.columns();
    this.memory = memory;
    this.context = context;
    List<Column> all = new ArrayList<>(((TupleShape) input.type()).columns());
    columns.forEach(column -> all.add(column.column()));
    this.shape = new TupleShape(all);
  }

  @Override
  public TupleShape type() {
    return shape;
  }

  @Override
  public boolean feed(Predicate<@Nullable Object[]> sink) throws Exception {
    Evaluator<@Nullable Object[]>[] values =
        new RowEvaluators<>(shape, context)
            .all(columns.stream().map(Plan.Computed::value).toList());
    return input.feed(
        cells -> {
          context.checkRunning();
          memory.addPlaces(values.length);
          @Nullable Object[] group = Arrays.copyOf(cells, cells.length + values.length);
          for (int i = 0; i < values.length; i++) {
            Object cell = values[i].evaluate(group);
            group[cells.length + i] = cell;
            memory.addCell(columns.get(i).value() instanceof Named ? null : cell);
          }
          return sink.test(group);
        });
  }

  @Override
  public OptionalLong total() {
    return input.total();
  }

  @Override
  public void close() {
    input.close();
  }
}
