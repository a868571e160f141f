package dev.pagewright.engine.internal.tool.plan;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.source.cursor.Position;
import dev.pagewright.engine.internal.source.cursor.Window;
import dev.pagewright.engine.internal.source.method.Filters;
import dev.pagewright.engine.internal.source.method.MethodTable;
import dev.pagewright.engine.internal.source.method.RepositoryMethod;
import dev.pagewright.query.internal.plan.Plan;
import dev.pagewright.query.internal.run.Result;
import dev.pagewright.query.internal.store.Order;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;

/**
 * A plan, and how its arguments were read.
 *
 * @param usesZone whether the answer depends on the zone
 * @param warnings what the answer is to say about that reading
 */
public record Question(Plan plan, ZoneId zone, boolean usesZone, List<String> warnings) {
  /** Returns the question of a window of a method's rows, in an order that the method can give. */
  public static Question ofRows(
      RepositoryMethod<?> method, Filters filters, List<Order> order, Window window, Call call) {
    Plan scan =
        new Plan.Scan(
            new MethodTable<>(method, filters, order, window, window.isAll(), call, call), null);
    return new Question(sortedWindow(scan, order, 0, window), ZoneOffset.UTC, false, List.of());
  }

  static Plan sortedWindow(Plan rows, List<Order> order, int mayTie, Window window) {
    Plan sorted = new Plan.Sort(rows, order, mayTie);
    // A cursor's place is no offset, and only the table knows it.
    long offset = window.start() instanceof Position.Offset start ? start.rows() : 0;
    return window.isAll() ? sorted : new Plan.Limit(sorted, offset, window.limit(), false);
  }

  /** Returns the plan's rows. The caller closes them. */
  public Result<?> open(Call call, Settings settings) throws Exception {
    for (String warning : warnings) {
      call.warn(warning);
    }
    return Result.of(plan, new CallContext(call, settings, zone));
  }
}
