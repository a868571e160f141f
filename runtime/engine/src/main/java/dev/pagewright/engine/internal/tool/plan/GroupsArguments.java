package dev.pagewright.engine.internal.tool.plan;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.source.cursor.Window;
import dev.pagewright.engine.internal.source.method.Filters;
import dev.pagewright.engine.internal.source.method.MethodTable;
import dev.pagewright.engine.internal.source.method.RepositoryMethod;
import dev.pagewright.engine.internal.tool.argument.ArgumentReader;
import dev.pagewright.engine.internal.tool.argument.SortArgument;
import dev.pagewright.query.internal.language.CallLanguage;
import dev.pagewright.query.internal.plan.GroupPlanner;
import dev.pagewright.query.internal.plan.Plan;
import dev.pagewright.query.internal.plan.Planner;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.store.Order;
import java.util.ArrayList;
import java.util.List;

/** What an aggregate asks of a method's rows. */
public final class GroupsArguments {
  private static final List<BuiltInArgument> FUNCTIONS =
      List.of(
          BuiltInArgument.SUM,
          BuiltInArgument.AVG,
          BuiltInArgument.MIN,
          BuiltInArgument.MAX,
          BuiltInArgument.COUNT_DISTINCT);

  private final Planner rows;
  private final CallLanguage language;
  private final GroupPlanner groups;
  private final List<Order> order = new ArrayList<>();
  private final long limit;

  GroupsArguments(ArgumentReader arguments, Planner rows) {
    this.rows = rows;
    language = rows.language();
    groups = new GroupPlanner(rows);
    arguments.lookAhead(BuiltInArgument.SELECT, groups::noteAlias);
    arguments.forEachName(BuiltInArgument.GROUP_BY, groups::addKey);
    groups.endKeys();
    for (BuiltInArgument function : FUNCTIONS) {
      arguments.forEachName(function, text -> groups.addFigure(function.wireName(), text));
    }
    arguments.forEachName(BuiltInArgument.SELECT, groups::addSelected);
    arguments.forEachString(BuiltInArgument.HAVING, groups::addCondition);
    arguments.optional(
        BuiltInArgument.FILL_GAPS,
        value -> {
          if (arguments.values().bool(value)) {
            groups.fillGaps();
          }
          return value;
        });
    for (SortArgument.Term term :
        SortArgument.read(arguments, BuiltInArgument.GROUP_SORT, groups::sortedColumn)) {
      order.add(groups.orderBy(term.name(), term.descending()));
    }
    language.requireCoherence();
    limit =
        arguments.integer(
            BuiltInArgument.GROUP_LIMIT, 1, Json.MAX_SAFE_INTEGER, Window.ALL.limit());
  }

  /** Returns the columns of the answer. */
  public List<Column> columns() {
    return groups.columns();
  }

  public boolean hasKeys() {
    return groups.hasKeys();
  }

  /** Returns the most groups that the answer shows. */
  public long limit() {
    return limit;
  }

  public Question of(RepositoryMethod<?> method, Filters filters, Call call) {
    Plan sorted =
        groups.groups(
            new MethodTable<>(method, filters, List.of(), Window.ALL, true, call, call), order);
    return new Question(
        rows.withSubqueries(
            limit == Window.ALL.limit() ? sorted : new Plan.Limit(sorted, 0, limit, false)),
        language.zone(),
        language.usesZone(),
        language.warnings());
  }
}
