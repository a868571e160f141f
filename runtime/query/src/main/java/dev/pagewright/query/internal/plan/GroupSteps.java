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
  private final List<Plan.Computed> keys;
  private final Map<Expression, String> labels;
  private final Map<Expression, Named> given = new HashMap<>();
  private final List<Plan.Computed> measures = new ArrayList<>();
  private final List<Plan.Computed> projected = new ArrayList<>();
  private final WindowColumns windows = new WindowColumns();
  private final List<Expression> conditions = new ArrayList<>();
  private Function<Plan.Aggregate, Plan> filling = groups -> groups;

  /** Takes in {@code labels} what the answer calls a figure, for an error to call it the same. */
  GroupSteps(List<Plan.Computed> keys, Map<Expression, String> labels) {
    this.keys = List.copyOf(keys);
    this.labels = labels;
    keys.forEach(key -> given.putIfAbsent(key.value(), new Named(key.column())));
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
      Column measure =
          Column.computed(labels.getOrDefault(figure, figure.function().name()), figure.type());
      measures.add(new Plan.Computed(measure, figure));
      given.put(figure, new Named(measure));
    }
    return given.get(part);
  }

  List<Figure> figures() {
    return measures.stream().map(measure -> (Figure) measure.value()).toList();
  }

  Plan over(
      Plan rows, List<Column> lists, @Nullable Expression elementCondition, List<Order> order) {
    Plan all = filling.apply(new Plan.Aggregate(rows, keys, measures, lists, elementCondition));
    Plan groups = windows.over(new Plan.Project(all, projected), keys);
    List<Column> byKey = keys.stream().map(Plan.Computed::column).toList();
    boolean isUnique =
        !keys.isEmpty() && order.stream().map(Order::column).toList().containsAll(byKey);
    List<Order> ended = new ArrayList<>(order);
    byKey.forEach(key -> ended.add(new Order(new Named(key), false)));
    return new Plan.Sort(
        conditions.isEmpty() ? groups : new Plan.Filter(groups, conditions),
        ended,
        isUnique ? 0 : order.size());
  }
}
