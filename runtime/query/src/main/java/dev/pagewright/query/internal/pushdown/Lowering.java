package dev.pagewright.query.internal.pushdown;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.evaluate.Evaluators;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.And;
import dev.pagewright.query.internal.expression.Expression.Any;
import dev.pagewright.query.internal.expression.Expression.Arithmetic;
import dev.pagewright.query.internal.expression.Expression.Case;
import dev.pagewright.query.internal.expression.Expression.Comparison;
import dev.pagewright.query.internal.expression.Expression.DateCut;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.expression.Expression.Figure;
import dev.pagewright.query.internal.expression.Expression.FunctionCall;
import dev.pagewright.query.internal.expression.Expression.In;
import dev.pagewright.query.internal.expression.Expression.IsNull;
import dev.pagewright.query.internal.expression.Expression.Like;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.expression.Expression.Named;
import dev.pagewright.query.internal.expression.Expression.Not;
import dev.pagewright.query.internal.expression.Expression.Or;
import dev.pagewright.query.internal.expression.Expression.OverList;
import dev.pagewright.query.internal.expression.Expression.Selected;
import dev.pagewright.query.internal.expression.Grain;
import dev.pagewright.query.internal.expression.Subquery;
import dev.pagewright.query.internal.function.AggregateFunctions;
import dev.pagewright.query.internal.function.CalendarUnit;
import dev.pagewright.query.internal.function.NumberOperator;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.Hop;
import dev.pagewright.query.internal.store.Grouping.Period;
import dev.pagewright.query.internal.store.NotPushedException;
import dev.pagewright.query.internal.store.Relation;
import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.spi.FieldType;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rewrites expressions in the few terms that a {@link Relation} has, or says why it can't. */
public final class Lowering {
  private final ZoneId zone;
  private final Map<Column, Expression> computed = new HashMap<>();

  public Lowering(ZoneId zone) {
    this.zone = zone;
  }

  ZoneId zone() {
    return zone;
  }

  /** Says what stands for a computed column in the store. */
  void define(Column column, Expression stored) {
    computed.put(column, stored);
  }

  /** Returns a condition, with what its subqueries have given. */
  public Expression condition(Expression condition) {
    return value(withConstants(condition));
  }

  /** What a subquery has given may make a whole part of an expression a constant. */
  private Expression withConstants(Expression expression) {
    if (!expression.contains(Selected.class::isInstance)) {
      return expression;
    }
    try {
      return Subquery.resolved(expression)
          .replace(
              part ->
                  part.contains(inner -> inner instanceof FieldValue || inner instanceof Named)
                      ? null
                      : new Literal(valueAt(part, null), part.type()));
    } catch (ToolException failure) {
      throw new NotPushedException("a value that a subquery gives can't be computed with");
    }
  }

  public Expression value(Expression expression) {
    if (expression instanceof Named named) {
      Expression stored = computed.get(named.column());
      if (stored == null) {
        throw new NotPushedException("a column of the groups is computed in the server");
      }
      return stored;
    } else if (expression instanceof FieldValue field) {
      return field(field);
    } else if (expression instanceof Selected) {
      return value(Subquery.resolved(expression));
    } else if (expression instanceof Any any && (isRelated(any.lists()) || isOwn(any.lists()))) {
      return any(any);
    } else if (expression instanceof OverList figure && isRelated(figure.closedLists())) {
      return overList(figure.figure());
    } else if (expression instanceof Literal) {
      return expression;
    } else if (expression instanceof Comparison comparison) {
      return comparison(comparison);
    } else if (expression instanceof In in) {
      return in(in);
    } else if (expression instanceof Like like) {
      return new Like(value(like.value()), like.pattern(), like.ignoresCase());
    } else if (expression instanceof IsNull test) {
      Period period = periodOf(test.value());
      return new IsNull(period != null ? period.field() : value(test.value()));
    } else if (expression instanceof Not not) {
      return new Not(value(not.condition()));
    } else if (expression instanceof And) {
      return new And(values(expression.parts()));
    } else if (expression instanceof Or) {
      return new Or(values(expression.parts()));
    } else if (expression instanceof Arithmetic sum && sum.operator() != NumberOperator.REMAINDER) {
      return new Arithmetic(sum.operator(), value(sum.left()), value(sum.right()));
    } else if (expression instanceof Case choice && choice.type() != FieldType.INSTANT) {
      return new Case(
          values(choice.conditions()),
          values(choice.results()),
          value(choice.otherwise()),
          choice.type());
    }
    throw new NotPushedException("databases differ in " + nameOf(expression));
  }

  private static Expression field(FieldValue field) {
    Column column = field.column();
    if (!(isRelated(column.lists()) || isOwn(column.lists())) || field.type() != column.type()) {
      throw new NotPushedException(column.path() + " is not a column as it is");
    }
    // A related row is there if its key is.
    Hop.Last last = Hop.Last.toward(column);
    return last != null && column.equals(last.row()) ? new FieldValue(last.to().get(0)) : field;
  }

  private static boolean isRelated(List<Column> lists) {
    return lists.stream()
        .allMatch(
            list -> {
              Hop.Last last = Hop.Last.toward(list);
              return last != null && list.equals(last.list());
            });
  }

  /** Returns whether they are just one, which is a field of the row itself. */
  private static boolean isOwn(List<Column> lists) {
    return lists.size() == 1 && lists.get(0).hop() == null;
  }

  /**
   * SQL's {@code exists} has no element of nulls: none for an empty list, and none that is stored.
   */
  private Expression any(Any any) {
    if ((any.isOuter() || isOwn(any.lists()))
        && !any.lists().stream().allMatch(list -> needsElement(any.condition(), list))) {
      throw new NotPushedException("an empty list may meet it");
    }
    return new Any(any.lists(), condition(any.condition()), false);
  }

  private static boolean needsElement(Expression condition, Column list) {
    if (condition instanceof And || condition instanceof Or) {
      Stream<Expression> parts = condition.parts().stream();
      return condition instanceof And
          ? parts.anyMatch(part -> needsElement(part, list))
          : parts.allMatch(part -> needsElement(part, list));
    }
    return isNullWithout(
        condition instanceof Not not && not.condition() instanceof IsNull test
            ? test.value()
            : condition,
        list);
  }

  private static boolean isNullWithout(Expression value, Column list) {
    if (value instanceof FieldValue field) {
      return field.column().lists().contains(list);
    }
    boolean passesNull =
        value instanceof Comparison
            || value instanceof In
            || value instanceof Like
            || value instanceof Not
            || value instanceof DateCut
            || value instanceof FunctionCall;
    return passesNull && value.parts().stream().anyMatch(part -> isNullWithout(part, list));
  }

  private Expression overList(Figure figure) {
    if (figure.function().name().equals("avg")) {
      return new Arithmetic(
          NumberOperator.DIVIDE,
          overList(
              new Figure(
                  AggregateFunctions.SUM,
                  figure.argument(),
                  figure.filter(),
                  figure.argument().type())),
          overList(
              new Figure(
                  AggregateFunctions.COUNT,
                  figure.argument(),
                  figure.filter(),
                  FieldType.INTEGER)));
    }
    if (!List.of("count", "count_distinct", "sum", "min", "max").contains(figure.function().name())
        || Grain.of(figure) != null) {
      throw new NotPushedException("databases differ in this figure over a list");
    }
    Expression filter = figure.filter();
    return new OverList(
        new Figure(
            figure.function(),
            value(figure.argument()),
            filter == null ? null : condition(filter),
            figure.type()));
  }

  private List<Expression> values(List<Expression> expressions) {
    return expressions.stream().map(this::value).toList();
  }

  private static String nameOf(Expression expression) {
    if (expression instanceof FunctionCall call) {
      return "the function " + call.function().name();
    }

    return expression instanceof Arithmetic
        ? "remainders"
        : !expression.closedLists().isEmpty() ? "lists" : "a part of it";
  }

  /** Returns the field and the unit of a value that rises with that field, such as its year. */
  @Nullable Period periodOf(Expression expression) {
    CalendarUnit unit = null;
    if (expression instanceof DateCut cut && cut.unit().isWholeDays()) {
      unit = cut.unit();
    } else if (expression instanceof FunctionCall call && call.function().name().equals("year")) {
      unit = CalendarUnit.YEAR;
    }
    return unit != null && expression.parts().get(0) instanceof FieldValue field
        ? new Period((FieldValue) value(field), unit, zone)
        : null;
  }

  /** As {@link #periodOf}, also for a value that only stays the same within that unit. */
  @Nullable Period sameWithin(Expression expression) {
    if (expression instanceof FunctionCall call
        && call.parts().get(0) instanceof FieldValue field) {
      String name = call.function().name();
      if (List.of("quarter", "month", "week", "day", "isodow", "dow", "doy", "isoyear")
          .contains(name)) {
        CalendarUnit unit =
            name.equals("quarter") || name.equals("month") ? CalendarUnit.MONTH : CalendarUnit.DAY;
        return new Period((FieldValue) value(field), unit, zone);
      }
    }
    return periodOf(expression);
  }

  private Expression in(In in) {
    if (periodOf(in.value()) == null) {
      return new In(value(in.value()), in.choices());
    }
    return new Or(
        values(
            in.choices().stream()
                .<Expression>map(
                    choice -> new Comparison(Comparison.Operator.EQUAL, in.value(), choice))
                .toList()));
  }

  /** A period is compared by half-open bounds on its field, which an index serves too. */
  private Expression comparison(Comparison comparison) {
    Period period = periodOf(comparison.left());
    if (period == null || !(comparison.right() instanceof Literal literal)) {
      return new Comparison(
          comparison.operator(), value(comparison.left()), value(comparison.right()));
    }
    Expression atLeast = from(period, firstDay(comparison.left(), period, literal, 0));
    Expression above = from(period, firstDay(comparison.left(), period, literal, 1));
    return switch (comparison.operator()) {
      case EQUAL -> new And(List.of(atLeast, new Not(above)));
      case NOT_EQUAL -> new Or(List.of(new Not(atLeast), above));
      case LESS -> new Not(atLeast);
      case AT_MOST -> new Not(above);
      case GREATER -> above;
      case AT_LEAST -> atLeast;
    };
  }

  /** Finds by halves the first day on which a period's value compares to a literal at least so. */
  private LocalDate firstDay(Expression rising, Period period, Literal literal, int comparison) {
    Object bound = literal.value();
    long first = LocalDate.of(1000, 1, 1).toEpochDay();
    long last = LocalDate.of(9999, 12, 31).toEpochDay();
    long low = first;
    long high = last;
    while (bound != null && low < high) {
      long middle = Math.floorDiv(low + high, 2);
      Object value = valueAt(rising, startOf(LocalDate.ofEpochDay(middle), period));
      if (Integer.signum(Cells.compare(requireNonNull(value), bound)) >= comparison) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    if (low == first || low == last) {
      throw new NotPushedException("a date is null, or not within the years 1000 to 9999");
    }
    return LocalDate.ofEpochDay(low);
  }

  /** Returns what an expression over one field gives for a cell of that field. */
  @Nullable Object valueAt(Expression overOneField, @Nullable Object cell) {
    return Evaluators.valueOf(overOneField, cell, zone);
  }

  private Object startOf(LocalDate day, Period period) {
    return switch (period.field().type()) {
      case DATE -> day;
      case DATE_TIME -> day.atStartOfDay();
      default -> day.atStartOfDay(zone).toInstant();
    };
  }

  private Expression from(Period period, LocalDate day) {
    Object start = startOf(day, period);
    if (start instanceof Instant instant && goesBackOver(instant, day)) {
      throw new NotPushedException("a change of clocks begins that day twice");
    }
    return new Comparison(
        Comparison.Operator.AT_LEAST, period.field(), new Literal(start, period.field().type()));
  }

  private boolean goesBackOver(Instant start, LocalDate day) {
    ZoneOffsetTransition next = zone.getRules().nextTransition(start);
    return next != null && next.getDateTimeAfter().toLocalDate().isBefore(day);
  }
}
