package dev.pagewright.query.internal.language;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Figure;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.expression.Expression.Named;
import dev.pagewright.query.internal.expression.Expression.Over;
import dev.pagewright.query.internal.function.AggregateFunction;
import dev.pagewright.query.internal.function.AggregateFunctions;
import dev.pagewright.query.internal.function.Percentile;
import dev.pagewright.query.internal.syntax.Node;
import dev.pagewright.query.internal.text.Spelling;
import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.runtime.spi.FieldType;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks calls of aggregate functions. */
final class Aggregates {
  static final List<String> NAMES =
      Stream.concat(
              AggregateFunctions.ALL.stream().map(AggregateFunction::name),
              Stream.of("percentile", JoinedTexts.NAME))
          .toList();

  private static final int MAX_FRACTION_DIGITS = 16;

  private Aggregates() {}

  static boolean isNamed(String function) {
    return NAMES.contains(function)
        || AggregateFunctions.named(function) != null
        || function.equals("percentile_cont");
  }

  static boolean isOfGroups(Expression expression) {
    return expression instanceof Figure
        || expression instanceof Over
        || expression instanceof Named;
  }

  /** Returns the call that a column's name such as {@code sum_amount} stands for, or null. */
  static @Nullable String spelledBy(String name, Fields columns) {
    if (name.equals(Named.ROW_COUNT.name())) {
      return "count(*)";
    }
    for (AggregateFunction function : AggregateFunctions.ALL) {
      String prefix = function.name() + "_";
      if (name.startsWith(prefix) && columns.find(name.substring(prefix.length())) != null) {
        return function.name() + "(" + name.substring(prefix.length()) + ")";
      }
    }
    return null;
  }

  static boolean isCountOfAll(Node call) {
    return call.text().equals("count")
        && call.parts().size() == 1
        && call.part(0).kind() == Node.Kind.STAR;
  }

  /** Checks a call and its {@code filter}, with their names in the checker's scope. */
  static Figure check(Node node, TypeChecker checker) {
    boolean isFiltered = node.kind() == Node.Kind.FILTER;
    Node call = isFiltered ? node.part(0) : node;
    if (call.kind() != Node.Kind.CALL || !isNamed(call.text())) {
      throw node.fault("filter follows an aggregate function: " + String.join(", ", NAMES) + ".");
    }
    if (call.text().equals(JoinedTexts.NAME)) {
      return JoinedTexts.check(call, isFiltered ? checker.condition(node.part(1)) : null, checker);
    }
    AggregateFunction function = functionOf(call, checker);
    Expression argument =
        isCountOfAll(call)
            ? new Literal(true, FieldType.BOOLEAN)
            : checker.unlessMisquoted(checker.check(call.part(0)), call.part(0));
    FieldType type = function.resultType(argument.type());
    if (type == null) {
      throw call.fault(misfit(function, argument, checker.language.columns));
    }
    return new Figure(
        function, argument, isFiltered ? checker.condition(node.part(1)) : null, type);
  }

  private static AggregateFunction functionOf(Node call, TypeChecker checker) {
    AggregateFunction function = AggregateFunctions.named(call.text());
    if (function != null && call.parts().size() != 1) {
      throw call.fault("expected " + call.text() + "(value).");
    }
    if (function != null) {
      return function;
    }
    if (call.parts().size() == 2
        && checker.check(call.part(1)) instanceof Literal literal
        && literal.value() instanceof Number number) {
      BigDecimal fraction = Cells.exact(number);
      if (fraction.signum() >= 0
          && fraction.compareTo(BigDecimal.ONE) <= 0
          && fraction.scale() <= MAX_FRACTION_DIGITS) {
        return new Percentile(fraction);
      }
    }
    throw call.fault(
        "expected percentile(value, 0.9), with a fraction from 0 to 1 of at most "
            + MAX_FRACTION_DIGITS
            + " decimals.");
  }

  private static String misfit(AggregateFunction function, Expression argument, Fields columns) {
    String advice =
        switch (argument.type()) {
          case BOOLEAN -> " To count, write count(*) filter (where ...).";
          case DURATION ->
              " For seconds write extract(epoch from ...), and for days date(a) - date(b).";
          default -> "";
        };
    List<String> fitting = columns.reachable(column -> function.resultType(column.type()) != null);
    return TypeChecker.describe(argument, "the argument")
        + ", which "
        + function.name()
        + " does not take; "
        + Spelling.refusal("", fitting)
        + advice;
  }
}
