package dev.pagewright.sql.internal.render;

import static java.util.stream.Collectors.groupingBy;

import dev.pagewright.query.internal.expression.Expression.Like;
import dev.pagewright.query.internal.function.LikePattern;
import dev.pagewright.query.internal.store.NotPushedException;
import dev.pagewright.sql.internal.dialect.Dialect;
import dev.pagewright.sql.internal.dialect.Sql;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Writes {@code like}, and {@code ilike} with the server's own idea of a letter's cases. */
final class PatternSql {
  /** Some databases try every way in which these can match. */
  private static final int MAX_WILDCARDS = 4;

  /** Each is a call within the last. */
  private static final int MAX_REPLACEMENTS = 40;

  private static final int ASCII = 128;

  private PatternSql() {}

  /** Made on first use. */
  private static final class Letters {
    /** No letter after this one has cases. */
    private static final int LAST = 0x1FFFF;

    static final Map<Integer, List<Integer>> OTHER_CASES =
        IntStream.rangeClosed(0, LAST)
            .filter(c -> LikePattern.withoutCase(c) != c)
            .boxed()
            .collect(groupingBy(LikePattern::withoutCase));
  }

  /** Takes in {@code text} an exact one. */
  static Sql of(Like like, Sql text, Dialect dialect) {
    if (!dialect.hasExactLike()) {
      throw new NotPushedException("the database's like ignores case");
    }
    if (!like.ignoresCase()) {
      return Sql.of("{} LIKE {} ESCAPE '!'", text, escaped(like.pattern(), dialect));
    }
    int[] letters = like.pattern().codePoints().map(LikePattern::withoutCase).toArray();
    return Sql.of(
        dialect.hasAsciiIlike() ? "{} ILIKE {} ESCAPE '!'" : "{} LIKE {} ESCAPE '!'",
        inOneCase(text, letters, dialect),
        escaped(new String(letters, 0, letters.length), dialect));
  }

  /** Databases differ in {@code LOWER}, but not in {@code REPLACE}. */
  private static Sql inOneCase(Sql text, int[] letters, Dialect dialect) {
    List<Integer> others =
        IntStream.of(letters)
            .distinct()
            .boxed()
            .flatMap(letter -> Letters.OTHER_CASES.getOrDefault(letter, List.of()).stream())
            .filter(other -> other >= ASCII || !dialect.hasAsciiIlike())
            .toList();
    if (others.size() > MAX_REPLACEMENTS) {
      throw new NotPushedException("a pattern that ignores case has too many different letters");
    }
    Sql replaced = text;
    for (int other : others) {
      replaced =
          Sql.of(
              "REPLACE({}, {}, {})",
              replaced,
              dialect.exactText(Sql.value(Character.toString(other))),
              dialect.exactText(Sql.value(Character.toString(LikePattern.withoutCase(other)))));
    }
    return replaced;
  }

  /** Changes the escape to one that needs none of its own in any database's strings. */
  private static Sql escaped(String pattern, Dialect dialect) {
    StringBuilder changed = new StringBuilder();
    int wildcards = 0;
    boolean escaped = false;
    for (int i = 0; i < pattern.length(); i++) {
      char next = pattern.charAt(i);
      if (!escaped && next == '_' && !dialect.likeCountsCodePoints()) {
        throw new NotPushedException("the database's _ does not match an emoji");
      }
      wildcards += !escaped && next == '%' ? 1 : 0;
      if (escaped || next != '\\') {
        changed
            .append(next == '!' || (escaped && (next == '%' || next == '_')) ? "!" : "")
            .append(next);
      }
      escaped = !escaped && next == '\\';
    }
    if (wildcards > MAX_WILDCARDS) {
      throw new NotPushedException("a pattern has more than " + MAX_WILDCARDS + " of %");
    }
    return dialect.exactText(Literals.text(changed.toString()));
  }
}
