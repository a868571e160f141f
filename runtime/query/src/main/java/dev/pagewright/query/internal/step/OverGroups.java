package dev.pagewright.query.internal.step;

import dev.pagewright.query.internal.evaluate.Evaluator;
import dev.pagewright.query.internal.evaluate.RowEvaluators;
import dev.pagewright.query.internal.expression.Expression.Named;
import dev.pagewright.query.internal.expression.Expression.Over;
import dev.pagewright.query.internal.function.AggregateMemory;
import dev.pagewright.query.internal.plan.Plan;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.row.RunContext;
import dev.pagewright.query.internal.row.TupleShape;
import dev.pagewright.query.internal.value.Cells;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Groups with further columns, whose values depend on other groups. It keeps them all. */
public final class OverGroups implements Rows<@Nullable Object[]> {
  private static final @Nullable Object[] RELEASED = {};

  private final Rows<@Nullable Object[]> input;
  private final Plan.Over step;
  private final TupleShape shape;
  private final AggregateMemory memory;
  private final RunContext context;
  private final List<@Nullable Object[]> groups = new ArrayList<>();

  public OverGroups(
      Rows<@Nullable Object[]> input, Plan.Over step, AggregateMemory memory, RunContext context) {
    this.input = input;
    this.step = step;
    this.memory = memory;
    this.context = context;
    List<Column> all = new ArrayList<>(((TupleShape) input.type()).columns());
    step.columns().forEach(column -> all.add(column.column()));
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
          memory.addPlaces(step.columns().size());
          return groups.add(Arrays.copyOf(cells, shape.columns().size()));
        });
    // Each window's own sort is stable, so that its ties go by the keys.
    int keys = step.keys().size();
    Comparator<@Nullable Object> nullsLast = Comparator.nullsLast(Cells::compare);
    groups.sort(
        (one, other) -> {
          context.checkRunning();
          return Arrays.compare(one, 0, keys, other, 0, keys, nullsLast);
        });
    step.columns().forEach(this::compute);
    for (int i = 0; i < groups.size(); i++) {
      if (!sink.test(groups.set(i, RELEASED))) {
        return false;
      }
    }
    return true;
  }

  private void compute(Plan.Computed column) {
    if (column.value() instanceof Over window) {
      new WindowValues(window, column.column(), shape, memory, context)
          .writeInto(groups, new GapCheck(window, step.keys(), context));
      return;
    }
    int place = shape.placeOf(column.column());
    Evaluator<@Nullable Object[]> value = new RowEvaluators<>(shape, context).of(column.value());
    for (@Nullable Object[] group : groups) {
      context.checkRunning();
      group[place] = value.evaluate(group);
      memory.addCell(column.value() instanceof Named ? null : group[place]);
    }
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
