package dev.pagewright.query.internal.run;

import dev.pagewright.query.internal.plan.Plan;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.step.FilledGroups;
import dev.pagewright.query.internal.step.FittingGroups;
import dev.pagewright.query.internal.step.FoldedGroups;
import dev.pagewright.query.internal.step.OrderedRows;
import dev.pagewright.query.internal.step.OverGroups;
import dev.pagewright.query.internal.step.ProjectedGroups;
import dev.pagewright.query.internal.step.TiedRows;
import dev.pagewright.query.internal.step.WindowedRows;
import org.jspecify.annotations.Nullable;

/** Rows for which the server does every further step. */
record InServer<R>(Rows<R> rows, OpenScan<?> scan) implements Stage<R> {
  @Override
  public Stage<R> filter(Plan.Filter step) {
    return next(new FittingGroups<>(rows, step.conditions(), scan.context));
  }

  @Override
  public Stage<@Nullable Object[]> aggregate(Plan.Aggregate step) {
    return scan.explained(new FoldedGroups<>(rows, step, scan.newMemory(), scan.context), step);
  }

  @Override
  @SuppressWarnings("unchecked") // A plan projects only groups.
  public Stage<@Nullable Object[]> project(Plan.Project step) {
    return next(
        new ProjectedGroups((Rows<@Nullable Object[]>) rows, step, scan.memory(), scan.context));
  }

  @Override
  @SuppressWarnings("unchecked") // Such a step follows groups.
  public Stage<@Nullable Object[]> across(Plan.AcrossGroups step) {
    Rows<@Nullable Object[]> groups = (Rows<@Nullable Object[]>) rows;
    return step instanceof Plan.Fill fill
        ? next(new FilledGroups(groups, fill, scan.memory(), scan.context))
        : next(new OverGroups(groups, (Plan.Over) step, scan.memory(), scan.context));
  }

  @Override
  public Stage<R> sort(Plan.Sort step, Plan.@Nullable Limit limit) {
    return next(new OrderedRows<>(rows, step.order(), limit, scan.context));
  }

  @Override
  public Stage<R> limit(Plan.Limit step) {
    return next(TiedRows.of(scan.joinedPage(new WindowedRows<>(rows, step)), step, scan.context));
  }

  private <T> Stage<T> next(Rows<T> made) {
    return new InServer<>(made, scan);
  }
}
