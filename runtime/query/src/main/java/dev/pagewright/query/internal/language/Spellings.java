package dev.pagewright.query.internal.language;

import static java.util.stream.Collectors.joining;

import dev.pagewright.query.internal.expression.Expression.Comparison;
import dev.pagewright.query.internal.row.Column;
import java.util.Collection;

/** Writes the conditions that errors and warnings offer, ready to be sent. */
public final class Spellings {
  private static final int MAX_CHOICES = 20;
  private static final int MAX_CHARS = 200;

  private Spellings() {}

  /** Returns the test for one of several values, or with {@code !=} for none of them. */
  public static String choices(
      Column column, Comparison.Operator operator, Collection<String> values) {
    String list =
        values.stream()
            .limit(MAX_CHOICES)
            .map(Spellings::quoted)
            .collect(joining(", ", "in (", values.size() > MAX_CHOICES ? ", ...)" : ")"));
    return test(column, operator, list);
  }

  /** Returns the test for a pattern with {@code %} or {@code *}, in any letter case. */
  public static String pattern(Column column, Comparison.Operator operator, String pattern) {
    return test(column, operator, "ilike " + quoted(pattern.replace('*', '%')));
  }

  private static String test(Column column, Comparison.Operator operator, String test) {
    return column.path() + (operator == Comparison.Operator.NOT_EQUAL ? " not " : " ") + test;
  }

  public static String quoted(String text) {
    boolean isLong = text.codePointCount(0, text.length()) > MAX_CHARS;
    String shown = isLong ? text.substring(0, text.offsetByCodePoints(0, MAX_CHARS)) + "..." : text;
    return "'" + shown.replace("'", "''") + "'";
  }
}
