package dev.pagewright.query.internal.run;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.plan.Plan;
import dev.pagewright.query.internal.pushdown.MergedGroups;
import dev.pagewright.query.internal.pushdown.PushedAggregation;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.step.FittingGroups;
import dev.pagewright.query.internal.store.NotPushedException;
import dev.pagewright.query.internal.store.Pushed;
import dev.pagewright.query.internal.store.Relation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Groups that a database makes. It is offered {@code having}, the order and the limit too, so that
 * only the groups that are shown come. Whether that worked shows only as they are read, so the
 * later steps are set up for the server then.
 */
final class GroupsInStore implements Stage<@Nullable Object[]> {
  private final InStore<?> input;
  private final OpenScan<?> scan;
  private final PushedAggregation aggregation;
  private final Relation<@Nullable Object[]> all;
  private final List<Later> later = new ArrayList<>();
  private Pushed<@Nullable Object[]> narrowed;
  private boolean isFiltered;
  private long shown = Long.MAX_VALUE;

  private interface Later {
    /** Takes in {@code isCut} whether the database has left out the groups that are not shown. */
    Stage<@Nullable Object[]> setUp(Stage<@Nullable Object[]> stage, boolean isCut)
        throws Exception;
  }

  private GroupsInStore(
      InStore<?> input, PushedAggregation aggregation, Relation<@Nullable Object[]> all) {
    this.input = input;
    this.scan = input.scan();
    this.aggregation = aggregation;
    this.all = all;
    this.narrowed =
        aggregation.isWhole()
            ? Pushed.taken(all)
            : Pushed.refused("the server merges the groups first");
  }

  /**
   * Returns the groups of some rows: in their store if it takes the step, and else in the server.
   */
  static Stage<@Nullable Object[]> of(InStore<?> input, Plan.Aggregate step) throws Exception {
    try {
      PushedAggregation aggregation = new PushedAggregation(step, input.scan().lowering(), true);
      Pushed<@Nullable Object[]> offered = input.relation().aggregate(aggregation.grouping());
      if (!offered.isTaken()) {
        aggregation = new PushedAggregation(step, input.scan().lowering(), false);
        offered = input.relation().aggregate(aggregation.grouping());
      }
      Relation<@Nullable Object[]> groups = input.scan().offer("the groups", offered);
      if (groups != null) {
        return new GroupsInStore(input, aggregation, groups);
      }
    } catch (NotPushedException e) {
      input.scan().noteRefusal("the groups", e.reason());
    }
    return input.inServer().aggregate(step);
  }

  @Override
  public Stage<@Nullable Object[]> project(Plan.Project step) {
    aggregation.define(step.columns());
    later.add((stage, isCut) -> stage.project(step));
    return this;
  }

  @Override
  public Stage<@Nullable Object[]> across(Plan.AcrossGroups step) {
    narrowed = Pushed.refused("windows and fill_gaps need every group");
    later.add((stage, isCut) -> stage.across(step));
    return this;
  }

  @Override
  public Stage<@Nullable Object[]> filter(Plan.Filter step) {
    isFiltered = true;
    for (Expression condition : step.conditions()) {
      narrowed =
          narrowed.then(
              (Relation<@Nullable Object[]> groups) ->
                  groups.filter(aggregation.overGroups(condition)));
    }
    later.add(
        (Stage<@Nullable Object[]> stage, boolean isCut) -> isCut ? stage : stage.filter(step));
    return this;
  }

  @Override
  public Stage<@Nullable Object[]> sort(Plan.Sort step, Plan.@Nullable Limit limit) {
    narrowed =
        narrowed.then(
            (Relation<@Nullable Object[]> groups) ->
                groups.sort(step.order().stream().map(aggregation::overGroups).toList()));
    later.add((Stage<@Nullable Object[]> stage, boolean isCut) -> stage.sort(step, limit));
    return this;
  }

  @Override
  public Stage<@Nullable Object[]> limit(Plan.Limit step) {
    shown = step.offset() + step.count();
    later.add((Stage<@Nullable Object[]> stage, boolean isCut) -> stage.limit(step));
    return this;
  }

  @Override
  public Stage<@Nullable Object[]> aggregate(Plan.Aggregate step) throws Exception {
    return new InServer<>(rows(), scan).aggregate(step);
  }

  @Override
  public Rows<@Nullable Object[]> rows() throws Exception {
    boolean gains = !aggregation.step().keys().isEmpty() && (isFiltered || shown < Long.MAX_VALUE);
    Stage<@Nullable Object[]> stage =
        gains ? read("having and the top groups", cut(), isFiltered) : null;
    boolean isCut = stage != null;
    if (stage == null) {
      stage = read("the groups", Pushed.taken(all), false);
    }
    if (stage == null) {
      stage = input.inServer().aggregate(aggregation.step());
    }
    for (Later step : later) {
      stage = step.setUp(stage, isCut);
    }
    return stage.rows();
  }

  /**
   * One more than is shown may tie with the last. One more than may be kept is an error, so that
   * too many are never cut short.
   */
  private Pushed<@Nullable Object[]> cut() {
    int most = scan.context.maxGroups();
    return narrowed.then(
        (Relation<@Nullable Object[]> groups) ->
            groups.limit(0, shown == most ? most : Math.min(shown, most) + 1));
  }

  /** Returns the groups, or null if the store refuses them or gives one that can't be trusted. */
  private @Nullable Stage<@Nullable Object[]> read(
      String part, Pushed<@Nullable Object[]> offered, boolean mayLackAll) throws Exception {
    Relation<@Nullable Object[]> groups = scan.offer(part, offered);
    if (groups == null) {
      return null;
    }
    try {
      MergedGroups merged = new MergedGroups(groups.rows(), aggregation, scan.newMemory());
      MergedGroups counted = merged;
      if (mayLackAll && merged.total().orElseThrow() == 0) {
        // With no group, there was no row to carry the counts.
        counted =
            new MergedGroups(
                requireNonNull(all.limit(0, 1).relation()).rows(), aggregation, scan.memory());
        FittingGroups.warnOfNone(counted.total().orElseThrow(), scan.context);
      }
      scan.noteGroupedInDatabase(counted.rows());
      return scan.explained(merged, aggregation.step());
    } catch (NotPushedException e) {
      scan.noteRefusal(part, e.reason());
      return null;
    }
  }
}
