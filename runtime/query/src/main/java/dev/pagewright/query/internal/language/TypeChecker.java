package dev.pagewright.query.internal.language;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.And;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.expression.Expression.IsNull;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.expression.Expression.Not;
import dev.pagewright.query.internal.expression.Expression.Or;
import dev.pagewright.query.internal.expression.Expression.Selected;
import dev.pagewright.query.internal.expression.Subquery;
import dev.pagewright.query.internal.syntax.Node;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import dev.pagewright.query.internal.text.Quoting;
import dev.pagewright.query.internal.text.Spelling;
import dev.pagewright.runtime.spi.FieldType;
import java.util.List;
import java.util.Locale;

/** Gives each node its type, or refuses it with its place and the spelling that works. */
final class TypeChecker {
  private static final int BRIEF_CHARS = 60;
  private static final List<String> TODAY = List.of("today", "current_date");

  final CallLanguage language;
  final Scope scope;
  final Literals literals;

  TypeChecker(CallLanguage language, Scope scope) {
    this.language = language;
    this.scope = scope;
    this.literals = new Literals(language);
  }

  /** Returns typed text, cut to what an error can show. */
  static String brief(String text) {
    return text.length() <= BRIEF_CHARS ? text : Quoting.show(text);
  }

  /** Returns a phrase such as "amount is a number". */
  static String describe(Expression value, String otherwise) {
    return (value instanceof FieldValue field ? field.column().path() : otherwise)
        + " is "
        + value.type().noun();
  }

  Expression check(Node node) {
    Expression expression =
        switch (node.kind()) {
          case WORD, BACKTICKS -> name(node);
          case SINGLE_QUOTES, DOUBLE_QUOTES -> text(node);
          case NUMBER, MOMENT, BOOLEAN -> literals.bySpelling(node);
          case NULL -> Literal.NULL;
          case STAR -> throw node.fault("only count takes *.");
          case COMPARISON -> unlessMisquoted(new Comparisons(this).comparison(node), node);
          case IN -> unlessMisquoted(new Comparisons(this).choices(node), node);
          case LIKE -> unlessMisquoted(new Comparisons(this).pattern(node), node);
          case IS_NULL -> unlessMisquoted(language.fold(new IsNull(check(node.part(0)))), node);
          case AND -> language.fold(new And(conditions(node)));
          case OR -> language.fold(new Or(conditions(node)));
          case NOT -> language.fold(new Not(condition(node.part(0))));
          case OPERATOR -> new Operations(this).operation(node);
          case INTERVAL -> new Operations(this).duration(node);
          case CASE -> new Choices(this).choice(node);
          case CALL ->
              Aggregates.isNamed(node.text()) ? scope.aggregate(node) : new Calls(this).call(node);
          case CAST -> new Calls(this).cast(node.part(0), node.text(), node);
          case CUT -> new Calls(this).namedUnit(node);
          case SUBQUERY -> new Selected(subquery(node, true));
          case FILTER, OVER -> scope.aggregate(node);
          case CLAUSE -> throw new IllegalStateException("Its call reads a clause");
        };
    language.charge(expression);
    return expression;
  }

  /**
   * Refuses a constant that was surely meant to read a field, as {@code "contry" != 'DE'}, which
   * every row would meet.
   */
  Expression unlessMisquoted(Expression value, Node node) {
    if (value instanceof Literal && node.contains(this::looksLikeAName)) {
      throw node.fault(
          "quotes hold text, so this is the same for every row. Write a name without quotes, or in `backticks`; "
              + Spelling.refusal("", scope.names()));
    }
    return value;
  }

  private boolean looksLikeAName(Node node) {
    return node.kind() == Node.Kind.DOUBLE_QUOTES
        ? node.text().codePoints().anyMatch(Character::isLetter)
        : node.kind() == Node.Kind.SINGLE_QUOTES && scope.find(node.text()) != null;
  }

  Expression condition(Node node) {
    if (node.isQuoted() || (node.kind() == Node.Kind.WORD && !knows(node))) {
      throw node.isQuoted()
          ? node.fault(notACondition("this is text"))
          : unknown(node, " For one of several values, write field in ('a', 'b').");
    }
    Expression condition = check(node);
    if (condition.type() != FieldType.BOOLEAN && condition.type() != FieldType.NULL) {
      throw node.fault(notACondition(describe(condition, "this")));
    }
    return language.cast(condition, FieldType.BOOLEAN);
  }

  Expression singleValue(Node node) {
    Expression value = check(node);
    if (!value.type().isSingleValued()) {
      throw node.fault("expected a single value, but " + describe(value, "this") + ".");
    }
    return value;
  }

  /** Checks what a clause orders or parts by, where a constant would do nothing. */
  Expression orderedBy(Node node) {
    Expression value = singleValue(node);
    if (value instanceof Literal) {
      throw node.fault("this is a constant. Give a name without quotes, or an expression.");
    }
    return value;
  }

  private static String notACondition(String found) {
    return "expected a condition, such as amount >= 500 or field in ('a', 'b'), but " + found + ".";
  }

  private List<Expression> conditions(Node node) {
    return node.parts().stream().map(this::condition).toList();
  }

  Subquery subquery(Node node, boolean isOneValue) {
    try {
      return language.subqueries.plan(node.select(), isOneValue);
    } catch (InvalidArgumentException fault) {
      throw node.fault(
          "in the subquery, which sees only the fields of its own tool: " + fault.reason());
    }
  }

  boolean knows(Node name) {
    return scope.find(name.text()) != null
        || language.columns.term(name.text()) != null
        || isToday(name)
        || isNow(name);
  }

  private static boolean isToday(Node name) {
    return name.kind() == Node.Kind.WORD && TODAY.contains(name.text().toLowerCase(Locale.ROOT));
  }

  private static boolean isNow(Node name) {
    return name.kind() == Node.Kind.WORD && name.text().equalsIgnoreCase("current_timestamp");
  }

  private Expression name(Node node) {
    Expression known = scope.find(node.text());
    if (known == null) {
      known = language.inTerm(node, this::check);
    }
    if (known != null) {
      return known;
    }
    if (isToday(node)) {
      return new Literal(language.today(), FieldType.DATE);
    }
    if (isNow(node)) {
      return language.now();
    }
    boolean lacksParentheses = node.text().equalsIgnoreCase("now");
    throw unknown(
        node, lacksParentheses ? " For the current time, write now()." : " Text goes in 'quotes'.");
  }

  InvalidArgumentException unknown(Node name, String advice) {
    String beyondRelation = language.columns.faultOf(name.text());
    if (beyondRelation != null) {
      language.spend(beyondRelation.length());
      return name.fault(beyondRelation);
    }
    // Looking for the nearest name is work too, and a call may have thousands of unknown ones.
    language.spend(scope.names().size() * (1 + Math.min(name.text().length(), BRIEF_CHARS) / 8));
    // The nearest field to sum_amount is amount, which would answer another question.
    String figure = Aggregates.spelledBy(name.text(), language.columns);
    return name.fault(
        figure != null
            ? scope.adviceFor(figure)
            : brief(name.text())
                + " is unknown; "
                + Spelling.refusal(name.text(), scope.names())
                + advice);
  }

  /** SQL has names in double quotes. Taken as text, one would give a wrong answer in silence. */
  private Expression text(Node node) {
    if (node.kind() == Node.Kind.DOUBLE_QUOTES && scope.find(node.text()) != null) {
      throw node.fault(
          "double quotes hold text. Write the field as `%s`, or the text as '%1$s'."
              .formatted(node.text()));
    }
    return new Literal(node.text(), FieldType.TEXT);
  }
}
