package dev.pagewright.query.internal.plan;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Figure;
import dev.pagewright.query.internal.language.SoughtText;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * What a call has said about the rows of a scan, so that a zero can be explained.
 *
 * @param conditions those of {@code where}
 * @param typed its items as they were sent, for an answer to repeat
 * @param sought the texts that fields are compared with, those of {@code where} first
 * @param inWhere how many of those are of {@code where}
 */
public record Asked(
    List<Expression> conditions,
    List<String> typed,
    List<SoughtText> sought,
    int inWhere,
    List<Figure> figures) {
  public static final Asked NOTHING = new Asked(List.of(), List.of(), List.of(), 0, List.of());

  public boolean hasWhere() {
    return !typed.isEmpty();
  }

  /** Returns nothing but some of its texts, each as a function gives it. */
  public Asked among(Predicate<SoughtText> test, UnaryOperator<SoughtText> change) {
    return new Asked(
        List.of(),
        List.of(),
        sought.stream().filter(test).map(change).toList(),
        (int) sought.stream().limit(inWhere).filter(test).count(),
        List.of());
  }
}
