package dev.pagewright.query.internal.pushdown;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.query.internal.explain.Lookup;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.And;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.language.ListRules;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.store.Grouping;
import dev.pagewright.query.internal.store.NotPushedException;
import dev.pagewright.query.internal.store.Pushed;
import dev.pagewright.query.internal.store.Relation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Asks a store what a scan would have seen of the rows that its conditions leave out. */
public record StoreLookup<R>(Relation<R> all, Lowering lowering) implements Lookup<R> {
  @Override
  public boolean isKnownToMeet(List<Expression> conditions) throws Exception {
    Relation<R> meeting = conditions.isEmpty() ? all : narrowed(And.of(conditions));
    return meeting != null && !meeting.isEmpty();
  }

  @Override
  public boolean feedValues(
      List<Column> fields,
      List<Column> counted,
      @Nullable Expression wanted,
      Consumer<@Nullable Object[]> sink)
      throws Exception {
    Relation<R> likely = wanted == null ? all : requireNonNullElse(narrowed(wanted), all);
    Relation<@Nullable Object[]> values =
        Pushed.taken(likely).then(rows -> rows.aggregate(valuesOf(fields, counted))).relation();
    if (values == null) {
      return false;
    }
    try {
      return values
          .rows()
          .feed(
              cells -> {
                sink.accept(cells);
                return true;
              });
    } catch (NotPushedException e) {
      return false;
    }
  }

  private Grouping valuesOf(List<Column> fields, List<Column> counted) {
    List<Grouping.Fold> counts = new ArrayList<>();
    counted.forEach(
        field -> counts.add(new Grouping.Fold(Grouping.Fold.Kind.COUNT, stored(field))));
    counts.add(Grouping.Fold.ROWS);
    return Grouping.of(fields.stream().map(this::stored).toList(), List.of(), counts, false);
  }

  @Override
  public void feedRows(Predicate<R> sink) throws Exception {
    all.rows().feed(sink);
  }

  private Expression stored(Column field) {
    return lowering.value(new FieldValue(field));
  }

  private @Nullable Relation<R> narrowed(Expression condition) {
    return Pushed.taken(all)
        .then(rows -> rows.filter(lowering.condition(And.of(ListRules.onRows(List.of(condition))))))
        .relation();
  }
}
