package dev.pagewright.query.internal.pushdown;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Arithmetic;
import dev.pagewright.query.internal.expression.Expression.Figure;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.expression.Expression.Named;
import dev.pagewright.query.internal.expression.Grain;
import dev.pagewright.query.internal.function.Accumulator;
import dev.pagewright.query.internal.function.AggregateFunction;
import dev.pagewright.query.internal.function.AggregateFunctions;
import dev.pagewright.query.internal.function.AggregateMemory;
import dev.pagewright.query.internal.function.CalendarUnit;
import dev.pagewright.query.internal.function.Moments;
import dev.pagewright.query.internal.function.NumberOperator;
import dev.pagewright.query.internal.function.Percentile;
import dev.pagewright.query.internal.function.Spread;
import dev.pagewright.query.internal.plan.Plan;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.store.Grouping;
import dev.pagewright.query.internal.store.Grouping.Fold;
import dev.pagewright.query.internal.store.Grouping.Period;
import dev.pagewright.query.internal.store.NotPushedException;
import dev.pagewright.query.internal.store.Order;
import dev.pagewright.runtime.spi.FieldType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An aggregation in a database's terms. Its groups may be finer than those of the answer: an
 * instant is cut only to its day, and a percentile needs the number of each value. The server
 * merges them.
 */
public final class PushedAggregation {
  private static final int NONE = -1;

  private final Plan.Aggregate step;
  private final Grouping grouping;
  private final Lowering lowering;
  private final List<Expression> values = new ArrayList<>();
  private final List<Period> periods = new ArrayList<>();
  private final List<Fold> folds = new ArrayList<>();
  private final Map<List<Object>, Integer> foldPlaces = new HashMap<>();
  private final List<KeyCells> keys = new ArrayList<>();
  private final List<MeasureCells> measures = new ArrayList<>();

  /** The first time in each period that is a key, which sorts as the key does. */
  private final Map<Column, Expression> periodStarts = new HashMap<>();

  private boolean isWhole = true;

  private boolean countsValues;

  /** A key is one of the values, or follows from the first and last time of its period. */
  private record KeyCells(Expression key, int value, int first, int last) {}

  /**
   * What a figure is merged from: a value or a fold, and the fold with its number of rows.
   *
   * @param second for a spread the fold of squares, and for a median its upper middle
   */
  private record MeasureCells(
      AggregateFunction function, Figure figure, int value, int fold, int rows, int second) {}

  /**
   * Throws a {@link NotPushedException} if databases differ in a key or a figure.
   *
   * @param asksMedians whether the database is to find the middle values itself
   */
  public PushedAggregation(Plan.Aggregate step, Lowering lowering, boolean asksMedians) {
    this.step = step;
    this.lowering = lowering;
    if (step.walks().stream().anyMatch(walk -> !walk.lists().isEmpty())) {
      throw new NotPushedException("it groups the elements of a list");
    }
    fold(Fold.Kind.COUNT, Literal.ONE);
    step.keys().forEach(key -> addKey(key.value()));
    isWhole &=
        step.figures().stream()
            .noneMatch(
                figure ->
                    figure.function() instanceof Percentile rank
                        && !(asksMedians && rank.isMedian()));
    step.figures().forEach(this::addMeasure);
    this.grouping = Grouping.of(values, periods, folds, countsValues);
    if (isWhole) {
      defineCells();
    }
  }

  public Plan.Aggregate step() {
    return step;
  }

  public Grouping grouping() {
    return grouping;
  }

  /** Returns whether each of the database's groups is one of the answer. */
  public boolean isWhole() {
    return isWhole;
  }

  private int fold(Fold.Kind kind, Expression argument) {
    return foldPlaces.computeIfAbsent(
        List.of(kind, argument),
        unused -> {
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
            && period.field().type() == FieldType.DATE;
  }

  private void addMeasure(Figure figure) {
    if (Grain.of(figure) != null) {
      throw new NotPushedException("a figure takes each related row once");
    }
    Expression cell = lowering.value(figure.filteredArgument());
    AggregateFunction function = figure.function();
    if (function instanceof Percentile && isWhole) {
      measures.add(
          new MeasureCells(
              function,
              figure,
              NONE,
              fold(Fold.Kind.LOWER_MIDDLE, cell),
              0,
              fold(Fold.Kind.UPPER_MIDDLE, cell)));
      return;
    }
    if (function instanceof Percentile
        || (function == AggregateFunctions.COUNT_DISTINCT && !isWhole)) {
      countsValues = true;
      measures.add(new MeasureCells(function, figure, value(cell), NONE, 0, NONE));
      return;
    }
    if (function instanceof Spread) {
      int squares = fold(Fold.Kind.SUM, new Arithmetic(NumberOperator.MULTIPLY, cell, cell));
      measures.add(
          new MeasureCells(
              function,
              figure,
              NONE,
              fold(Fold.Kind.SUM, cell),
              fold(Fold.Kind.COUNT, cell),
              squares));
      return;
    }
    String name = function.name();
    boolean isCount =
        function == AggregateFunctions.COUNT || function == AggregateFunctions.COUNT_DISTINCT;
    int fold = fold(kindOf(name), cell);
    int rows = isCount ? fold : name.equals("avg") ? fold(Fold.Kind.COUNT, cell) : 0;
    measures.add(
        new MeasureCells(
            isCount ? AggregateFunctions.COUNT : function, figure, NONE, fold, rows, NONE));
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

  private void defineCells() {
    lowering.define(Named.ROW_COUNT.column(), foldCell(0));
    for (int i = 0; i < keys.size(); i++) {
      Column column = step.keys().get(i).column();
      KeyCells key = keys.get(i);
      if (key.value() == NONE) {
        periodStarts.put(column, foldCell(key.first()));
      } else {
        lowering.define(column, new Named(grouping.cells().get(key.value())));
      }
    }
    for (int i = 0; i < measures.size(); i++) {
      MeasureCells measure = measures.get(i);
      Column column = step.measures().get(i).column();
      if (measure.function().name().equals("avg")) {
        lowering.define(
            column,
            new Arithmetic(
                NumberOperator.DIVIDE, foldCell(measure.fold()), foldCell(measure.rows())));
      } else if (measure.second() == NONE) {
        lowering.define(column, foldCell(measure.fold()));
      }
    }
  }

  private Expression foldCell(int fold) {
    return new Named(grouping.cells().get(values.size() + fold));
  }

  /** Lets later steps name further columns. */
  public void define(List<Plan.Computed> columns) {
    for (Plan.Computed column : columns) {
      try {
        lowering.define(column.column(), lowering.value(column.value()));
      } catch (NotPushedException e) {
        // It matters only if the column is named.
      }
    }
  }

  /** Returns an expression over the answer's columns as one over the database's cells. */
  public Expression overGroups(Expression value) {
    return lowering.value(value);
  }

  public Order overGroups(Order term) {
    Expression start = term.value() instanceof Named key ? periodStarts.get(key.column()) : null;
    return term.with(start != null ? start : overGroups(term.value()));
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
        (part.key().parts().get(0).type() == FieldType.INSTANT && first != null && last != null)
            ? Moments.day(first, lowering.zone()).equals(Moments.day(last, lowering.zone()))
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
      if (cell == null) {
        continue;
      }
      long rows = (Long) requireNonNull(cells[values.size() + measure.rows()]);
      Object second = measure.second() == NONE ? null : cells[values.size() + measure.second()];
      if (second == null) {
        figures[i].merge(cell, rows);
      } else if (measure.function() instanceof Percentile) {
        figures[i].add(cell);
        figures[i].add(second);
      } else {
        figures[i].merge(new Spread.Sums((Number) cell, (Number) second), rows);
      }
    }
  }
}
