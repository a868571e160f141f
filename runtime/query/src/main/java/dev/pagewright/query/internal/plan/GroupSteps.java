package dev.pagewright.query.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Figure;
import dev.pagewright.query.internal.expression.Expression.Named;
import dev.pagewright.query.internal.expression.Expression.Over;
import dev.pagewright.query.internal.function.AggregateFunction;
import dev.pagewright.query.internal.function.AggregateFunctions;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.store.Order;
import dev.pagewright.query.internal.store.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Parts expressions over groups into steps: the figures go into the {@link Plan.Aggregate}, and
 * what is computed from them names only its columns.
 */
final class GroupSteps {
  private final Planner rows;
  private final List<Plan.Computed> keys;
  private final Map<Expression, String> labels;
  private final Map<Expression, Expression> given = new HashMap<>();
  private final List<Plan.Computed> measures = new ArrayList<>();
  private final List<Plan.Computed> projected = new ArrayList<>();
  private final WindowColumns windows = new WindowColumns();
  private final List<Expression> conditions = new ArrayList<>();
  private Function<Plan.Aggregate, Plan> filling = groups -> groups;

  /** Takes in {@code labels} what the answer calls a figure, for an error to call it the same. */
  GroupSteps(Planner rows, List<Plan.Computed> keys, Map<Expression, String> labels) {
    this.rows = rows;
    this.keys = List.copyOf(keys);
    this.labels = labels;
    keys.forEach(key -> given.putIfAbsent(rows.using(key.value()), new Named(key.column())));
  }

  void compute(Plan.Computed column) {
    Plan.Computed computed =
        new Plan.Computed(column.column(), column.value().replace(this::columnOf));
    if (windows.areNeededBy(computed.value())) {
      windows.add(computed);
    } else {
      projected.add(computed);
    }
  }

  void require(Expression condition) {
    conditions.add(condition.replace(this::columnOf));
  }

  /** Returns whether a window sees groups that SQL's {@code having} would have kept from it. */
  boolean windowsSeeMoreThanInSql() {
    return conditions.stream().anyMatch(windows::wouldChangeAfter);
  }

  /** Has the empty periods of a time added, as far as the conditions on the rows bound it. */
  void fillGaps(Expression time, List<Expression> onRows) {
    Column first = measure(AggregateFunctions.MIN, time);
    Column last = measure(AggregateFunctions.MAX, time);
    filling = groups -> new Plan.Fill(groups, time, first, last, onRows);
  }

  private Column measure(AggregateFunction function, Expression value) {
    return ((Named) requireNonNull(columnOf(new Figure(function, value, null, value.type()))))
        .column();
  }

  private @Nullable Expression columnOf(Expression part) {
    if (part instanceof Over window) {
      return windows.columnOf(
          window.with(window.parts().stream().map(each -> each.replace(this::columnOf)).toList()),
          labels.getOrDefault(window, "a window"));
    }
    if (part instanceof Figure figure && !given.containsKey(figure)) {
      String label = labels.getOrDefault(rows.using(figure), figure.function().name());
      Expression byRow = FiguresByRow.of(figure, keys, rows::onElements);
      Expression column =
          byRow == null
              ? measure(figure, label)
              : byRow.replace(
                  inner ->
                      inner instanceof Figure outer
                          ? given.computeIfAbsent(outer, unused -> measure(outer, label))
                          : null);
      given.put(figure, column);
    }
    return given.get(part);
  }

  private Expression measure(Figure figure, String label) {
    Column column = Column.computed(label, figure.type());
    measures.add(new Plan.Computed(column, figure));
    return new Named(column);
  }

  Plan over(Table<?> table, List<Order> order) {
    Plan input =
        rows.rows(table, measures.stream().map(measure -> (Figure) measure.value()).toList());
    Plan all =
        filling.apply(
            new Plan.Aggregate(input, keys, measures, Walk.plan(keys, measures, rows::onElements)));
    Plan groups = windows.over(new Plan.Project(all, projected), keys);
    List<Column> byKey = keys.stream().map(Plan.Computed::column).toList();
    boolean isUnique =
        !keys.isEmpty()
            && order.stream()
                .map(Order::name)
                .toList()
                .containsAll(byKey.stream().map(Column::path).toList());
    List<Order> ended = new ArrayList<>(order);
    byKey.forEach(key -> ended.add(Order.byComputed(key, false)));
    return new Plan.Sort(
        conditions.isEmpty() ? groups : new Plan.Filter(groups, conditions),
        ended,
        isUnique ? 0 : order.size());
  }
}
