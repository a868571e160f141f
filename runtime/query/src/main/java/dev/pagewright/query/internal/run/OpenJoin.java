package dev.pagewright.query.internal.run;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.explain.Explanation;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.join.Related;
import dev.pagewright.query.internal.language.SoughtText;
import dev.pagewright.query.internal.plan.Asked;
import dev.pagewright.query.internal.plan.Plan;
import dev.pagewright.query.internal.pushdown.Lowering;
import dev.pagewright.query.internal.pushdown.StoreLookup;
import dev.pagewright.query.internal.row.Hop;
import dev.pagewright.query.internal.row.RunContext;
import dev.pagewright.query.internal.store.Relation;
import dev.pagewright.query.internal.store.Table;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The other side of one join while its plan runs. Each reading of it passes its table's gate. */
final class OpenJoin implements Related, AutoCloseable {
  private final Plan.Join step;
  private final RunContext context;
  private @Nullable OpenScan<?> scan;
  private @Nullable Relation<?> relation;
  private @Nullable Boolean isInDatabase;

  OpenJoin(Plan.Join step, RunContext context) {
    this.step = step;
    this.context = context;
  }

  @Override
  public Hop hop() {
    return step.hop();
  }

  private Table<?> table() {
    return step.related().scan().table();
  }

  /**
   * Returns the related rows with their own joins, for a store to take into its statements; or null
   * if they are no query on its database.
   */
  @Nullable Relation<?> relationIn(@Nullable Object database) throws Exception {
    table()
        .read(
            () -> {
              OpenScan<?> opened = new OpenScan<>(table(), null, null, context);
              scan = opened;
              isInDatabase = opened.isInDatabase();
              if (database != null
                  && table().isJoinable()
                  && database.equals(opened.all.database())) {
                relation = ((InStore<?>) Result.stageOf(step.related(), null, opened)).relation();
              } else {
                // Its connection may be in a transaction that ends with this reading.
                close();
              }
            });
    return relation;
  }

  @Override
  public boolean isInDatabase() throws Exception {
    if (isInDatabase == null) {
      relationIn(null);
    }
    return requireNonNull(isInDatabase);
  }

  @Override
  public void read(@Nullable Collection<Object> keys, UnaryOperator<Plan> steps, Reader reader)
      throws Exception {
    OpenScan.Wanted wanted = new OpenScan.Wanted(hop().to().get(0), keys);
    table()
        .read(
            () -> {
              try (Result<?> rows = Result.of(steps.apply(step.related()), wanted, context)) {
                reader.read(rows);
              }
            });
  }

  /**
   * Holds the texts that related fields are compared with against the tool that has those fields.
   */
  void settle(Asked asked, boolean noneMatched) throws Exception {
    Set<Expression> met = noneMatched ? Set.of() : new HashSet<>(asked.conditions());
    settle(
        step, asked.among(text -> !text.isImpliedBy(met), UnaryOperator.identity()), noneMatched);
  }

  private void settle(Plan.Join join, Asked asked, boolean noneMatched) throws Exception {
    Asked theirs =
        asked.among(text -> join.hop().equals(text.column().hop()), SoughtText::beyondHop);
    Table<?> table = join.related().scan().table();
    if (theirs.sought().stream().anyMatch(text -> text.column().hop() == null)) {
      table.read(() -> settle(table, theirs, noneMatched));
    }
    for (Plan plan = join.related(); plan instanceof Plan.Join further; plan = further.input()) {
      settle(further, theirs, noneMatched);
    }
  }

  private <R> void settle(Table<R> table, Asked asked, boolean noneMatched) throws Exception {
    try (Relation<R> all = table.open()) {
      new Explanation<>(asked, "", table.type(), context)
          .settleTexts(noneMatched, new StoreLookup<>(all, new Lowering(context.zone())));
    }
  }

  @Override
  public void close() {
    if (scan != null) {
      scan.close();
      scan = null;
    }
  }
}
