package dev.pagewright.query.internal.language;

import static java.util.stream.Collectors.joining;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Any;
import dev.pagewright.query.internal.expression.Expression.FunctionCall;
import dev.pagewright.query.internal.function.CalendarUnit;
import dev.pagewright.query.internal.function.Cast;
import dev.pagewright.query.internal.function.DateDifference;
import dev.pagewright.query.internal.function.ScalarFunction;
import dev.pagewright.query.internal.function.ScalarFunctions;
import dev.pagewright.query.internal.syntax.Node;
import dev.pagewright.query.internal.text.Spelling;
import dev.pagewright.runtime.spi.FieldType;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Checks calls of functions on one row, casts, and dates that are cut to a unit. */
final class Calls {
  private static final List<String> FORMS =
      List.of(
          "coalesce",
          "nullif",
          "cast",
          "date",
          "date_trunc",
          "extract",
          "any",
          "now",
          "greatest",
          "least");

  private static final String OTHER_DAYS =
      "write now() for the current time, today for the current day, and today - interval '30 days' for another";

  private final TypeChecker checker;
  private final CallLanguage language;

  Calls(TypeChecker checker) {
    this.checker = checker;
    this.language = checker.language;
  }

  Expression call(Node node) {
    return switch (node.text()) {
      case "coalesce", "ifnull" -> new Choices(checker).coalesce(node);
      case "nullif" -> new Choices(checker).nullIf(node);
      case "date" -> cast(arguments(node, 1, "date(value); " + OTHER_DAYS).get(0), "date", node);
      case "date_trunc" -> truncation(node);
      case "any" -> any(node);
      case "greatest", "least" -> new Choices(checker).outermost(node);
      case "now", "current_timestamp" -> {
        arguments(node, 0, "now()");
        yield language.now();
      }
      default -> function(node);
    };
  }

  private static List<Node> arguments(Node call, int count, String usage) {
    if (call.parts().size() != count) {
      throw call.fault("expected " + usage + ".");
    }
    return call.parts();
  }

  private Expression function(Node node) {
    ScalarFunction function = ScalarFunctions.named(node.text());
    if (function == null) {
      String own = ForeignFunctions.spellingOf(node.text());
      if (own != null) {
        throw node.fault("there is no function " + node.text() + ". Write " + own + ".");
      }
      if (Windows.NAMES.contains(node.text())) {
        throw node.fault(
            "expected "
                + Windows.usage(node.text())
                + ", in select, having or sort of an aggregate.");
      }
      List<String> names = new ArrayList<>(FORMS);
      ScalarFunctions.ALL.forEach(each -> names.add(each.name()));
      names.addAll(Aggregates.NAMES);
      names.addAll(Windows.NAMES);
      throw node.fault(
          "there is no function %s; %s For dates there are also today, field:month, date - date in days, and date + interval '1 month'; text is joined with ||."
              .formatted(TypeChecker.brief(node.text()), Spelling.refusal(node.text(), names)));
    }
    List<Expression> arguments = node.parts().stream().map(checker::check).toList();
    Expression call = language.callOrNull(function, arguments);
    if (call == null) {
      // As in year('2031-01-31').
      List<Expression> spelled = new ArrayList<>();
      for (Node part : node.parts()) {
        spelled.add(
            part.isQuoted() ? checker.literals.bySpelling(part) : arguments.get(spelled.size()));
      }
      call = language.callOrNull(function, spelled);
    }
    if (call == null) {
      String found =
          arguments.stream()
              .limit(4)
              .map(argument -> argument.type().noun())
              .collect(joining(", "));
      throw node.fault(
          "expected "
              + function.usage()
              + ", but it is given "
              + (found.isEmpty() ? "nothing" : found)
              + (arguments.stream().anyMatch(Calls::isDaysBetween)
                  ? ". A date less a date is already a number of days."
                  : "."));
    }
    String list = node.text().equals("length") ? ListRules.listOfValues(arguments.get(0)) : null;
    if (list != null) {
      throw node.fault(
          "%s is a list. Write count(%1$s) in select or having for the number of its elements, or char_length(%1$s) for the characters of each."
              .formatted(list));
    }
    return call;
  }

  private static boolean isDaysBetween(Expression value) {
    return value instanceof FunctionCall call
        && call.function() instanceof DateDifference
        && call.type() == FieldType.INTEGER;
  }

  Expression cast(Node operand, String typeName, Node place) {
    FieldType type =
        switch (typeName) {
          case "text", "varchar", "char", "string" -> FieldType.TEXT;
          case "integer", "int", "bigint", "smallint", "signed" -> FieldType.INTEGER;
          case "decimal", "numeric", "double", "float", "real" -> FieldType.DECIMAL;
          case "date" -> FieldType.DATE;
          case "time" -> FieldType.TIME;
          case "timestamp", "datetime" -> FieldType.DATE_TIME;
          case "timestamptz" -> FieldType.INSTANT;
          default ->
              throw place.fault(
                  "expected one of the types text, integer, decimal, date, time, timestamp, timestamptz.");
        };
    if (type.hasDay() && operand.isQuoted() && operand.text().equalsIgnoreCase("now")) {
      throw place.fault(OTHER_DAYS + ".");
    }
    Expression value = checker.check(operand);
    if (value.type() != type
        && value.type() != FieldType.NULL
        && new Cast(type).resultType(List.of(value.type())) == null) {
      throw place.fault(
          TypeChecker.describe(value, "this") + ", which can't become " + type.noun() + ".");
    }
    return language.cast(value, type);
  }

  Expression namedUnit(Node node) {
    CalendarUnit unit = unit(node.text(), CalendarUnit.DAY, node);
    return language.cut(dated(node.part(0)), unit, unit.namedType());
  }

  private Expression truncation(Node node) {
    List<Node> arguments = arguments(node, 2, "date_trunc('month', date)");
    Expression value = dated(arguments.get(1));
    CalendarUnit finest = value.type() == FieldType.DATE ? CalendarUnit.DAY : CalendarUnit.SECOND;
    CalendarUnit unit = unit(arguments.get(0).text(), finest, arguments.get(0));
    return language.cut(value, unit, unit.isWholeDays() ? FieldType.DATE : value.type());
  }

  private Expression dated(Node node) {
    Expression value = node.isQuoted() ? checker.literals.bySpelling(node) : checker.check(node);
    if (!value.type().hasDay()) {
      List<String> dates = language.columns.reachable(column -> column.type().hasDay());
      throw node.fault(
          TypeChecker.describe(value, "this") + ", not a date; " + Spelling.refusal("", dates));
    }
    return value;
  }

  static CalendarUnit unit(String word, CalendarUnit finest, Node place) {
    Set<CalendarUnit> units = EnumSet.range(CalendarUnit.YEAR, finest);
    return units.stream()
        .filter(unit -> unit.word().equalsIgnoreCase(word))
        .findAny()
        .orElseThrow(
            () ->
                place.fault(
                    Spelling.refusal(word, units.stream().map(CalendarUnit::word).toList())));
  }

  private Expression any(Node node) {
    Node inner = arguments(node, 1, "any(condition)").get(0);
    // A bare name may be PostgreSQL's 'a' = any(tags).
    Expression condition = inner.isName() ? checker.check(inner) : checker.condition(inner);
    if (condition.type() != FieldType.BOOLEAN
        || condition.openLists().isEmpty()
        || condition.contains(Aggregates::isOfGroups)) {
      throw node.fault(
          "any takes a condition on the elements of a list in the row, as in any(tags = 'a').");
    }
    return new Any(List.copyOf(condition.openLists()), condition, false);
  }
}
