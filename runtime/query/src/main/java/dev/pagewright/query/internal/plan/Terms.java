package dev.pagewright.query.internal.plan;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.language.CallLanguage;
import dev.pagewright.query.internal.language.GroupScope;
import dev.pagewright.query.internal.row.Hop;
import dev.pagewright.query.internal.store.Source;
import dev.pagewright.query.internal.syntax.Node;
import dev.pagewright.query.internal.syntax.Parser;
import dev.pagewright.runtime.spi.FieldType;
import java.time.ZoneOffset;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Stream;

/** Checks a source's own terms, before any call uses one. */
public final class Terms {
  private static final int MAX_DIGITS = 1000;

  /**
   * What a term is.
   *
   * @param isFigure whether it has one value for a group of rows, rather than one for each row
   * @param relations the names of the source's own relations that it follows
   */
  public record Checked(FieldType type, boolean isFigure, Set<String> relations) {}

  private Terms() {}

  /**
   * Throws an {@code InvalidArgumentException} with the reason unless a call could use the term.
   */
  public static Checked check(Source source, String name) {
    CallLanguage language = new Planner(source, MAX_DIGITS, ZoneOffset.UTC, null).language();
    Node term = Parser.parse(requireNonNull(source.terms().get(name)));
    boolean isFigure = language.hasFigure(term, false);
    Expression value =
        isFigure ? new GroupScope(language).value(term) : language.valueOfElement(term);
    Set<String> relations = new LinkedHashSet<>();
    value
        .fields()
        .forEach(field -> Stream.ofNullable(field.hop()).map(Hop::name).forEach(relations::add));
    return new Checked(value.type(), isFigure, relations);
  }
}
