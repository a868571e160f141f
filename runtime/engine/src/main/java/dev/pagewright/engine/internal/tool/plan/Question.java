package dev.pagewright.engine.internal.tool.plan;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.query.internal.plan.Plan;
import dev.pagewright.query.internal.run.Result;
import java.time.ZoneId;
import java.util.List;

/**
 * A plan, and how its arguments were read.
 *
 * @param usesZone whether the answer depends on the zone
 * @param warnings what the answer is to say about that reading
 */
public record Question(Plan plan, ZoneId zone, boolean usesZone, List<String> warnings) {
  /** Returns the plan's rows. The caller closes them. */
  public Result<?> open(Call call, Settings settings) throws Exception {
    for (String warning : warnings) {
      call.warn(warning);
    }
    return Result.of(plan, new CallContext(call, settings, zone));
  }
}
