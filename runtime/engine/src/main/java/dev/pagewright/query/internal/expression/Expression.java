package dev.pagewright.query.internal.expression;

import static java.util.stream.Collectors.joining;

import dev.pagewright.engine.internal.source.row.CellType;
import dev.pagewright.engine.internal.source.row.Column;
import dev.pagewright.query.internal.function.AggregateFunction;
import dev.pagewright.query.internal.function.CalendarUnit;
import dev.pagewright.query.internal.function.NumberOperator;
import dev.pagewright.query.internal.function.ScalarFunction;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An expression that has passed the type check. The two sides of a comparison have one type, or are
 * both numbers; what names no field is already a {@link Literal}. There is no node for {@code
 * between}, {@code coalesce} or {@code nullif}, which are written out as comparisons and cases.
 *
 * <p>Expressions are the same if {@code toString()} is. Never use {@code equals}: on Java 17,
 * comparing such records keeps their class loader from being collected.
 */
public sealed interface Expression {
  CellType type();

  /** Returns the expressions directly inside this one. */
  List<Expression> parts();

  /** A test, which as in SQL is true, false or null. */
  sealed interface Condition extends Expression {
    @Override
    default CellType type() {
      return CellType.BOOLEAN;
    }
  }

  /**
   * A field of the row, or of the current element of the lists that it lies in.
   *
   * @param type the column's own, but for a {@code java.util.Date} that is taken as a time of day
   */
  record FieldValue(Column column, CellType type) implements Expression {
    public FieldValue(Column column) {
      this(column, column.cellType());
    }

    @Override
    public List<Expression> parts() {
      return List.of();
    }

    @Override
    public String toString() {
      return '`' + column.path().replace("`", "``") + '`';
    }
  }

  /** A constant, as a cell of its type. */
  record Literal(@Nullable Object value, CellType type) implements Expression {
    public static final Literal NULL = new Literal(null, CellType.NULL);

    @Override
    public List<Expression> parts() {
      return List.of();
    }

    @Override
    public String toString() {
      return value == null ? "null" : type + " '" + value.toString().replace("'", "''") + "'";
    }
  }

  /** A comparison. If one side is a literal, it is the right one. */
  record Comparison(Operator operator, Expression left, Expression right) implements Condition {
    /** What is asked of the two sides. */
    public enum Operator {
      EQUAL("="),
      NOT_EQUAL("<>"),
      LESS("<"),
      AT_MOST("<="),
      GREATER(">"),
      AT_LEAST(">=");

      private final String symbol;

      Operator(String symbol) {
        this.symbol = symbol;
      }

      public static Operator of(String symbol) {
        return switch (symbol) {
          case "=", "==" -> EQUAL;
          case "!=", "<>" -> NOT_EQUAL;
          case "<" -> LESS;
          case "<=" -> AT_MOST;
          case ">" -> GREATER;
          default -> AT_LEAST;
        };
      }

      public String symbol() {
        return symbol;
      }

      public boolean needsOrder() {
        return this != EQUAL && this != NOT_EQUAL;
      }

      /** Returns the operator that says the same with the sides exchanged. */
      public Operator mirrored() {
        return needsOrder() ? of((symbol.startsWith("<") ? ">" : "<") + symbol.substring(1)) : this;
      }

      public boolean accepts(int comparison) {
        return switch (this) {
          case EQUAL -> comparison == 0;
          case NOT_EQUAL -> comparison != 0;
          case LESS -> comparison < 0;
          case AT_MOST -> comparison <= 0;
          case GREATER -> comparison > 0;
          case AT_LEAST -> comparison >= 0;
        };
      }
    }

    @Override
    public List<Expression> parts() {
      return List.of(left, right);
    }

    @Override
    public String toString() {
      return text(operator.symbol(), parts());
    }
  }

  /** Whether a value is one of some literals, none of which is null. */
  record In(Expression value, List<Literal> choices) implements Condition {
    @Override
    public List<Expression> parts() {
      return Stream.<Expression>concat(Stream.of(value), choices.stream()).toList();
    }

    @Override
    public String toString() {
      return text("in", parts());
    }
  }

  /** Whether a text fits a pattern of {@code %} and {@code _}, in which a backslash escapes. */
  record Like(Expression value, String pattern, boolean ignoresCase) implements Condition {
    @Override
    public List<Expression> parts() {
      return List.of(value, new Literal(pattern, CellType.TEXT));
    }

    @Override
    public String toString() {
      return text(ignoresCase ? "ilike" : "like", parts());
    }
  }

  /** Whether a value is absent. */
  record IsNull(Expression value) implements Condition {
    @Override
    public List<Expression> parts() {
      return List.of(value);
    }

    @Override
    public String toString() {
      return text("is null", parts());
    }
  }

  /** Whether all of some conditions hold. */
  record And(List<Expression> parts) implements Condition {
    public static Expression of(List<Expression> parts) {
      return parts.size() == 1 ? parts.get(0) : new And(List.copyOf(parts));
    }

    @Override
    public String toString() {
      return text("and", parts);
    }
  }

  /** Whether one of some conditions holds. */
  record Or(List<Expression> parts) implements Condition {
    @Override
    public String toString() {
      return text("or", parts);
    }
  }

  /** The opposite of a condition. */
  record Not(Expression condition) implements Condition {
    @Override
    public List<Expression> parts() {
      return List.of(condition);
    }

    @Override
    public String toString() {
      return text("not", parts());
    }
  }

  /**
   * Whether a condition holds for some choice of one element from each list. It is never null.
   *
   * @param lists each after the list that it lies in
   * @param isOuter whether an empty list counts as one element of nulls, as in an outer join
   */
  record Any(List<Column> lists, Expression condition, boolean isOuter) implements Condition {
    @Override
    public List<Expression> parts() {
      return List.of(condition);
    }

    @Override
    public String toString() {
      return text(isOuter ? "outer any" : "any", parts());
    }
  }

  /** Exact arithmetic on two numbers. */
  record Arithmetic(NumberOperator operator, Expression left, Expression right, CellType type)
      implements Expression {
    @Override
    public List<Expression> parts() {
      return List.of(left, right);
    }

    @Override
    public String toString() {
      return text(operator.symbol(), parts());
    }
  }

  /** The result at the place of the first condition that holds, or else {@code otherwise}. */
  record Case(
      List<Expression> conditions, List<Expression> results, Expression otherwise, CellType type)
      implements Expression {
    @Override
    public List<Expression> parts() {
      return Stream.of(conditions, results, List.of(otherwise)).flatMap(List::stream).toList();
    }

    @Override
    public String toString() {
      return text("case", parts());
    }
  }

  /** A function of values, which is null if one of them is. */
  record FunctionCall(ScalarFunction function, List<Expression> parts, CellType type)
      implements Expression {
    @Override
    public String toString() {
      return text(function.name(), parts);
    }
  }

  /**
   * The unit of time that a value falls into; for an instant, in the plan's zone.
   *
   * @param type {@code YEAR}, {@code QUARTER} or {@code YEAR_MONTH} for the unit by its name, and
   *     otherwise the type of its start
   */
  record DateCut(Expression value, CalendarUnit unit, CellType type) implements Expression {
    @Override
    public List<Expression> parts() {
      return List.of(value);
    }

    @Override
    public String toString() {
      return text(unit + " as " + type, parts());
    }
  }

  /**
   * A figure over the rows of a group.
   *
   * @param filter which of them count; null for all
   */
  record Aggregate(
      AggregateFunction function, Expression argument, @Nullable Expression filter, CellType type)
      implements Expression {
    @Override
    public List<Expression> parts() {
      return filter == null ? List.of(argument) : List.of(argument, filter);
    }

    @Override
    public String toString() {
      return text(function.name(), parts());
    }
  }

  /** {@code over ()}: a figure whose argument and filter are taken from each group. */
  record Total(Aggregate overGroups) implements Expression {
    @Override
    public CellType type() {
      return overGroups.type();
    }

    @Override
    public List<Expression> parts() {
      return overGroups.parts();
    }

    @Override
    public String toString() {
      return overGroups + " over ()";
    }
  }

  /** An earlier column of the same group. */
  record Named(String name, CellType type) implements Expression {
    /** The number of a group's rows. */
    public static final Named ROW_COUNT = new Named("row_count", CellType.INTEGER);

    @Override
    public List<Expression> parts() {
      return List.of();
    }

    @Override
    public String toString() {
      return "column `" + name.replace("`", "``") + '`';
    }
  }

  /** Returns the lists whose current element it reads, each after the list that it lies in. */
  default Set<Column> openLists() {
    Set<Column> lists = new LinkedHashSet<>();
    if (this instanceof FieldValue field) {
      lists.addAll(field.column().lists());
    }
    parts().forEach(part -> lists.addAll(part.openLists()));
    if (this instanceof Any any) {
      any.lists().forEach(lists::remove);
    }
    return lists;
  }

  /** Returns the fields that it reads. */
  default Set<Column> fields() {
    Set<Column> fields = new LinkedHashSet<>();
    if (this instanceof FieldValue field) {
      fields.add(field.column());
    }
    parts().forEach(part -> fields.addAll(part.fields()));
    return fields;
  }

  /** Returns whether it, or anything inside it, passes a test. */
  default boolean contains(Predicate<Expression> test) {
    return test.test(this) || parts().stream().anyMatch(part -> part.contains(test));
  }

  private static String text(String name, List<Expression> parts) {
    return parts.stream().map(Expression::toString).collect(joining(", ", name + "(", ")"));
  }
}
