package dev.pagewright.query.internal.run;

import dev.pagewright.query.internal.plan.Plan;
import dev.pagewright.query.internal.row.Rows;
import org.jspecify.annotations.Nullable;

/**
 * A plan as far as it is set up. Each step gives the next stage: in the store while that takes the
 * steps, and from then on in the server.
 */
interface Stage<R> {
  default Stage<R> join(Plan.Join step) throws Exception {
    throw new IllegalStateException("A join follows a scan");
  }

  Stage<R> filter(Plan.Filter step) throws Exception;

  Stage<@Nullable Object[]> aggregate(Plan.Aggregate step) throws Exception;

  Stage<@Nullable Object[]> project(Plan.Project step) throws Exception;

  Stage<@Nullable Object[]> across(Plan.AcrossGroups step) throws Exception;

  /** Takes in {@code limit} the step that follows, if it is one, as no more rows need be kept. */
  Stage<R> sort(Plan.Sort step, Plan.@Nullable Limit limit) throws Exception;

  Stage<R> limit(Plan.Limit step) throws Exception;

  Rows<R> rows() throws Exception;
}
