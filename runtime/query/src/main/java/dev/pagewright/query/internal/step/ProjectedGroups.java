package dev.pagewright.query.internal.step;

import dev.pagewright.query.internal.evaluate.Evaluator;
import dev.pagewright.query.internal.evaluate.RowEvaluators;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Figure;
import dev.pagewright.query.internal.expression.Expression.Named;
import dev.pagewright.query.internal.expression.Expression.Total;
import dev.pagewright.query.internal.function.Accumulator;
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
  private static final @Nullable Object[] RELEASED = {};

  private final Rows<@Nullable Object[]> input;
  private final List<Plan.Computed> columns;
  private final TupleShape shape;
  private final AggregateMemory memory;
  private final RunContext context;
  private final List<@Nullable Object[]> groups = new ArrayList<>();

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
    input.feed(
        cells -> {
          memory.addPlaces(columns.size());
          return groups.add(Arrays.copyOf(cells, shape.columns().size()));
        });
    // Column by column, as over () needs the earlier ones of every group.
    columns.forEach(this::compute);
    for (int i = 0; i < groups.size(); i++) {
      if (!sink.test(groups.set(i, RELEASED))) {
        return false;
      }
    }
    return true;
  }

  private void compute(Plan.Computed column) {
    int place = shape.placeOf(column.column());
    Evaluator<@Nullable Object[]> value = evaluatorOf(column.value());
    for (@Nullable Object[] group : groups) {
      context.checkRunning();
      group[place] = value.evaluate(group);
      memory.addCell(column.value() instanceof Named ? null : group[place]);
    }
  }

  private Evaluator<@Nullable Object[]> evaluatorOf(Expression value) {
    return new RowEvaluators<>(shape, context) {
      @Override
      protected @Nullable Evaluator<@Nullable Object[]> input(Expression part) {
        if (!(part instanceof Total overAll)) {
          return super.input(part);
        }
        Object total = totalOf(overAll.overGroups());
        return group -> total;
      }
    }.of(value);
  }

  private @Nullable Object totalOf(Figure figure) {
    Evaluator<@Nullable Object[]> argument = evaluatorOf(figure.argument());
    Expression condition = figure.filter();
    Evaluator<@Nullable Object[]> filter =
        condition == null ? group -> true : evaluatorOf(condition);
    Accumulator total =
        figure
            .function()
            .start(figure.function().name() + " over ()", figure.argument().type(), memory);
    for (@Nullable Object[] group : groups) {
      context.checkRunning();
      Object cell = filter.holds(group) ? argument.evaluate(group) : null;
      if (cell != null) {
        total.add(cell);
      }
    }
    return total.result();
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
