package dev.pagewright.engine.internal.tool.plan;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.source.cursor.ConditionText;
import dev.pagewright.engine.internal.source.cursor.Position;
import dev.pagewright.engine.internal.source.cursor.Window;
import dev.pagewright.engine.internal.source.method.Filters;
import dev.pagewright.engine.internal.source.method.MethodTable;
import dev.pagewright.engine.internal.source.method.RepositoryMethod;
import dev.pagewright.query.internal.plan.Plan;
import dev.pagewright.query.internal.plan.Planner;
import dev.pagewright.query.internal.store.Order;
import dev.pagewright.query.internal.store.Table;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a page or an export asks of a method's rows.
 *
 * @param planner null unless the call has expressions, so that a plain page loads no language
 * @param isBeyondTheMethod whether the order is one that the method can't give
 * @param mayTie whether the caller has asked for an order in which rows can tie
 */
public record RowsArguments(
    @Nullable Planner planner,
    List<Order> order,
    boolean isBeyondTheMethod,
    boolean mayTie,
    Window window,
    ZoneId zone) {
  public RowsArguments startingAt(Position start) {
    return new RowsArguments(
        planner, order, isBeyondTheMethod, mayTie, new Window(start, window.limit()), zone);
  }

  /** Returns whether it takes more than one page of the method's rows. */
  public boolean isScan() {
    return isBeyondTheMethod || window.isAll() || (planner != null && planner.hasConditions());
  }

  /** Returns a text that is the same for conditions that mean the same; empty for none. */
  public String conditions() {
    return planner == null || !planner.hasConditions()
        ? ""
        : ConditionText.of(planner.conditions())
            + (planner.language().usesZone() ? zone.getId() : "");
  }

  /** Returns what {@code now()} stands for, or null if the call does not have it. */
  public @Nullable Instant now() {
    return planner == null ? null : planner.language().usedNow();
  }

  public Question of(RepositoryMethod<?> method, Filters filters, Call call) {
    Table<?> table =
        new MethodTable<>(
            method, filters, isBeyondTheMethod ? null : order, window, isScan(), call);
    Plan rows = planner != null && isScan() ? planner.rows(table) : new Plan.Scan(table, null);
    Plan plan = new Plan.Sort(rows, order, mayTie ? order.size() : 0);
    if (!window.isAll()) {
      // A cursor's place is no offset, and only the table knows it.
      long offset = window.start() instanceof Position.Offset start ? start.rows() : 0;
      plan = new Plan.Limit(plan, offset, window.limit());
    }
    return new Question(
        plan, zone, false, planner == null ? List.of() : planner.language().warnings());
  }
}
