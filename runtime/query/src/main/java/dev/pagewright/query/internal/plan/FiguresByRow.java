package dev.pagewright.query.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.And;
import dev.pagewright.query.internal.expression.Expression.Arithmetic;
import dev.pagewright.query.internal.expression.Expression.Case;
import dev.pagewright.query.internal.expression.Expression.Figure;
import dev.pagewright.query.internal.expression.Expression.IsNull;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.expression.Expression.OverList;
import dev.pagewright.query.internal.expression.Grain;
import dev.pagewright.query.internal.function.AggregateFunction;
import dev.pagewright.query.internal.function.AggregateFunctions;
import dev.pagewright.query.internal.function.NumberOperator;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.runtime.spi.FieldType;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Computes a figure over the rows of a related list from the figure of each row's own list. Then a
 * store can group those rows by their key, and none of them need be kept.
 */
final class FiguresByRow {
  private FiguresByRow() {}

  /**
   * Returns an expression over figures of rows that has the same value, or null if there is none.
   */
  static @Nullable Expression of(
      Figure figure,
      List<Plan.Computed> keys,
      Function<List<Column>, @Nullable Expression> conditions) {
    Set<Column> lists = figure.argument().openLists();
    if (lists.isEmpty()
        || lists.iterator().next().hop() == null
        || !lists.equals(figure.openLists())
        || Grain.of(figure) != null
        || keys.stream().anyMatch(key -> !key.value().openLists().isEmpty())) {
      return null;
    }
    List<Expression> tests =
        Stream.of(conditions.apply(List.copyOf(lists)), figure.filter())
            .filter(Objects::nonNull)
            .toList();
    Figure own = figure.filteredBy(tests.isEmpty() ? null : And.of(tests));
    return switch (figure.function().name()) {
      case "sum", "min", "max" -> overRows(own.function(), own.function(), own);
      case "count" -> {
        Expression count = overRows(AggregateFunctions.SUM, own.function(), own);
        yield new Case(
            List.of(new IsNull(count)),
            List.of(new Literal(0L, FieldType.INTEGER)),
            count,
            FieldType.INTEGER);
      }
      case "avg" ->
          new Arithmetic(
              NumberOperator.DIVIDE,
              overRows(AggregateFunctions.SUM, AggregateFunctions.SUM, own),
              overRows(AggregateFunctions.SUM, AggregateFunctions.COUNT, own));
      default -> null;
    };
  }

  private static Figure overRows(AggregateFunction outer, AggregateFunction inner, Figure own) {
    FieldType type = requireNonNull(inner.resultType(own.argument().type()));
    return new Figure(
        outer, new OverList(new Figure(inner, own.argument(), own.filter(), type)), null, type);
  }
}
