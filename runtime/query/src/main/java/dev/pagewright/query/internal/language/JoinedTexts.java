package dev.pagewright.query.internal.language;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Figure;
import dev.pagewright.query.internal.expression.Expression.FunctionCall;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.function.StringAgg;
import dev.pagewright.query.internal.syntax.Node;
import dev.pagewright.runtime.spi.FieldType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks {@code string_agg}. */
final class JoinedTexts {
  static final String NAME = "string_agg";

  private JoinedTexts() {}

  static Figure check(Node call, @Nullable Expression filter, TypeChecker checker) {
    if (call.parts().size() != 3
        || !(checker.check(call.part(1)) instanceof Literal separator)
        || !(separator.value() instanceof String)) {
      throw call.fault(
          "expected string_agg(value, ', '), with a fixed text to put between the values.");
    }
    Expression value = checker.unlessMisquoted(checker.singleValue(call.part(0)), call.part(0));
    boolean isDistinct = call.part(2).text().equals("distinct");
    List<Expression> parts =
        new ArrayList<>(List.of(checker.language.cast(value, FieldType.TEXT), separator));
    for (Node term : call.part(2).parts()) {
      Expression key = checker.orderedBy(term.part(0));
      if (isDistinct && !key.equals(value)) {
        throw term.fault("with distinct, string_agg can only be ordered by its value.");
      } else if (!value.openLists().containsAll(key.openLists())) {
        throw term.fault("string_agg can't order a value by a list that it is not in.");
      }
      parts.addAll(List.of(key, new Literal(term.text().equals("desc"), FieldType.BOOLEAN)));
    }
    parts.addAll(List.of(value, new Literal(false, FieldType.BOOLEAN)));
    return new Figure(
        isDistinct ? StringAgg.DISTINCT : StringAgg.ALL,
        new FunctionCall(StringAgg.PIECE, parts, FieldType.COMPOUND),
        filter,
        FieldType.TEXT);
  }
}
