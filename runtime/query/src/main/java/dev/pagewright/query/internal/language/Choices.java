package dev.pagewright.query.internal.language;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Case;
import dev.pagewright.query.internal.expression.Expression.Comparison;
import dev.pagewright.query.internal.expression.Expression.IsNull;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.expression.Expression.Not;
import dev.pagewright.query.internal.function.Outermost;
import dev.pagewright.query.internal.syntax.Node;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import dev.pagewright.runtime.spi.FieldType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks {@code case}, and the functions that are short for one. */
final class Choices {
  private final TypeChecker checker;
  private final CallLanguage language;

  Choices(TypeChecker checker) {
    this.checker = checker;
    this.language = checker.language;
  }

  /** Returns the type in which two others meet, or null. An instant meets a date by its day. */
  static @Nullable FieldType commonType(FieldType one, FieldType other) {
    if (one == FieldType.NULL || other == FieldType.NULL) {
      return one == FieldType.NULL ? other : one;
    } else if (one.isNumber() && other.isNumber()) {
      return one == FieldType.INTEGER && other == one ? one : FieldType.DECIMAL;
    } else if (one == other) {
      return one.isSingleValued() ? one : null;
    } else if (one.hasDay() && other.hasDay()) {
      return one == FieldType.DATE || other == FieldType.DATE ? FieldType.DATE : FieldType.INSTANT;
    }
    return null;
  }

  Expression choice(Node node) {
    List<Expression> conditions = new ArrayList<>();
    List<Node> results = new ArrayList<>();
    for (int i = 0; i + 1 < node.parts().size(); i += 2) {
      conditions.add(checker.condition(node.part(i)));
      results.add(node.part(i + 1));
    }
    results.add(node.part(node.parts().size() - 1));
    return of(conditions, ofOneType(results));
  }

  Expression coalesce(Node node) {
    if (node.parts().isEmpty()) {
      throw node.fault("expected coalesce(value, fallback).");
    }
    List<Expression> values = ofOneType(node.parts());
    return of(
        values.subList(0, values.size() - 1).stream()
            .map(value -> language.fold(new Not(language.fold(new IsNull(value)))))
            .toList(),
        values);
  }

  Expression outermost(Node node) {
    List<Expression> values = ofOneType(node.parts());
    Expression call =
        values.isEmpty()
            ? null
            : language.callOrNull(new Outermost(node.text(), values.get(0).type()), values);
    if (call == null) {
      throw node.fault("expected " + node.text() + "(a, b), with values that have an order.");
    }
    return call;
  }

  Expression nullIf(Node node) {
    if (node.parts().size() != 2) {
      throw node.fault("expected nullif(value, unwanted).");
    }
    Expression value = checker.check(node.part(0));
    Expression isUnwanted =
        new Comparisons(checker).against(Comparison.Operator.EQUAL, value, node.part(1));
    return of(List.of(isUnwanted), List.of(new Literal(null, value.type()), value));
  }

  private Expression of(List<Expression> conditions, List<Expression> results) {
    Expression otherwise = results.get(conditions.size());
    return language.fold(
        new Case(
            List.copyOf(conditions),
            List.copyOf(results.subList(0, conditions.size())),
            otherwise,
            otherwise.type()));
  }

  /** Checks values of which one is chosen. Those in quotes take the type of the others. */
  List<Expression> ofOneType(List<Node> nodes) {
    List<Expression> values = new ArrayList<>(nodes.stream().map(checker::check).toList());
    FieldType type = FieldType.NULL;
    for (int i = 0; i < values.size(); i++) {
      type = nodes.get(i).isQuoted() ? type : widened(type, values.get(i), nodes.get(i));
    }
    for (int i = 0; i < values.size(); i++) {
      if (nodes.get(i).isQuoted()) {
        values.set(i, quoted(nodes.get(i), type == FieldType.NULL ? FieldType.TEXT : type));
        type = widened(type, values.get(i), nodes.get(i));
      }
    }
    FieldType common = type;
    return values.stream().map(value -> language.cast(value, common)).toList();
  }

  private Expression quoted(Node node, FieldType type) {
    try {
      return checker.literals.of(node.text(), type);
    } catch (InvalidArgumentException refusal) {
      throw node.fault(
          refusal.reason() + " All results must have one type; for text, write cast(... as text).");
    }
  }

  private static FieldType widened(FieldType type, Expression value, Node place) {
    FieldType common = commonType(type, value.type());
    if (common == null) {
      throw place.fault(
          "%s, but another result is %s. Give them one type with cast."
              .formatted(TypeChecker.describe(value, "this"), type.noun()));
    }
    return common;
  }
}
