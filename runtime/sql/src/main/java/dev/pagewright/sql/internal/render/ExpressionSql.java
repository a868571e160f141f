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
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes an expression as SQL that gives the server's answer, or throws a {@link
 * NotPushedException}.
 */
public final class ExpressionSql {
  /** Some databases try every way in which these can match. */
  private static final int MAX_WILDCARDS = 4;

  /** Drivers take some tens of thousands in a statement. */
  private static final int MAX_VALUES = 1000;

  /** A database may nest each term of a chain in the next, and only so deep. */
  private static final int MAX_TERMS = 400;

  private static final int COUNT_DIGITS = 19;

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

  public void requireCondition(Expression condition) {
    requireDialect();
    condition(condition);
  }

  public void requireSortable(Expression value) {
    requireDialect();
    sortable(value);
  }

  Dialect dialect() {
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
  Operand sortable(Expression value) {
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
        Operand term = dialect.sumsIntegers() ? value(argument) : decimal(argument);
        // Past its digits a sum must be the database's error, and never a wrong figure.
        int room = dialect.maxDigits() - term.scale();
        if (dialect.limitsSums() && term.wholeDigits() + SUM_DIGITS > room) {
          throw new NotPushedException("a sum may have more digits than the database keeps");
        }
        int whole = Math.min(term.wholeDigits() + SUM_DIGITS, room);
        yield Operand.number(
            Sql.of("SUM({})", input.apply(term.sql())), Storage.DECIMAL, whole, term.scale());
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

  /** Returns the terms of an order that puts nulls last. */
  public List<Dialect.Term> terms(List<Order> order) {
    List<Dialect.Term> terms = new ArrayList<>();
    for (Order term : order) {
      // An index serves an order only if that says nothing of nulls.
      boolean isNeverNull =
          term.value() instanceof FieldValue field
              && field.column().hop() == null
              && fields.of(field).type().isPrimitive();
      terms.add(new Dialect.Term(sortable(term.value()).sql(), term.descending(), !isNeverNull));
    }
    return terms;
  }

  private static Operand bounded(Operand operand) {
    if (operand.sql().values().size() > MAX_VALUES) {
      throw new NotPushedException("it has more than " + MAX_VALUES + " values");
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
      return comparison.operator() == Comparison.Operator.EQUAL
          ? indexed(exact, comparison.left(), List.of(comparison.right()))
          : exact;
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
      return indexed(exact, in.value(), in.choices());
    } else if (test instanceof Like like) {
      return Sql.of(
          "{} LIKE {} ESCAPE '!'",
          of(like.value(), Storage.TEXT).sql(),
          dialect.exactText(pattern(like.pattern())));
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

  /** Adds to an exact test for equality a looser one that the column's index serves. */
  private Sql indexed(Sql exact, Expression value, List<? extends Expression> choices) {
    List<String> texts = new ArrayList<>();
    for (Expression choice : choices) {
      if (choice instanceof Literal literal && literal.value() instanceof String text) {
        texts.add(text);
      }
    }
    if (texts.isEmpty() || !(value instanceof FieldValue field)) {
      return exact;
    }
    StoredField stored = fields.of(field);
    Sql loose = stored.hasAnyCase() ? null : dialect.indexed(stored.column(), stored.name(), texts);
    return loose == null ? exact : Sql.of("{} AND {}", loose, exact);
  }

  /** Changes the escape to one that needs none of its own in any database's strings. */
  private Sql pattern(String pattern) {
    if (!dialect.hasExactLike()) {
      throw new NotPushedException("the database's like ignores case");
    }
    StringBuilder changed = new StringBuilder();
    int wildcards = 0;
    boolean escaped = false;
    for (int i = 0; i < pattern.length(); i++) {
      char next = pattern.charAt(i);
      if (!escaped && next == '_' && !dialect.likeCountsCodePoints()) {
        throw new NotPushedException("the database's _ does not match an emoji");
      }
      wildcards += !escaped && next == '%' ? 1 : 0;
      if (escaped || next != '\\') {
        changed
            .append(next == '!' || (escaped && (next == '%' || next == '_')) ? "!" : "")
            .append(next);
      }
      escaped = !escaped && next == '\\';
    }
    if (wildcards > MAX_WILDCARDS) {
      throw new NotPushedException("a pattern has more than " + MAX_WILDCARDS + " of %");
    }
    return Literals.text(changed.toString());
  }

  private Operand arithmetic(Arithmetic arithmetic) {
    Operand left = decimal(arithmetic.left());
    Operand right = decimal(arithmetic.right());
    Sql sql = Sql.of("({} " + arithmetic.operator().symbol() + " {})", left.sql(), right.sql());
    return arithmetic.operator() == NumberOperator.MULTIPLY
        ? literals.sized(
            sql, left.wholeDigits() + right.wholeDigits(), left.scale() + right.scale())
        : literals.sized(
            sql,
            Math.max(left.wholeDigits(), right.wholeDigits()) + 1,
            Math.max(left.scale(), right.scale()));
  }

  /** Whole numbers would overflow, or wrap around. */
  Operand decimal(Expression number) {
    Operand operand = of(number, Storage.DECIMAL);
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
