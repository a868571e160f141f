package dev.pagewright.engine.internal.pushdown;

import dev.pagewright.engine.internal.filter.Lookup;
import dev.pagewright.engine.internal.pushdown.GroupQuery.Fold;
import dev.pagewright.engine.internal.source.row.CellType;
import dev.pagewright.engine.internal.source.row.Column;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.And;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.expression.Expression.IsNull;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.expression.Expression.Not;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks a store what a scan would have seen of the rows that its conditions leave out. */
record StoreLookup<R>(Store<R> store, Lowering lowering) implements Lookup<R> {
  @Override
  public boolean isKnownToFill(List<Column> fields) throws Exception {
    List<Expression> filled =
        fields.stream()
            .<Expression>map(field -> new Not(new IsNull(new FieldValue(field))))
            .toList();
    return (filled.isEmpty() || takes(And.of(filled))) && store.exists(filled);
  }

  @Override
  public boolean feedValues(
      List<Column> fields,
      List<Column> counted,
      @Nullable Expression wanted,
      Consumer<@Nullable Object[]> sink)
      throws Exception {
    try {
      store.feedGroups(
          new GroupQuery(
              wanted != null && takes(wanted) ? List.of(wanted) : List.of(),
              fields.stream().map(this::stored).toList(),
              List.of(),
              Stream.concat(
                      counted.stream().map(this::stored),
                      Stream.of(new Literal(1L, CellType.INTEGER)))
                  .map(value -> new Fold(Fold.Kind.COUNT, value))
                  .toList(),
              null,
              true),
          sink);
      return true;
    } catch (NotPushedException e) {
      return false;
    }
  }

  @Override
  public void feedRows(Predicate<R> sink) throws Exception {
    store.feedRows(List.of(), null, 0, Long.MAX_VALUE, sink);
  }

  private Expression stored(Column field) {
    return lowering.value(new FieldValue(field));
  }

  private boolean takes(Expression condition) {
    try {
      store.require(lowering.condition(condition), Store.Use.CONDITION);
      return true;
    } catch (NotPushedException e) {
      return false;
    }
  }
}
