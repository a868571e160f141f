package dev.pagewright.sql.internal.dialect;

import dev.pagewright.query.internal.expression.Expression.Comparison;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A comparison of a column with constants.
 *
 * @param type the field's in Java
 * @param values one, unless any of several may be equal
 * @param exact the test that gives the server's answer
 */
public record ColumnTest(
    SqlColumn column,
    Sql name,
    Class<?> type,
    Comparison.Operator operator,
    List<Object> values,
    Sql exact) {
  private static final Pattern UUID_TEXT =
      Pattern.compile("[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}");

  boolean isEquality() {
    return operator == Comparison.Operator.EQUAL;
  }

  /** Returns the values if they are texts to be equal to, and else none. */
  List<String> equalTexts() {
    return isEquality() && values.stream().allMatch(String.class::isInstance)
        ? values.stream().map(String.class::cast).toList()
        : List.of();
  }

  /** Returns the values if each is a UUID as the server writes one, and else none. */
  List<String> uuids() {
    return values.stream()
            .allMatch(value -> value instanceof String text && UUID_TEXT.matcher(text).matches())
        ? values.stream().map(String.class::cast).toList()
        : List.of();
  }

  /** Returns the same comparison of the column as it is. */
  Sql against(List<Sql> others) {
    return Sql.of(
        "{} " + (isEquality() ? "IN" : operator.symbol()) + " ({})", name, Sql.join(", ", others));
  }

  /** Returns the exact test after a looser one, which is null only where that is. */
  Sql after(Sql loose) {
    return Sql.of("({}) AND {}", loose, exact);
  }
}
