package dev.pagewright.query.internal.run;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.And;
import dev.pagewright.query.internal.plan.Plan;
import dev.pagewright.query.internal.pushdown.Lowering;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.step.TiedRows;
import dev.pagewright.query.internal.store.Order;
import dev.pagewright.query.internal.store.Pushed;
import dev.pagewright.query.internal.store.Relation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a scan, with the steps that its store has taken.
 *
 * @param kept the conditions that it has refused, past which only a sort can be pushed
 * @param isFiltered whether it has taken any
 * @param isSorted whether it has taken a sort, so that its rows may be the result as they are
 */
record InStore<R>(
    Relation<R> relation,
    List<Expression> kept,
    boolean isFiltered,
    boolean isSorted,
    OpenScan<R> scan)
    implements Stage<R> {
  InStore(OpenScan<R> scan) {
    this(scan.all, List.of(), false, false, scan);
  }

  @Override
  public Stage<R> join(Plan.Join step) throws Exception {
    OpenJoin other = scan.join(step);
    Relation<?> related = scan.isInDatabase() ? other.relationIn(relation.database()) : null;
    Relation<R> joined =
        scan.offer(
            "the relation " + step.hop().name(),
            related == null
                ? Pushed.refused(
                    "its rows are no query on the same database, or an interceptor guards them")
                : relation.join(step.hop(), related));
    return joined == null ? this : new InStore<>(joined, kept, isFiltered, isSorted, scan);
  }

  @Override
  public Stage<R> filter(Plan.Filter step) {
    Lowering lowering = scan.lowering();
    Relation<R> narrowed = relation;
    List<Expression> all = step.conditions().stream().flatMap(InStore::conjuncts).toList();
    List<Expression> left = new ArrayList<>();
    for (Expression condition : all) {
      Relation<R> taken =
          scan.offer(
              "a condition",
              Pushed.taken(narrowed).then(rows -> rows.filter(lowering.condition(condition))));
      if (taken == null) {
        left.add(condition);
      } else {
        narrowed = taken;
      }
    }
    return new InStore<>(narrowed, left, left.size() < all.size(), false, scan);
  }

  private static Stream<Expression> conjuncts(Expression condition) {
    return condition instanceof And
        ? condition.parts().stream().flatMap(InStore::conjuncts)
        : Stream.of(condition);
  }

  @Override
  public Stage<@Nullable Object[]> aggregate(Plan.Aggregate step) throws Exception {
    if (!kept.isEmpty()) {
      scan.noteRefusal("the groups", "a condition stays there");
      return inServer().aggregate(step);
    }
    return GroupsInStore.of(this, step);
  }

  @Override
  public Stage<@Nullable Object[]> project(Plan.Project step) throws Exception {
    return inServer().project(step);
  }

  @Override
  public Stage<@Nullable Object[]> across(Plan.AcrossGroups step) throws Exception {
    return inServer().across(step);
  }

  @Override
  public Stage<R> sort(Plan.Sort step, Plan.@Nullable Limit limit) throws Exception {
    Relation<R> sorted =
        scan.offer(
            "the sort",
            Pushed.taken(relation)
                .then(rows -> rows.sort(step.order().stream().map(this::lowered).toList())));
    if (sorted != null) {
      return new InStore<>(sorted, kept, isFiltered, true, scan);
    }
    Rows<R> rows = inServer().sort(step, limit).rows();
    return new InServer<>(limit == null ? rows : scan.guardedAsPage(rows), scan);
  }

  /** A field goes as it is, so that a plain page loads nothing more. */
  private Order lowered(Order term) {
    return term.ownField() != null ? term : term.with(scan.lowering().value(term.value()));
  }

  @Override
  public Stage<R> limit(Plan.Limit step) throws Exception {
    Relation<R> limited =
        kept.isEmpty() ? relation.limit(step.offset(), step.count()).relation() : null;
    return limited == null
        ? inServer().limit(step)
        : new InServer<>(
            TiedRows.of(scan.joinedPage(scan.asTheyAre(limited)), step, scan.context), scan);
  }

  @Override
  public Rows<R> rows() throws Exception {
    return isSorted && kept.isEmpty() && scan.isInDatabase()
        ? scan.joined(scan.asTheyAre(relation), relation)
        : inServer().rows();
  }

  Stage<R> inServer() throws Exception {
    return new InServer<>(scan.filtered(relation, kept, !isFiltered), scan);
  }
}
