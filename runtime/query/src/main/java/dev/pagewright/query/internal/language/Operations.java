package dev.pagewright.query.internal.language;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Arithmetic;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.function.CalendarUnit;
import dev.pagewright.query.internal.function.Concatenation;
import dev.pagewright.query.internal.function.DateDifference;
import dev.pagewright.query.internal.function.DateShift;
import dev.pagewright.query.internal.function.NumberOperator;
import dev.pagewright.query.internal.syntax.Node;
import dev.pagewright.runtime.spi.FieldType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks arithmetic on numbers and on dates, and {@code ||}. */
final class Operations {
  private final TypeChecker checker;
  private final CallLanguage language;

  Operations(TypeChecker checker) {
    this.checker = checker;
    this.language = checker.language;
  }

  Expression operation(Node node) {
    if (node.text().equals("||")) {
      return requireNonNull(
          language.callOrNull(
              new Concatenation(), List.of(text(node.part(0)), text(node.part(1)))));
    }
    NumberOperator operator = NumberOperator.of(node.text());
    boolean shifts = operator == NumberOperator.ADD || operator == NumberOperator.SUBTRACT;
    if (shifts && node.part(1).kind() == Node.Kind.INTERVAL) {
      return byInterval(node.part(0), operator, node.part(1));
    }
    if (operator == NumberOperator.ADD && node.part(0).kind() == Node.Kind.INTERVAL) {
      return byInterval(node.part(1), operator, node.part(0));
    }
    Expression left = operand(node.part(0));
    Expression right = operand(node.part(1));
    if (left.type() == FieldType.NULL || right.type() == FieldType.NULL) {
      return Literal.NULL;
    }
    if (left.type().isNumber() && right.type().isNumber()) {
      return arithmetic(operator, left, right);
    }
    Expression onDates = shifts ? onDates(operator, left, right) : null;
    if (onDates == null) {
      throw node.fault(
          "%s can't be computed, as %s and %s. Dates take date - date, date + days and date + interval '1 month'; text is joined with ||, and goes in 'quotes'."
              .formatted(
                  node.text(),
                  TypeChecker.describe(left, "one side"),
                  TypeChecker.describe(right, "the other")));
    }
    return onDates;
  }

  private Expression text(Node node) {
    Expression value = checker.check(node);
    if (!value.type().isSingleValued()) {
      throw node.fault("|| takes single values, but " + TypeChecker.describe(value, "this") + ".");
    }
    return language.cast(value, FieldType.TEXT);
  }

  private Expression operand(Node node) {
    Expression value = checker.check(node);
    return node.isQuoted() ? checker.literals.bySpelling(node) : value;
  }

  private Expression arithmetic(NumberOperator operator, Expression left, Expression right) {
    return language.fold(new Arithmetic(operator, left, right));
  }

  private @Nullable Expression onDates(NumberOperator operator, Expression left, Expression right) {
    if (!right.type().hasDay()) {
      return shift(left, operator, right, CalendarUnit.DAY);
    }
    if (operator == NumberOperator.ADD) {
      return shift(right, operator, left, CalendarUnit.DAY);
    }
    FieldType common = Choices.commonType(left.type(), right.type());
    return common == null
        ? null
        : language.callOrNull(
            new DateDifference(common),
            List.of(language.cast(left, common), language.cast(right, common)));
  }

  private @Nullable Expression shift(
      Expression moment, NumberOperator operator, Expression count, CalendarUnit unit) {
    if (count.type() != FieldType.INTEGER) {
      return null;
    }
    Expression zero = new Literal(0L, FieldType.INTEGER);
    Expression forward = operator == NumberOperator.ADD ? count : arithmetic(operator, zero, count);
    return language.callOrNull(new DateShift(unit), List.of(moment, forward));
  }

  private Expression byInterval(Node moment, NumberOperator operator, Node interval) {
    Expression start = operand(moment);
    Expression shifted = shift(start, operator, checker.check(interval.part(0)), unitOf(interval));
    if (shifted == null) {
      throw interval.fault(
          "this interval can't be added, as "
              + TypeChecker.describe(start, "the other side")
              + ". A date takes whole days or more.");
    }
    return shifted;
  }

  /** Checks an interval that stands alone, to be compared with the time between two instants. */
  Expression duration(Node interval) {
    CalendarUnit unit = unitOf(interval);
    if (unit.compareTo(CalendarUnit.WEEK) >= 0
        && checker.check(interval.part(0)) instanceof Literal literal
        && literal.value() instanceof Long count
        && count == count.intValue()) {
      return new Literal(unit.temporal().getDuration().multipliedBy(count), FieldType.DURATION);
    }
    throw interval.fault("such an interval can only be added to a date, or taken from one.");
  }

  private static CalendarUnit unitOf(Node interval) {
    return Calls.unit(interval.text().replaceFirst("[sS]$", ""), CalendarUnit.SECOND, interval);
  }
}
