package dev.pagewright.query.internal.run;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.pagewright.query.internal.explain.Explanation;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.function.AggregateMemory;
import dev.pagewright.query.internal.plan.Asked;
import dev.pagewright.query.internal.plan.Plan;
import dev.pagewright.query.internal.pushdown.Lowering;
import dev.pagewright.query.internal.pushdown.StoreLookup;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.row.RunContext;
import dev.pagewright.query.internal.step.BlankFigures;
import dev.pagewright.query.internal.step.FilteredRows;
import dev.pagewright.query.internal.step.WatchedRows;
import dev.pagewright.query.internal.store.Pushed;
import dev.pagewright.query.internal.store.Relation;
import dev.pagewright.query.internal.store.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One scan while its plan runs: its store, what it has read, and what that explains. */
final class OpenScan<R> implements AutoCloseable {
  final Relation<R> all;
  final RunContext context;
  private final Table<R> table;
  private final @Nullable Asked asked;
  private @Nullable Explanation<R> explanation;
  private @Nullable AggregateMemory memory;

  /** The rows that meet the conditions; null if the database has grouped them. */
  private @Nullable Rows<R> matching;

  private long rowsInGroups;
  private boolean seesAllRows;

  OpenScan(Table<R> table, @Nullable Asked asked, RunContext context) throws Exception {
    this.table = table;
    this.asked = asked;
    this.context = context;
    this.all = table.open();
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
    matching = new FilteredRows<>(relation.rows(), kept, explanation(), hasAllRows, context);
    return matching;
  }

  /** Returns the rows of a relation that has taken every step. */
  Rows<R> asTheyAre(Relation<R> relation) throws Exception {
    Rows<R> rows = relation.rows();
    matching = rows;
    return asked == null ? rows : new WatchedRows<>(rows, row -> explanation().observe(row, false));
  }

  Rows<R> guardedAsPage(Rows<R> sorted) {
    return new WatchedRows<>(sorted, all.sortedPageGuard());
  }

  Stage<@Nullable Object[]> explained(Rows<@Nullable Object[]> groups, Plan.Aggregate step) {
    return new InServer<>(new BlankFigures(groups, step, explanation()), this);
  }

  void noteGroupedInDatabase(long rows) {
    rowsInGroups = rows;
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
    memory = new AggregateMemory(context);
    return memory;
  }

  AggregateMemory memory() {
    return requireNonNull(memory);
  }

  /** Once the result is read, asks the store what the rows that it kept back would have shown. */
  void settle() throws Exception {
    if (asked != null && !seesAllRows) {
      long matched = matching == null ? rowsInGroups : matching.total().orElse(1);
      explanation().settle(matched == 0, new StoreLookup<>(all, lowering()));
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
    }
  }
}
