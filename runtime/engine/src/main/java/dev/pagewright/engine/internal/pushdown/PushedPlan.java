package dev.pagewright.engine.internal.pushdown;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.filter.Lookup;
import dev.pagewright.engine.internal.group.Groups;
import dev.pagewright.engine.internal.plan.Aggregation;
import dev.pagewright.engine.internal.plan.Plan;
import dev.pagewright.engine.internal.source.cursor.Window;
import dev.pagewright.engine.internal.source.method.PageRows;
import dev.pagewright.engine.internal.source.method.ReadRequest;
import dev.pagewright.engine.internal.source.method.UniqueKeys;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.engine.internal.tool.argument.SortArgument;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.function.AggregateMemory;
import dev.pagewright.query.internal.function.AggregateOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One plan, split into what a store takes over and what is left to the server. */
public final class PushedPlan<R> {
  private final Store<R> store;
  private final ReadRequest<R> request;
  private final RowType<R> type;
  private final Plan plan;
  private final Call call;
  private final Lowering lowering;
  private final List<Expression> pushed = new ArrayList<>();
  private final List<Expression> kept = new ArrayList<>();
  private final @Nullable List<Store.Order> order;

  /** Groups from the database, and the number of rows that they were made of. */
  public record Grouped(Groups groups, long rows, AggregateMemory memory) {}

  public PushedPlan(Store<R> store, ReadRequest<R> request, Plan plan, Call call) {
    this.store = store;
    this.request = request;
    this.type = request.type();
    this.plan = plan;
    this.call = call;
    this.lowering = new Lowering(plan.zone());
    plan.conditions().forEach(this::split);
    this.order = plan.aggregation() == null ? orderOfRows() : null;
  }

  private void split(Expression condition) {
    if (condition instanceof Expression.And) {
      condition.parts().forEach(this::split);
      return;
    }
    try {
      Expression lowered = lowering.condition(condition);
      // All together, since a statement takes only so many values.
      store.require(
          new Expression.And(Stream.concat(pushed.stream(), Stream.of(lowered)).toList()),
          Store.Use.CONDITION);
      pushed.add(lowered);
    } catch (NotPushedException e) {
      explain("a condition", e.getMessage());
      kept.add(condition);
    }
  }

  private @Nullable List<Store.Order> orderOfRows() {
    try {
      List<Store.Order> terms = new ArrayList<>();
      for (SortArgument.Term term : plan.order()) {
        Expression field =
            lowering.value(new Expression.FieldValue(type.columns().get(term.name())));
        store.require(field, Store.Use.ORDER);
        terms.add(new Store.Order(field, term.descending()));
      }
      return terms;
    } catch (NotPushedException e) {
      explain("the sort", e.getMessage());
      return null;
    }
  }

  private void explain(String part, @Nullable String reason) {
    Log.debug(call.toolName() + " leaves " + part + " to the server, as " + reason + ".");
  }

  /** Returns the conditions that the server must still apply to {@link #rows}. */
  public List<Expression> keptConditions() {
    return kept;
  }

  /** Returns whether {@link #rows} are all that the method's filters select. */
  public boolean givesAllRows() {
    return pushed.isEmpty();
  }

  /** Returns whether {@link #rows} come in the plan's order. */
  public boolean sortsRows() {
    return order != null;
  }

  /** Returns a window of the rows that meet the pushed conditions. */
  public PageRows<R> rows(Window window) {
    return new StoredRows<>(store, type, pushed, order, window, keysToWatch());
  }

  /** An export or an aggregate is one query, and needs no key unless JPA does. */
  private @Nullable UniqueKeys<R> keysToWatch() {
    if (sortsRows() && !plan.window().isAll()) {
      return UniqueKeys.ofPages(request.method());
    }
    return request.tool().hasEntityRows() ? UniqueKeys.ofEntities(request.method(), 0) : null;
  }

  /**
   * Returns the plan's groups, or null if the server must fold them from rows.
   *
   * @param groupOrder the order of the answer's columns, which leaves no ties
   */
  public @Nullable Grouped groups(List<SortArgument.Term> groupOrder, Settings settings)
      throws Exception {
    Aggregation aggregation = requireNonNull(plan.aggregation());
    try {
      if (!kept.isEmpty()) {
        throw new NotPushedException("a condition stays there");
      }
      PushedAggregation lowered = new PushedAggregation(aggregation, plan.zone());
      if (!aggregation.keys().isEmpty()
          && !(aggregation.having().isEmpty() && plan.window().isAll())) {
        try {
          // One more than is shown may tie with the last. One more than may be kept is an error,
          // so that too many are never cut short.
          int most = settings.get(AggregateOptions.MAX_GROUPS);
          long shown = plan.window().limit();
          long limit = shown == most ? most : Math.min(shown, most) + 1;
          return merge(lowered, lowered.cut(groupOrder, limit), settings);
        } catch (NotPushedException e) {
          explain("having and the top groups", e.getMessage());
        }
      }
      return merge(lowered, null, settings);
    } catch (NotPushedException e) {
      explain("the groups", e.getMessage());
      return null;
    }
  }

  private Grouped merge(PushedAggregation lowered, GroupQuery.@Nullable Cut cut, Settings settings)
      throws Exception {
    boolean hasKeys = !requireNonNull(plan.aggregation()).keys().isEmpty();
    AggregateMemory memory = new AggregateMemory(call, settings);
    MergedGroups groups =
        new MergedGroups(store, lowered.query(pushed, cut), lowered, hasKeys, memory);
    return new Grouped(groups, groups.rows(), memory);
  }

  /** Returns what an explanation can ask about the rows that never reach the server. */
  public Lookup<R> lookup() {
    return new StoreLookup<>(store, lowering);
  }
}
