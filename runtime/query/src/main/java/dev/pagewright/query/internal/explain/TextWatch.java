package dev.pagewright.query.internal.explain;

import static java.util.stream.Collectors.joining;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Comparison;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.expression.Expression.Like;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.function.LikePattern;
import dev.pagewright.query.internal.language.OtherMeaning;
import dev.pagewright.query.internal.language.SoughtText;
import dev.pagewright.query.internal.language.Spellings;
import dev.pagewright.query.internal.text.Quoting;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.spi.FieldType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Looks out for one text. Spelling can't tell {@code DE,AT} from {@code Smith, Jones}, nor whether
 * {@code de} is a slip, so the rows decide: it is as written if a row has it, and an error if none
 * has and a row shows what was meant.
 */
final class TextWatch {
  private static final int SHOWN = 3;

  /** No character after this one is another case of an earlier one. */
  private static final char LAST_OTHER_CASE = '\u2dff';

  final SoughtText sought;
  private final Predicate<String> isSought;
  private final String argument;
  private final boolean isEquality;
  private final @Nullable NearestValues nearest;

  /** Values that differ from the text only in letter case, or in spaces at their ends. */
  private final TreeSet<String> alike = new TreeSet<>();

  private boolean found;
  private boolean foundMeaning;

  TextWatch(SoughtText sought, boolean isInWhere, boolean keepsNearest) {
    this.argument = isInWhere ? "where" : "This call";
    this.sought = sought;
    this.isSought =
        sought.test() instanceof Like like
            ? new LikePattern(like.pattern(), like.ignoresCase())::matches
            : sought.text()::equals;
    this.isEquality = sought.test() instanceof Comparison test && !test.operator().needsOrder();
    this.nearest = keepsNearest && isEquality ? new NearestValues(sought.text()) : null;
  }

  /** Returns whether values that are not {@link #alike} matter to it too. */
  boolean needsEveryValue() {
    return nearest != null || sought.meaning() != null;
  }

  /** Returns whether the answer could change if no row had the text. */
  boolean isOpen() {
    return !found && (isEquality || sought.meaning() != null);
  }

  /** Returns the condition on a row that has the text. */
  Expression presence() {
    return sought.test() instanceof Like
        ? sought.test()
        : new Comparison(
            Comparison.Operator.EQUAL, sought.value(), new Literal(sought.text(), FieldType.TEXT));
  }

  void noteFound() {
    found = true;
  }

  boolean isFound() {
    return found;
  }

  /** Returns whether the call would fail if no further row had the text. */
  boolean isInDoubt() {
    return !found && (!alike.isEmpty() || (foundMeaning && sought.isInDoubt()));
  }

  void offer(@Nullable String value, boolean noneMatched) {
    OtherMeaning meaning = sought.meaning();
    foundMeaning = foundMeaning || (meaning != null && meaning.fits().test(value));
    if (value == null) {
      return;
    }
    if (isSought.test(value)) {
      found = true;
    } else if (isEquality && value.strip().equalsIgnoreCase(sought.text().strip())) {
      alike.add(value);
      if (alike.size() > SHOWN) {
        alike.pollLast();
      }
    } else if (nearest != null && noneMatched) {
      nearest.offer(value);
    }
  }

  /** Takes the text as found if every matching row must have it. */
  void noteMatchOf(Set<Expression> conditions) {
    found |= sought.isImpliedBy(conditions);
  }

  /** Returns tests of which each row that could settle it meets one; null if any row could. */
  @Nullable List<Expression> candidates() {
    OtherMeaning meaning = sought.meaning();
    List<String> patterns = meaning == null ? patternsOfAlike() : meaning.patterns();
    return patterns.isEmpty() || !(sought.value() instanceof FieldValue)
        ? null
        : patterns.stream().<Expression>map(each -> new Like(sought.value(), each, false)).toList();
  }

  /** Databases differ in what they take as another case, so such letters are left open. */
  private List<String> patternsOfAlike() {
    String text = sought.text().strip();
    if (text.isEmpty() || text.chars().anyMatch(c -> c > LAST_OTHER_CASE)) {
      return List.of();
    }
    String rest = LikePattern.escape(text.substring(1)).replaceAll("\\p{L}", "_") + "%";
    List<String> patterns = new ArrayList<>(List.of(" %", "\t%", "\n%", "\r%"));
    int first = LikePattern.withoutCase(text.charAt(0));
    for (char c = 0; c <= LAST_OTHER_CASE; c++) {
      if (LikePattern.withoutCase(c) == first) {
        patterns.add(LikePattern.escape(String.valueOf(c)) + rest);
      }
    }
    return patterns;
  }

  /** Fails, once every row is seen, if the answer hangs on a misreading. */
  void requireNoDoubt() {
    if (!isInDoubt()) {
      return;
    }
    String asWritten = "write cast(" + Spellings.quoted(sought.text()) + " as text).";
    OtherMeaning meaning = sought.meaning();
    if (meaning == null || !alike.isEmpty()) {
      throw new ToolException(
          "%s. Letter case and spaces count, so write %s, as the rows do. If you do mean this text, %s"
              .formatted(absence(), quoted(alike, " or "), asWritten));
    }
    throw new ToolException(
        doubt(meaning)
            + (sought.test() instanceof Like
                ? " If you do mean this text, " + asWritten
                : " If it is one value, put it in quotes and double the quotes inside it."));
  }

  /** Returns the warning about a text that no row had, if it calls for one. */
  @Nullable String warning(boolean noneMatched) {
    OtherMeaning meaning = sought.meaning();
    if (found || sought.test() instanceof Like) {
      return null;
    }
    if (meaning != null && (foundMeaning || sought.isInDoubt())) {
      return doubt(meaning);
    }
    if (!noneMatched || nearest == null) {
      return null;
    }
    String values = quoted(nearest.values(), ", ");
    return absence() + (values.isEmpty() ? "." : ". The nearest values are " + values + ".");
  }

  private String absence() {
    return argument
        + " compares "
        + sought.subject()
        + " with the text "
        + Quoting.show(sought.text())
        + (sought.test() instanceof Like ? ", which no row fits" : ", which no row has");
  }

  private String doubt(OtherMeaning meaning) {
    return absence() + " and which looks like " + meaning.advice();
  }

  private static String quoted(Collection<String> values, String separator) {
    return values.stream().map(Spellings::quoted).collect(joining(separator));
  }
}
