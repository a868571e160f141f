package dev.pagewright.query.internal.plan;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Figure;
import dev.pagewright.query.internal.expression.Expression.Named;
import dev.pagewright.query.internal.expression.Expression.Total;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.store.Order;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
  private final List<Expression> conditions = new ArrayList<>();

  /** Takes in {@code labels} what the answer calls a figure, for an error to call it the same. */
  GroupSteps(List<Plan.Computed> keys, Map<Expression, String> labels) {
    this.keys = List.copyOf(keys);
    this.labels = labels;
    keys.forEach(key -> given.putIfAbsent(key.value(), new Named(key.column())));
  }

  void compute(Plan.Computed column) {
    projected.add(new Plan.Computed(column.column(), column.value().replace(this::columnOf)));
  }

  /** A filter sees one group at a time, so each {@code over ()} becomes a column before it. */
  void require(Expression condition) {
    conditions.add(
        condition.replace(
            part -> {
              if (!(part instanceof Total)) {
                return columnOf(part);
              }
              Column total = Column.computed("total", part.type());
              compute(new Plan.Computed(total, part));
              return new Named(total);
            }));
  }

  private @Nullable Expression columnOf(Expression part) {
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
    Plan groups =
        new Plan.Project(
            new Plan.Aggregate(rows, keys, measures, lists, elementCondition), projected);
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
