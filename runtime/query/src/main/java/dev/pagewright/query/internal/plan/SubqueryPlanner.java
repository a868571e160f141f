package dev.pagewright.query.internal.plan;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Subquery;
import dev.pagewright.query.internal.store.Order;
import dev.pagewright.query.internal.store.Table;
import dev.pagewright.query.internal.syntax.Parser;
import dev.pagewright.query.internal.syntax.Select;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a subquery as a call to its tool. Its table is asked for only once the plan is made. */
final class SubqueryPlanner {
  private final Select select;
  private final boolean isOneValue;
  private final Planner rows;
  private final List<Order> order = new ArrayList<>();
  private final @Nullable GroupPlanner groups;
  private final Expression value;
  private final Subquery values;

  /**
   * Takes in {@code isOneValue} whether it stands for one value, rather than for those of {@code
   * in}.
   */
  SubqueryPlanner(Select select, boolean isOneValue, Planner rows) {
    this.select = select;
    this.isOneValue = isOneValue;
    this.rows = rows;
    if (select.limit() != null && select.orderBy().isEmpty()) {
      throw new InvalidArgumentException("limit needs an order by, or it would keep any rows.");
    }
    if (select.where() != null) {
      rows.addCondition("(" + select.where() + ")");
    }
    boolean hasFigures =
        !select.groupBy().isEmpty()
            || select.having() != null
            || rows.language().hasFigure(Parser.parseItem(select.item()).expression(), true);
    if (hasFigures && select.isDistinct() && (isOneValue || select.limit() != null)) {
      throw new InvalidArgumentException("distinct does not go with figures here. Use group by.");
    }
    // Each value once is all that in needs, and a database can do that.
    boolean isDistinct = select.isDistinct() || (!isOneValue && select.limit() == null);
    this.groups = hasFigures || isDistinct ? new GroupPlanner(rows) : null;
    this.value =
        groups == null
            ? readRows()
            : readGroups(groups, hasFigures ? select.groupBy() : List.of(select.item()));
    this.values = new Subquery(select.text(), value.type());
    rows.language().requireCoherence();
  }

  private Expression readGroups(GroupPlanner planner, List<String> keys) {
    planner.noteAlias(select.item());
    keys.forEach(planner::addKey);
    planner.endKeys();
    Expression column = planner.valueOf(select.item());
    if (select.having() != null) {
      planner.addCondition(select.having());
    }
    terms()
        .forEach(
            term ->
                order.add(planner.orderBy(planner.sortedColumn(term.text()), term.descending())));
    return column;
  }

  private Expression readRows() {
    RowValues reader = new RowValues(rows);
    reader.noteAlias(select.item());
    terms().forEach(term -> order.add(reader.orderBy(term.text(), term.descending())));
    return reader.valueOf(Parser.parseItem(select.item()).expression());
  }

  /** Without a limit, an order changes no value. */
  private List<Select.Term> terms() {
    return select.limit() == null ? List.of() : select.orderBy();
  }

  Subquery values() {
    return values;
  }

  Plan.Subplan plan() {
    Table<?> table = rows.source().table();
    Plan plan = groups == null ? rows.rows(table) : groups.groups(table, order);
    Long limit = select.limit();
    if (limit != null) {
      List<String> key = rows.source().key();
      boolean isUnique =
          !key.isEmpty() && order.stream().map(Order::name).toList().containsAll(key);
      plan =
          new Plan.Limit(
              groups == null ? new Plan.Sort(plan, order, isUnique ? 0 : order.size()) : plan,
              0,
              limit,
              true);
    }
    return new Plan.Subplan(rows.withSubqueries(plan), value, isOneValue, values);
  }
}
