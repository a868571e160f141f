package dev.pagewright.query.internal.expression;

import dev.pagewright.query.internal.function.AggregateFunction;
import dev.pagewright.query.internal.function.CalendarUnit;
import dev.pagewright.query.internal.function.NumberOperator;
import dev.pagewright.query.internal.function.ScalarFunction;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.runtime.spi.FieldType;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An expression that has passed the type check. The two sides of a comparison have one type, or are
 * both numbers; what names no field is already a {@link Literal}. There is no node for {@code
 * between}, {@code coalesce} or {@code nullif}, which are written out as comparisons and cases.
 *
 * <p>Two are equal if they have the same structure over the same columns. They are no records: on
 * Java 17, comparing such records keeps their class loader from being collected.
 */
public abstract sealed class Expression {
  private final FieldType type;
  private final @Nullable Object detail;
  private final List<Expression> parts;
  private final int hash;

  /** Takes in {@code detail} all that tells it from another of its class, beside type and parts. */
  private Expression(FieldType type, @Nullable Object detail, List<? extends Expression> parts) {
    this.type = type;
    this.detail = detail;
    this.parts = List.copyOf(parts);
    this.hash = Objects.hash(getClass(), type, detail, this.parts);
  }

  public final FieldType type() {
    return type;
  }

  /** Returns the expressions directly inside this one. */
  public final List<Expression> parts() {
    return parts;
  }

  final Expression part(int index) {
    return parts.get(index);
  }

  /** Returns the same operation on other parts. */
  Expression with(List<Expression> others) {
    return this;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Expression that
            && hash == that.hash
            && getClass() == that.getClass()
            && type == that.type
            && Objects.equals(detail, that.detail)
            && parts.equals(that.parts));
  }

  @Override
  public final int hashCode() {
    return hash;
  }

  /** Returns it with each outermost piece replaced for which the function gives no null. */
  public final Expression replace(Function<Expression, @Nullable Expression> replacement) {
    Expression other = replacement.apply(this);
    return other != null
        ? other
        : with(parts.stream().map(part -> part.replace(replacement)).toList());
  }

  /** Returns whether it, or anything inside it, passes a test. */
  public final boolean contains(Predicate<Expression> test) {
    return test.test(this) || parts.stream().anyMatch(part -> part.contains(test));
  }

  /** Returns the fields that it reads. */
  public final Set<Column> fields() {
    Set<Column> fields = new LinkedHashSet<>();
    if (this instanceof FieldValue field) {
      fields.add(field.column());
    }
    parts.forEach(part -> fields.addAll(part.fields()));
    return fields;
  }

  /** Returns the lists whose current element it reads, each after the list that it lies in. */
  public final Set<Column> openLists() {
    Set<Column> lists = new LinkedHashSet<>();
    if (this instanceof FieldValue field) {
      lists.addAll(field.column().lists());
    }
    parts.forEach(part -> lists.addAll(part.openLists()));
    closedLists().forEach(lists::remove);
    return lists;
  }

  /** Returns the lists that it goes through itself, as a test or a figure over their elements. */
  public List<Column> closedLists() {
    return List.of();
  }

  private static List<Expression> joined(
      List<? extends Expression> first, List<? extends Expression> rest) {
    return Stream.<Expression>concat(first.stream(), rest.stream()).toList();
  }

  /** A field of the row, or of the current element of the lists that it lies in. */
  public static final class FieldValue extends Expression {
    private final Column column;

    public FieldValue(Column column) {
      this(column, column.type());
    }

    /** Takes another type for a {@code java.util.Date} that is read as a time of day. */
    public FieldValue(Column column, FieldType type) {
      super(type, column, List.of());
      this.column = column;
    }

    public Column column() {
      return column;
    }
  }

  /** A column that an earlier step has computed. */
  public static final class Named extends Expression {
    /** The number of a group's rows. */
    public static final Named ROW_COUNT =
        new Named(Column.computed("row_count", FieldType.INTEGER));

    private final Column column;

    public Named(Column column) {
      super(column.type(), column, List.of());
      this.column = column;
    }

    public Column column() {
      return column;
    }

    public String name() {
      return column.path();
    }
  }

  /** A constant, as a cell of its type. */
  public static final class Literal extends Expression {
    public static final Literal NULL = new Literal(null, FieldType.NULL);
    public static final Literal ONE = new Literal(1L, FieldType.INTEGER);

    private final @Nullable Object value;

    public Literal(@Nullable Object value, FieldType type) {
      super(type, value, List.of());
      this.value = value;
    }

    public @Nullable Object value() {
      return value;
    }
  }

  /** A comparison. If one side is a literal, it is the right one. */
  public static final class Comparison extends Expression {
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

    private final Operator operator;

    public Comparison(Operator operator, Expression left, Expression right) {
      super(FieldType.BOOLEAN, operator, List.of(left, right));
      this.operator = operator;
    }

    public Operator operator() {
      return operator;
    }

    public Expression left() {
      return part(0);
    }

    public Expression right() {
      return part(1);
    }

    @Override
    Expression with(List<Expression> others) {
      return new Comparison(operator, others.get(0), others.get(1));
    }
  }

  /** Whether a value is one of some literals, none of which is null. */
  public static final class In extends Expression {
    private final List<Literal> choices;

    public In(Expression value, List<Literal> choices) {
      super(FieldType.BOOLEAN, null, joined(List.of(value), choices));
      this.choices = choices;
    }

    public Expression value() {
      return part(0);
    }

    public List<Literal> choices() {
      return choices;
    }

    @Override
    Expression with(List<Expression> others) {
      return new In(others.get(0), choices);
    }
  }

  /** Whether a text fits a pattern of {@code %} and {@code _}, in which a backslash escapes. */
  public static final class Like extends Expression {
    private final String pattern;
    private final boolean ignoresCase;

    public Like(Expression value, String pattern, boolean ignoresCase) {
      super(FieldType.BOOLEAN, ignoresCase, List.of(value, new Literal(pattern, FieldType.TEXT)));
      this.pattern = pattern;
      this.ignoresCase = ignoresCase;
    }

    public Expression value() {
      return part(0);
    }

    public String pattern() {
      return pattern;
    }

    public boolean ignoresCase() {
      return ignoresCase;
    }

    @Override
    Expression with(List<Expression> others) {
      return new Like(others.get(0), pattern, ignoresCase);
    }
  }

  /** Whether a value is absent. */
  public static final class IsNull extends Expression {
    public IsNull(Expression value) {
      super(FieldType.BOOLEAN, null, List.of(value));
    }

    public Expression value() {
      return part(0);
    }

    @Override
    Expression with(List<Expression> others) {
      return new IsNull(others.get(0));
    }
  }

  /** Whether all of some conditions hold. As in SQL, a condition is true, false or null. */
  public static final class And extends Expression {
    public And(List<Expression> parts) {
      super(FieldType.BOOLEAN, null, parts);
    }

    public static Expression of(List<Expression> parts) {
      return parts.size() == 1 ? parts.get(0) : new And(parts);
    }

    @Override
    Expression with(List<Expression> others) {
      return new And(others);
    }
  }

  /** Whether one of some conditions holds. */
  public static final class Or extends Expression {
    public Or(List<Expression> parts) {
      super(FieldType.BOOLEAN, null, parts);
    }

    @Override
    Expression with(List<Expression> others) {
      return new Or(others);
    }
  }

  /** The opposite of a condition. */
  public static final class Not extends Expression {
    public Not(Expression condition) {
      super(FieldType.BOOLEAN, null, List.of(condition));
    }

    public Expression condition() {
      return part(0);
    }

    @Override
    Expression with(List<Expression> others) {
      return new Not(others.get(0));
    }
  }

  /** Whether a condition holds for some choice of one element from each list. It is never null. */
  public static final class Any extends Expression {
    private final List<Column> lists;
    private final boolean isOuter;

    /**
     * Creates the test.
     *
     * @param lists each after the list that it lies in
     * @param isOuter whether an empty list counts as one element of nulls, as in an outer join
     */
    public Any(List<Column> lists, Expression condition, boolean isOuter) {
      super(FieldType.BOOLEAN, List.of(lists, isOuter), List.of(condition));
      this.lists = lists;
      this.isOuter = isOuter;
    }

    public List<Column> lists() {
      return lists;
    }

    public Expression condition() {
      return part(0);
    }

    @Override
    public List<Column> closedLists() {
      return lists;
    }

    public boolean isOuter() {
      return isOuter;
    }

    @Override
    Expression with(List<Expression> others) {
      return new Any(lists, others.get(0), isOuter);
    }
  }

  /** Exact arithmetic on two numbers. */
  public static final class Arithmetic extends Expression {
    private final NumberOperator operator;

    public Arithmetic(NumberOperator operator, Expression left, Expression right) {
      super(operator.resultType(left.type(), right.type()), operator, List.of(left, right));
      this.operator = operator;
    }

    public NumberOperator operator() {
      return operator;
    }

    public Expression left() {
      return part(0);
    }

    public Expression right() {
      return part(1);
    }

    @Override
    Expression with(List<Expression> others) {
      return new Arithmetic(operator, others.get(0), others.get(1));
    }
  }

  /** The result at the place of the first condition that holds, or else {@code otherwise}. */
  public static final class Case extends Expression {
    public Case(
        List<Expression> conditions,
        List<Expression> results,
        Expression otherwise,
        FieldType type) {
      this(joined(joined(conditions, results), List.of(otherwise)), type);
    }

    private Case(List<Expression> parts, FieldType type) {
      super(type, null, parts);
    }

    public List<Expression> conditions() {
      return parts().subList(0, parts().size() / 2);
    }

    public List<Expression> results() {
      return parts().subList(parts().size() / 2, parts().size() - 1);
    }

    public Expression otherwise() {
      return part(parts().size() - 1);
    }

    @Override
    Expression with(List<Expression> others) {
      return new Case(others, type());
    }
  }

  /** A function of values, which is null if one of them is, unless it takes nulls. */
  public static final class FunctionCall extends Expression {
    private final ScalarFunction function;

    public FunctionCall(ScalarFunction function, List<Expression> arguments, FieldType type) {
      super(type, function.name(), arguments);
      this.function = function;
    }

    public ScalarFunction function() {
      return function;
    }

    @Override
    Expression with(List<Expression> others) {
      return new FunctionCall(function, others, type());
    }
  }

  /**
   * The unit of time that a value falls into; for an instant, in the plan's zone. Its type is
   * {@code YEAR}, {@code QUARTER} or {@code YEAR_MONTH} for the unit by its name, or else that of
   * its start.
   */
  public static final class DateCut extends Expression {
    private final CalendarUnit unit;

    public DateCut(Expression value, CalendarUnit unit, FieldType type) {
      super(type, unit, List.of(value));
      this.unit = unit;
    }

    public Expression value() {
      return part(0);
    }

    public CalendarUnit unit() {
      return unit;
    }

    @Override
    Expression with(List<Expression> others) {
      return new DateCut(others.get(0), unit, type());
    }
  }

  /** A figure over the rows of a group. */
  public static final class Figure extends Expression {
    private final AggregateFunction function;

    /** Takes in {@code filter} which of the rows count; null for all. */
    public Figure(
        AggregateFunction function,
        Expression argument,
        @Nullable Expression filter,
        FieldType type) {
      super(type, function.name(), filter == null ? List.of(argument) : List.of(argument, filter));
      this.function = function;
    }

    public AggregateFunction function() {
      return function;
    }

    public Expression argument() {
      return part(0);
    }

    public @Nullable Expression filter() {
      return parts().size() > 1 ? part(1) : null;
    }

    /** Returns the argument as a value that is null wherever the filter does not hold. */
    public Expression filteredArgument() {
      Expression filter = filter();
      return filter == null
          ? argument()
          : new Case(List.of(filter), List.of(argument()), Literal.NULL, argument().type());
    }

    /** Returns it with another filter, or with none for null. */
    public Figure filteredBy(@Nullable Expression other) {
      return new Figure(function, argument(), other, type());
    }

    @Override
    Figure with(List<Expression> others) {
      return new Figure(function, others.get(0), others.size() > 1 ? others.get(1) : null, type());
    }
  }

  /** A value that a group takes from others. Its parts are values of each group. */
  public static final class Over extends Expression {
    private final WindowSpec spec;

    public Over(WindowSpec spec, List<Expression> parts, FieldType type) {
      super(type, spec.identity(), parts);
      this.spec = spec;
    }

    public WindowSpec spec() {
      return spec;
    }

    public List<Expression> partition() {
      return parts().subList(spec.arguments(), parts().size() - spec.descending().size());
    }

    public List<Expression> order() {
      return parts().subList(parts().size() - spec.descending().size(), parts().size());
    }

    @Override
    public Over with(List<Expression> others) {
      return new Over(spec, others, type());
    }
  }

  /** A figure over the elements of a row's own list, which is a value of that row. */
  public static final class OverList extends Expression {
    private final Figure figure;
    private final List<Column> lists;

    public OverList(Figure figure) {
      super(figure.type(), figure.function().name(), figure.parts());
      this.figure = figure;
      this.lists = List.copyOf(figure.argument().openLists());
    }

    public Figure figure() {
      return figure;
    }

    @Override
    public List<Column> closedLists() {
      return lists;
    }

    @Override
    Expression with(List<Expression> others) {
      return new OverList(figure.with(others));
    }
  }

  /** The one value of a subquery, or else whether its part is among the subquery's values. */
  public static final class Selected extends Expression {
    private final Subquery subquery;

    public Selected(Subquery subquery) {
      super(subquery.type(), subquery, List.of());
      this.subquery = subquery;
    }

    public Selected(Expression value, Subquery subquery) {
      super(FieldType.BOOLEAN, subquery, List.of(value));
      this.subquery = subquery;
    }

    public Subquery subquery() {
      return subquery;
    }

    @Override
    Expression with(List<Expression> others) {
      return others.isEmpty() ? this : new Selected(others.get(0), subquery);
    }
  }
}
