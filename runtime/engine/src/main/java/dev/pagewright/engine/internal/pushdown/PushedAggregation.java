package dev.pagewright.engine.internal.pushdown;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.plan.Aggregation;
import dev.pagewright.engine.internal.pushdown.GroupQuery.Fold;
import dev.pagewright.engine.internal.pushdown.GroupQuery.Period;
import dev.pagewright.engine.internal.source.row.CellType;
import dev.pagewright.engine.internal.tool.argument.SortArgument;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Aggregate;
import dev.pagewright.query.internal.expression.Expression.Case;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.expression.Expression.Named;
import dev.pagewright.query.internal.expression.Expression.Total;
import dev.pagewright.query.internal.function.Accumulator;
import dev.pagewright.query.internal.function.AggregateFunction;
import dev.pagewright.query.internal.function.AggregateFunctions;
import dev.pagewright.query.internal.function.AggregateMemory;
import dev.pagewright.query.internal.function.CalendarUnit;
import dev.pagewright.query.internal.function.Moments;
import dev.pagewright.query.internal.function.Percentile;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An aggregation in a database's terms. Its groups may be finer than those of the answer: an
 * instant is cut only to its day, and a percentile needs the number of each value. The server
 * merges them.
 */
final class PushedAggregation {
  private static final int NONE = -1;

  private final Aggregation aggregation;
  private final ZoneId zone;
  private final Lowering lowering;
  private final List<Expression> values = new ArrayList<>();
  private final List<Period> periods = new ArrayList<>();
  private final List<Fold> folds = new ArrayList<>();
  private final Map<String, Integer> foldPlaces = new HashMap<>();
  private final List<KeyCells> keys = new ArrayList<>();
  private final List<MeasureCells> measures = new ArrayList<>();

  /** Whether each of the database's groups is one of the answer. */
  private boolean isWhole = true;

  private boolean countsValues;

  /** A key is one of the values, or follows from the first and last time of its period. */
  private record KeyCells(Expression key, int value, int first, int last) {}

  /** What a figure is merged from: a value or a fold, and the fold with its number of rows. */
  private record MeasureCells(
      AggregateFunction function, Aggregate figure, int value, int fold, int rows) {}

  PushedAggregation(Aggregation aggregation, ZoneId zone) {
    this.aggregation = aggregation;
    this.zone = zone;
    this.lowering = new Lowering(zone);
    if (!aggregation.lists().isEmpty()) {
      throw new NotPushedException("it groups the elements of a list");
    }
    fold(Fold.Kind.COUNT, new Literal(1L, CellType.INTEGER));
    aggregation.keys().forEach(this::addKey);
    isWhole &=
        aggregation.measures().stream()
            .noneMatch(figure -> figure.function() instanceof Percentile);
    aggregation.measures().forEach(this::addMeasure);
  }

  private int fold(Fold.Kind kind, Expression argument) {
    return foldPlaces.computeIfAbsent(
        kind + " " + argument,
        text -> {
          folds.add(new Fold(kind, argument));
          return folds.size() - 1;
        });
  }

  private int value(Expression value) {
    values.add(value);
    return values.size() - 1;
  }

  private void addKey(Expression key) {
    Period period = lowering.sameWithin(key);
    if (period == null) {
      keys.add(new KeyCells(key, value(lowering.value(key)), NONE, NONE));
      return;
    }
    periods.add(period);
    keys.add(
        new KeyCells(
            key, NONE, fold(Fold.Kind.MIN, period.field()), fold(Fold.Kind.MAX, period.field())));
    isWhole &=
        lowering.periodOf(key) != null
            && period.unit() != CalendarUnit.WEEK
            && period.field().type() == CellType.DATE;
  }

  private void addMeasure(Aggregate figure) {
    Expression filter = figure.filter();
    Expression cell =
        lowering.value(
            filter == null
                ? figure.argument()
                : new Case(
                    List.of(filter),
                    List.of(figure.argument()),
                    Literal.NULL,
                    figure.argument().type()));
    AggregateFunction function = figure.function();
    if (function instanceof Percentile
        || (function == AggregateFunctions.COUNT_DISTINCT && !isWhole)) {
      countsValues = true;
      measures.add(new MeasureCells(function, figure, value(cell), NONE, 0));
      return;
    }
    String name = function.name();
    boolean isCount =
        function == AggregateFunctions.COUNT || function == AggregateFunctions.COUNT_DISTINCT;
    int fold = fold(kindOf(name), cell);
    int rows = isCount ? fold : name.equals("avg") ? fold(Fold.Kind.COUNT, cell) : 0;
    measures.add(
        new MeasureCells(isCount ? AggregateFunctions.COUNT : function, figure, NONE, fold, rows));
  }

  private static Fold.Kind kindOf(String function) {
    return switch (function) {
      case "count" -> Fold.Kind.COUNT;
      case "count_distinct" -> Fold.Kind.COUNT_DISTINCT;
      case "sum", "avg" -> Fold.Kind.SUM;
      case "min" -> Fold.Kind.MIN;
      case "max" -> Fold.Kind.MAX;
      default -> throw new NotPushedException("databases differ in the function " + function);
    };
  }

  GroupQuery query(List<Expression> conditions, GroupQuery.@Nullable Cut cut) {
    return new GroupQuery(conditions, values, periods, folds, cut, countsValues);
  }

  /**
   * Returns {@code having}, the order and the limit for the database, so that only those groups
   * come.
   */
  GroupQuery.Cut cut(List<SortArgument.Term> order, long limit) {
    if (!isWhole) {
      throw new NotPushedException("the server merges the groups first");
    }
    if (Stream.concat(
            aggregation.columns().stream().map(Aggregation.Output::value),
            aggregation.having().stream())
        .anyMatch(value -> value.contains(Total.class::isInstance))) {
      throw new NotPushedException("over () needs every group");
    }
    Map<String, Expression> cells = new HashMap<>(Map.of(Named.ROW_COUNT.toString(), foldCell(0)));
    keys.stream()
        .filter(key -> key.value() != NONE)
        .forEach(key -> cells.put(key.key().toString(), valueCell(key.value())));
    for (MeasureCells measure : measures) {
      if (!measure.function().name().equals("avg")) {
        cells.put(measure.figure().toString(), foldCell(measure.fold()));
      }
    }
    Lowering overGroups = new Lowering(zone, cells);
    Map<String, Expression> sortedBy = new HashMap<>();
    for (Aggregation.Output column : aggregation.columns()) {
      try {
        sortedBy.put(column.name(), overGroups.value(column.value()));
        cells.put(
            new Named(column.name(), column.value().type()).toString(),
            overGroups.value(column.value()));
      } catch (NotPushedException e) {
        // It matters only if the column is named.
      }
    }
    for (int i = 0; i < keys.size(); i++) {
      if (keys.get(i).value() == NONE) {
        sortedBy.put(aggregation.keyNames().get(i), foldCell(keys.get(i).first()));
      }
    }
    List<Store.Order> terms = new ArrayList<>();
    for (SortArgument.Term term : order) {
      Expression value = sortedBy.get(term.name());
      if (value == null) {
        throw new NotPushedException("a column that they are sorted by is computed in the server");
      }
      terms.add(new Store.Order(value, term.descending()));
    }
    return new GroupQuery.Cut(
        aggregation.having().stream().map(overGroups::value).toList(), terms, limit);
  }

  private Expression valueCell(int value) {
    return GroupQuery.cellAt(value, values.get(value).type());
  }

  private Expression foldCell(int fold) {
    return GroupQuery.cellAt(values.size() + fold, folds.get(fold).type());
  }

  /** Returns the key of the answer's group that one of the database's belongs to. */
  @Nullable Object[] keyOf(@Nullable Object[] cells) {
    @Nullable Object[] key = new Object[keys.size()];
    for (int i = 0; i < key.length; i++) {
      KeyCells part = keys.get(i);
      key[i] =
          part.value() != NONE
              ? cells[part.value()]
              : periodKey(
                  part, cells[values.size() + part.first()], cells[values.size() + part.last()]);
    }
    return key;
  }

  private @Nullable Object periodKey(KeyCells part, @Nullable Object first, @Nullable Object last) {
    Object key = lowering.valueAt(part.key(), first);
    boolean isOnePeriod =
        (part.key().parts().get(0).type() == CellType.INSTANT && first != null && last != null)
            ? Moments.day(first, zone).equals(Moments.day(last, zone))
            : Objects.equals(key, lowering.valueAt(part.key(), last));
    if (!isOnePeriod) {
      throw new NotPushedException("the database cut a time to another unit than the server does");
    }
    return key;
  }

  long rowsOf(@Nullable Object[] cells) {
    return (Long) requireNonNull(cells[values.size()]);
  }

  Accumulator[] start(AggregateMemory memory) {
    return measures.stream()
        .map(
            measure ->
                measure
                    .function()
                    .start(measure.function().name(), measure.figure().argument().type(), memory))
        .toArray(Accumulator[]::new);
  }

  void merge(@Nullable Object[] cells, Accumulator[] figures) {
    for (int i = 0; i < figures.length; i++) {
      MeasureCells measure = measures.get(i);
      Object cell =
          cells[measure.value() != NONE ? measure.value() : values.size() + measure.fold()];
      if (cell != null) {
        figures[i].merge(cell, (Long) requireNonNull(cells[values.size() + measure.rows()]));
      }
    }
  }
}
