package dev.pagewright.sql.internal.render;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Any;
import dev.pagewright.query.internal.expression.Expression.Arithmetic;
import dev.pagewright.query.internal.expression.Expression.Case;
import dev.pagewright.query.internal.expression.Expression.Comparison;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.expression.Expression.In;
import dev.pagewright.query.internal.expression.Expression.IsNull;
import dev.pagewright.query.internal.expression.Expression.Like;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.expression.Expression.Named;
import dev.pagewright.query.internal.expression.Expression.Not;
import dev.pagewright.query.internal.expression.Expression.Or;
import dev.pagewright.query.internal.expression.Expression.OverList;
import dev.pagewright.query.internal.function.NumberOperator;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.store.Grouping;
import dev.pagewright.query.internal.store.NotPushedException;
import dev.pagewright.query.internal.store.Order;
import dev.pagewright.sql.internal.dialect.Dialect;
import dev.pagewright.sql.internal.dialect.Sql;
import dev.pagewright.sql.internal.dialect.Storage;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes an expression as SQL that gives the server's answer, or throws a {@link
 * NotPushedException}.
 */
public final class ExpressionSql {

  /** A database may nest each term of a chain in the next, and only so deep. */
  private static final int MAX_TERMS = 400;

  private static final int COUNT_DIGITS = 19;

  /** The digits of a quotient, and the next, by which it is rounded. */
  private static final int QUOTIENT_DIGITS = 17;

  /** What a sum may need beyond its terms: enough for ten billion rows. */
  private static final int SUM_DIGITS = 10;

  private final Dialect dialect;
  private final PushedFields fields;
  private final Literals literals;
  private final Map<Column, Operand> named;

  public ExpressionSql(Dialect dialect, PushedFields fields) {
    this(dialect, fields, Map.of());
  }

  private ExpressionSql(Dialect dialect, PushedFields fields, Map<Column, Operand> named) {
    this.dialect = dialect;
    this.fields = fields;
    this.literals = new Literals(dialect, fields.zone());
    this.named = named;
  }

  /** Returns a writer of expressions over the cells of a group. */
  ExpressionSql over(Map<Column, Operand> cells) {
    return new ExpressionSql(dialect, fields, cells);
  }

  /** Returns a writer of a condition on the elements of the rows' own list. */
  public ExpressionSql over(Column list, Function<FieldValue, StoredField> elements) {
    return new ExpressionSql(
        dialect,
        new PushedFields() {
          @Override
          public StoredField find(String path) {
            return fields.find(path);
          }

          @Override
          public StoredField of(FieldValue field) {
            return field.column().lists().equals(List.of(list))
                ? elements.apply(field)
                : fields.of(field);
          }
        });
  }

  public void requireCondition(Expression condition) {
    requireDialect();
    condition(condition);
  }

  public void requireSortable(Expression value) {
    requireDialect();
    sortable(value);
  }

  public Dialect dialect() {
    return dialect;
  }

  /** Returns the strays of the fields that some expressions name. */
  public Strays straysIn(List<? extends Expression> expressions) {
    Strays strays = new Strays(dialect, fields);
    expressions.forEach(strays::add);
    return strays;
  }

  /** Returns the class of a field, and {@code String} for any other expression. */
  Class<?> classOf(Expression value) {
    return value instanceof FieldValue field ? fields.of(field).type() : String.class;
  }

  @Nullable ZoneId storedZone() {
    return fields.zone();
  }

  void requireDialect() {
    if (!dialect.isKnown()) {
      throw new NotPushedException("Pagewright has no dialect for this database");
    }
  }

  public Sql condition(Expression condition) {
    return bounded(of(condition, Storage.BOOLEAN)).sql();
  }

  /** Returns a value to add up or count. */
  Operand value(Expression value) {
    return bounded(of(value, Storage.OTHER));
  }

  /** Returns a value to sort or group by. */
  public Operand sortable(Expression value) {
    Operand operand = value(value);
    if (operand.storage() == Storage.TEXT && operand.wholeDigits() > dialect.sortedChars()) {
      throw new NotPushedException(
          "the database sorts and groups by only the start of so long a text");
    }
    return operand;
  }

  /** Takes in {@code input} what stands for a value of a row where it is folded. */
  Operand fold(Grouping.Fold fold, UnaryOperator<Sql> input) {
    Expression argument = fold.argument();
    return switch (fold.kind()) {
      case COUNT ->
          argument instanceof Expression.Literal literal && literal.value() != null
              ? count("COUNT(*)")
              : count("COUNT({})", input.apply(value(argument).sql()));
      case COUNT_DISTINCT -> count("COUNT(DISTINCT {})", input.apply(sortable(argument).sql()));
      case SUM -> {
        Operand term = dialect.sumsIntegers() ? exact(value(argument)) : decimal(argument);
        // Past its digits a sum must be the database's error, and never a wrong figure.
        int room = dialect.maxDigits() - term.scale();
        if (dialect.limitsSums() && term.wholeDigits() + SUM_DIGITS > room) {
          throw new NotPushedException("a sum may have more digits than the database keeps");
        }
        int whole = Math.min(term.wholeDigits() + SUM_DIGITS, room);
        yield Operand.number(
            Sql.of("SUM({})", input.apply(term.sql())), Storage.DECIMAL, whole, term.scale());
      }
      case LOWER_MIDDLE, UPPER_MIDDLE -> {
        Operand value = value(argument);
        Sql middle =
            dialect.middle(
                input.apply(value.sql()), fold.kind() == Grouping.Fold.Kind.UPPER_MIDDLE);
        if (middle == null) {
          throw new NotPushedException("the database finds no exact median");
        }
        yield value.as(middle);
      }
      case MIN, MAX -> {
        Operand value = sortable(argument);
        yield value.as(Sql.of(fold.kind() + "({})", input.apply(value.sql())));
      }
    };
  }

  Operand count(String template, Sql... parts) {
    return Operand.number(
        Sql.of(template, parts), Storage.INTEGER, Math.min(COUNT_DIGITS, dialect.maxDigits()), 0);
  }

  /** Returns the terms of an order that puts nulls last, for rows that meet some conditions. */
  public List<Dialect.Term> terms(List<Order> order, List<Expression> conditions) {
    return order.stream()
        .map(
            term ->
                new Dialect.Term(
                    sortKey(term.value()), term.descending(), mayBeNull(term.value(), conditions)))
        .toList();
  }

  public Sql sortKey(Expression value) {
    Sql exact = sortable(value).sql();
    return value instanceof FieldValue field && dialect.sortsAsItIs(fields.of(field).column())
        ? fields.of(field).name()
        : exact;
  }

  /** An index serves an order only if that says nothing of nulls. */
  private boolean mayBeNull(Expression value, List<Expression> conditions) {
    boolean isPrimitive =
        value instanceof FieldValue field
            && field.column().hop() == null
            && fields.of(field).type().isPrimitive();
    return !isPrimitive
        && !conditions.contains(new Not(new IsNull(value)))
        && conditions.stream()
            .noneMatch(
                condition -> condition instanceof Comparison test && test.left().equals(value));
  }

  /**
   * Returns whether a plain {@code ORDER BY} of these columns is known to give the server's order.
   */
  public boolean isNativeOrder(List<Order> order) {
    try {
      return order.stream()
          .allMatch(
              term ->
                  dialect.putsNullsLast(term.descending())
                      && sortable(term.value()).storage() != Storage.TEXT);
    } catch (NotPushedException e) {
      return false;
    }
  }

  private Operand bounded(Operand operand) {
    if (operand.sql().values().size() > dialect.maxValues()) {
      throw new NotPushedException("it has more than " + dialect.maxValues() + " values");
    }
    return operand;
  }

  private Operand of(Expression expression, Storage peer) {
    if (expression instanceof FieldValue field) {
      return fields.of(field).operand(field, dialect, fields.zone());
    } else if (expression instanceof Named name) {
      return requireNonNull(named.get(name.column()));
    } else if (expression instanceof Literal literal) {
      Object value = literal.value();
      if (value == null) {
        throw new NotPushedException("a value is always null");
      }
      return literals.of(value, peer);
    } else if (expression instanceof OverList figure) {
      return fields.figure(figure, this);
    } else if (expression instanceof Arithmetic arithmetic) {
      return arithmetic(arithmetic);
    } else if (expression instanceof Case choice) {
      return choice(choice);
    }
    return Operand.truth(test(expression));
  }

  private Sql test(Expression test) {
    if (test instanceof Comparison comparison) {
      Operand left = of(comparison.left(), Storage.OTHER);
      Sql exact =
          Sql.of(
              "{} " + comparison.operator().symbol() + " {}",
              left.sql(),
              beside(left, comparison.right()));
      return indexed(exact, comparison.left(), comparison.operator(), List.of(comparison.right()));
    } else if (test instanceof In in) {
      Operand value = of(in.value(), Storage.OTHER);
      List<Operand> choices =
          in.choices().stream().map(choice -> of(choice, value.storage())).toList();
      common(Stream.concat(Stream.of(value), choices.stream()).toList());
      Sql exact =
          Sql.of(
              "{} IN ({})",
              value.sql(),
              Sql.join(", ", choices.stream().map(Operand::sql).toList()));
      return indexed(exact, in.value(), Comparison.Operator.EQUAL, in.choices());
    } else if (test instanceof Like like) {
      return PatternSql.of(like, of(like.value(), Storage.TEXT).sql(), dialect);
    } else if (test instanceof Any any) {
      return fields.exists(any, this);
    } else if (test instanceof IsNull isNull) {
      return Sql.of("{} IS NULL", of(isNull.value(), Storage.OTHER).sql());
    } else if (test instanceof Not not) {
      return Sql.of("NOT {}", condition(not.condition()));
    }
    if (test.parts().size() > MAX_TERMS) {
      throw new NotPushedException("it has more than " + MAX_TERMS + " terms");
    }
    return Sql.join(
        test instanceof Or ? " OR " : " AND ", test.parts().stream().map(this::condition).toList());
  }

  private Sql beside(Operand left, Expression right) {
    Operand operand = of(right, left.storage());
    common(List.of(left, operand));
    return operand.sql();
  }

  /**
   * Returns the type that a database makes of several values, if that loses nothing and can't fail.
   */
  private Operand common(List<Operand> operands) {
    Operand first = operands.get(0);
    int whole = operands.stream().mapToInt(Operand::wholeDigits).max().orElseThrow();
    if (operands.stream().allMatch(operand -> operand.storage().isNumber())) {
      return literals.sized(
          first.sql(), whole, operands.stream().mapToInt(Operand::scale).max().orElseThrow());
    }
    if (operands.stream().anyMatch(operand -> operand.storage() != first.storage())) {
      throw new NotPushedException("two values are stored as different types");
    }
    return new Operand(first.sql(), first.storage(), whole, 0, first.readAs());
  }

  private Sql indexed(
      Sql exact,
      Expression value,
      Comparison.Operator operator,
      List<? extends Expression> others) {
    return value instanceof FieldValue field && others.get(0) instanceof Literal
        ? fields
            .of(field)
            .indexed(
                operator,
                others.stream().map(other -> requireNonNull(((Literal) other).value())).toList(),
                exact,
                dialect)
        : exact;
  }

  private Operand arithmetic(Arithmetic arithmetic) {
    Operand left = decimal(arithmetic.left());
    Operand right = decimal(arithmetic.right());
    if (arithmetic.operator() == NumberOperator.DIVIDE) {
      return quotient(left, right);
    }
    Sql sql = Sql.of("({} " + arithmetic.operator().symbol() + " {})", left.sql(), right.sql());
    return arithmetic.operator() == NumberOperator.MULTIPLY
        ? literals.sized(
            sql, left.wholeDigits() + right.wholeDigits(), left.scale() + right.scale())
        : literals.sized(
            sql,
            Math.max(left.wholeDigits(), right.wholeDigits()) + 1,
            Math.max(left.scale(), right.scale()));
  }

  private Operand quotient(Operand left, Operand right) {
    int scale = QUOTIENT_DIGITS + left.scale() + right.wholeDigits();
    // A quotient that is not halfway between two roundings is at least this far from it.
    int harmless = scale + right.wholeDigits() + right.scale();
    Sql sql =
        harmless < dialect.maxScale() ? dialect.quotient(left.sql(), right.sql(), harmless) : null;
    if (sql == null) {
      throw new NotPushedException("the database rounds a division in another way");
    }
    return literals.sized(sql, left.wholeDigits() + right.scale() + 1, scale);
  }

  private static Operand exact(Operand number) {
    if (number.storage() == Storage.DOUBLE) {
      throw new NotPushedException("arithmetic is not exact in a column of doubles");
    }
    return number;
  }

  /** Whole numbers would overflow, or wrap around. */
  Operand decimal(Expression number) {
    Operand operand = exact(of(number, Storage.DECIMAL));
    return operand.storage() == Storage.INTEGER
        ? literals.decimal(operand.sql(), operand.wholeDigits(), 0)
        : operand;
  }

  private Operand choice(Case choice) {
    List<Sql> branches = new ArrayList<>();
    List<Operand> results = new ArrayList<>();
    for (int i = 0; i < choice.conditions().size(); i++) {
      branches.add(
          Sql.of(
              " WHEN {} THEN {}",
              condition(choice.conditions().get(i)),
              result(choice.results().get(i), results)));
    }
    Sql sql =
        Sql.of("CASE{} ELSE {} END", Sql.join("", branches), result(choice.otherwise(), results));
    if (results.isEmpty()) {
      throw new NotPushedException("a value is always null");
    }
    return common(results).as(sql);
  }

  private Sql result(Expression result, List<Operand> results) {
    if (result instanceof Literal literal && literal.value() == null) {
      return Sql.of("NULL");
    }
    // A literal instant is stored as the first of the other results is.
    Operand operand =
        result.type().isNumber()
            ? decimal(result)
            : of(result, results.isEmpty() ? Storage.INSTANT : results.get(0).storage());
    results.add(operand);
    return operand.sql();
  }
}
