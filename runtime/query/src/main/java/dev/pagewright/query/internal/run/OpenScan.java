package dev.pagewright.query.internal.run;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.pagewright.query.internal.explain.Explanation;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.function.AggregateMemory;
import dev.pagewright.query.internal.join.Batches;
import dev.pagewright.query.internal.join.JoinedPage;
import dev.pagewright.query.internal.join.JoinedScan;
import dev.pagewright.query.internal.join.JoinedShape;
import dev.pagewright.query.internal.plan.Asked;
import dev.pagewright.query.internal.plan.Plan;
import dev.pagewright.query.internal.pushdown.Lowering;
import dev.pagewright.query.internal.pushdown.StoreLookup;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.RowShape;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.row.RunContext;
import dev.pagewright.query.internal.row.TupleShape;
import dev.pagewright.query.internal.step.BlankFigures;
import dev.pagewright.query.internal.step.FilteredRows;
import dev.pagewright.query.internal.step.WatchedRows;
import dev.pagewright.query.internal.store.Pushed;
import dev.pagewright.query.internal.store.Relation;
import dev.pagewright.query.internal.store.Table;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One scan while its plan runs: its store, what it has read, and what that explains. */
final class OpenScan<R> implements AutoCloseable {
  final Relation<R> all;
  final RunContext context;
  private final Table<R> table;
  private final @Nullable Asked asked;
  private final boolean isLookup;
  private final List<OpenJoin> joins = new ArrayList<>();
  private @Nullable Explanation<R> explanation;
  private @Nullable AggregateMemory memory;

  /** The rows that meet the conditions; null if the database has grouped them. */
  private @Nullable Rows<R> matching;

  private long rowsInGroups;
  private boolean seesAllRows;

  /**
   * The rows that a look-up needs.
   *
   * @param keys the values that they have in the column; null for all
   */
  record Wanted(Column column, @Nullable Collection<Object> keys) {}

  /** Takes in {@code wanted} null, unless the scan is the other side of a join. */
  OpenScan(Table<R> table, @Nullable Asked asked, @Nullable Wanted wanted, RunContext context)
      throws Exception {
    this.table = table;
    this.asked = asked;
    this.context = context;
    this.isLookup = wanted != null;
    Relation<R> whole = table.open();
    this.all =
        wanted == null || wanted.keys() == null
            ? whole
            : Batches.of(whole, wanted.column(), wanted.keys());
  }

  OpenJoin join(Plan.Join step) {
    OpenJoin join = new OpenJoin(step, context);
    joins.add(join);
    return join;
  }

  /** Returns the rows of a relation, with the related columns that later steps will ask for. */
  Rows<R> joined(Rows<R> rows, Relation<R> relation) {
    return joins.isEmpty()
        ? rows
        : new JoinedScan<>(rows, relation, new JoinedShape<>(rows.type(), joins, context));
  }

  /** As {@link #joined}, for a page: unless steps before it have looked up all related rows. */
  <T> Rows<T> joinedPage(Rows<T> page) {
    RowShape<T> shape = page.type();
    return joins.isEmpty()
            || shape instanceof TupleShape
            || (shape instanceof JoinedShape<T> joined && joined.isNeeded())
        ? page
        : new JoinedPage<>(page, new JoinedShape<>(shape.own(), joins, context), context);
  }

  private Rows<R> rowsOf(Relation<R> relation, Consumer<R> watcher) throws Exception {
    return new WatchedRows<>(relation.rows(), watcher, this::noteStatement);
  }

  private void noteStatement() {
    Object database = all.database();
    if (database != null) {
      context.noteStatement(database, all::isSnapshot);
    }
  }

  boolean isInDatabase() {
    return all.database() != null;
  }

  Lowering lowering() {
    return new Lowering(context.zone());
  }

  /** Returns the rows after a step, or null if it stays in the server. */
  <T> @Nullable Relation<T> offer(String part, Pushed<T> answer) {
    if (!answer.isTaken()) {
      noteRefusal(part, answer.reason());
    }
    return answer.relation();
  }

  void noteRefusal(String part, String reason) {
    if (isInDatabase()) {
      context.noteLeftToServer(part, reason);
    }
  }

  /** Returns the rows of a relation that meet the conditions which its store has refused. */
  Rows<R> filtered(Relation<R> relation, List<Expression> kept, boolean hasAllRows)
      throws Exception {
    seesAllRows = hasAllRows;
    matching =
        new FilteredRows<>(
            joined(isInDatabase() ? rowsOf(relation, row -> {}) : relation.rows(), relation),
            kept,
            explanation(),
            hasAllRows,
            context);
    return matching;
  }

  /** Returns the rows of a relation that has taken every step. */
  Rows<R> asTheyAre(Relation<R> relation) throws Exception {
    matching =
        isInDatabase()
            ? rowsOf(relation, row -> explanation().observe(row, false))
            : relation.rows();
    return matching;
  }

  Rows<R> guardedAsPage(Rows<R> sorted) {
    return new WatchedRows<>(sorted, all.sortedPageGuard(), () -> {});
  }

  Stage<@Nullable Object[]> explained(Rows<@Nullable Object[]> groups, Plan.Aggregate step) {
    return new InServer<>(new BlankFigures(groups, step, explanation()), this);
  }

  void noteGroupedInDatabase(long rows) {
    rowsInGroups = rows;
    noteStatement();
  }

  private Explanation<R> explanation() {
    if (explanation == null) {
      explanation =
          new Explanation<>(
              requireNonNullElse(asked, Asked.NOTHING), table.filters(), table.type(), context);
    }
    return explanation;
  }

  /** Starts the account of the groups' memory, or starts it again. */
  AggregateMemory newMemory() {
    memory = new AggregateMemory(context, isLookup ? Integer.MAX_VALUE : context.maxGroups());
    return memory;
  }

  AggregateMemory memory() {
    return requireNonNull(memory);
  }

  /**
   * Once the result is read, asks the stores what the rows that they kept back would have shown.
   */
  void settle() throws Exception {
    if (asked == null) {
      return;
    }
    boolean noneMatched = (matching == null ? rowsInGroups : matching.total().orElse(1)) == 0;
    if (!seesAllRows) {
      explanation().settle(noneMatched, new StoreLookup<>(all, lowering()));
    }
    for (OpenJoin join : joins) {
      join.settle(asked, noneMatched);
    }
  }

  Result.Basis basis() {
    long matched = matching == null ? rowsInGroups : matching.total().orElseThrow();
    return new Result.Basis(
        matching instanceof FilteredRows<R> scanned ? scanned.read() : matched,
        matched,
        isInDatabase() ? Boolean.valueOf(matching == null) : null);
  }

  @Override
  public void close() {
    try (all) {
      if (matching != null) {
        matching.close();
      }
      joins.forEach(OpenJoin::close);
    }
  }
}
