package dev.pagewright.query.internal.language;

import dev.pagewright.query.internal.expression.Expression.Comparison;
import dev.pagewright.query.internal.expression.Expression.Like;
import dev.pagewright.query.internal.function.LikePattern;
import dev.pagewright.query.internal.row.Column;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a text may have been meant as: a list, a pattern, a field or more SQL.
 *
 * @param advice its name, and how to write it
 * @param fits whether a cell would make that meaning count
 * @param patterns of {@code like}, of which each such cell and the text itself fit one; or none
 */
public record OtherMeaning(String advice, Predicate<@Nullable String> fits, List<String> patterns) {
  private static final Pattern SQL =
      Pattern.compile(
          """
          (?isx)
            ^(['"]).*\\1[\\s,;|&+:)]                   # something after a closing quote
          | \\\\['"]                                   # a quote behind a backslash
          | ^(?:\\w++|in\\s++|any\\s++)\\(.*\\)$       # a function
          | ^\\(\\s*+select\\s
          | ^(?:is|not|is\\s++not)\\s++null$
          | \\s(?:order\\s++by|group\\s++by|limit\\s++\\d)
          | \\s(?:and|or)\\s[\\s(]*+(?:not[\\s(]++)?[\\w.]++  # a further condition
              (?:\\(|\\s*+[=!<>]|\\s++(?:is|in|not|i?like|between|contains)\\b)
          """);
  private static final Pattern SEPARATOR = Pattern.compile("(?i)[,;|&\\[\\](){}]|\\sor\\s");
  private static final Pattern AND = Pattern.compile("(?i)\\sand\\s");
  private static final Pattern OUTER_QUOTE = Pattern.compile("^['\"`\\p{Pi}]|['\"`\\p{Pf}]$");

  private static final Pattern WORD_START = Pattern.compile("(?<!\\p{L})\\p{L}");

  private OtherMeaning(String advice, Predicate<@Nullable String> fits) {
    this(advice, fits, List.of());
  }

  /** Returns a meaning that counts whatever the rows have. */
  static OtherMeaning always(String advice) {
    return new OtherMeaning(advice, cell -> true);
  }

  /** Takes in {@code fault} why the item could not be read as SQL, which may be empty. */
  static @Nullable OtherMeaning ofSql(String unquoted, String fault) {
    if (!SQL.matcher(unquoted).find()) {
      return null;
    }
    return always(
        "SQL. "
            + (fault.isEmpty()
                ? "To have it read so, put the item in parentheses."
                : "As SQL it fails: " + fault)
            + " For several values, write field in ('a', 'b').");
  }

  static @Nullable OtherMeaning ofPattern(String text, boolean isContains, boolean isBare) {
    if (text.contains("|") || (isBare && text.contains(","))) {
      String around = isContains ? "%" : "";
      return new OtherMeaning(
          "several. For that, test each and join them with or.",
          fitsAny(
              Stream.of(text.split("[|,]"))
                  .map(String::strip)
                  .filter(each -> !each.isEmpty())
                  .map(each -> around + each + around)
                  .toList(),
              true));
    }
    String wild = text.replace(".*", "%").replace('*', '%');
    if (isContains ? !wild.contains("%") : wild.equals(text) || text.contains("%")) {
      return null;
    }
    String pattern =
        isContains && !wild.startsWith("%") && !wild.endsWith("%") ? "%" + wild + "%" : wild;
    // A number such as 100% is no pattern.
    return text.matches("[^%*]*\\d ?%[^%*]*")
        ? null
        : new OtherMeaning(
            (isContains
                    ? "a pattern, but contains has no wildcards."
                    : "a pattern in which * is any characters.")
                + " For that, write ilike "
                + Spellings.quoted(pattern)
                + ".",
            fitsAny(List.of(pattern), true));
  }

  /** Only the usual cases, which any database can be asked for. */
  static @Nullable OtherMeaning ofOtherCase(Like like, String text) {
    String lower = like.pattern().toLowerCase(Locale.ROOT);
    Function<MatchResult, String> capital = letter -> letter.group().toUpperCase(Locale.ROOT);
    List<String> cases =
        Stream.of(
                like.pattern(),
                lower,
                lower.toUpperCase(Locale.ROOT),
                WORD_START.matcher(lower).replaceFirst(capital),
                WORD_START.matcher(lower).replaceAll(capital))
            .distinct()
            .toList();
    return like.ignoresCase() || cases.size() == 1
        ? null
        : new OtherMeaning(
            "what rows have in another letter case. For that, write ilike "
                + Spellings.quoted(text)
                + ".",
            fitsAny(cases, false),
            cases);
  }

  private static Predicate<@Nullable String> fitsAny(List<String> patterns, boolean ignoresCase) {
    List<LikePattern> compiled =
        patterns.stream().map(each -> new LikePattern(each, ignoresCase)).toList();
    return cell -> cell != null && compiled.stream().anyMatch(each -> each.matches(cell));
  }

  static @Nullable OtherMeaning ofValue(Column field, Comparison.Operator operator, String text) {
    if (operator.needsOrder()) {
      return null;
    }
    if ((text.contains("%") || text.contains("*")) && text.length() <= LikePattern.MAX_CHARS) {
      LikePattern pattern =
          new LikePattern(LikePattern.escape(text).replace("\\%", "%").replace('*', '%'), true);
      return new OtherMeaning(
          "a pattern. For that, write " + Spellings.pattern(field, operator, text) + ".",
          cell -> cell != null && pattern.matches(cell));
    }
    // No field equals a and b, but one can differ from both.
    boolean negated = operator == Comparison.Operator.NOT_EQUAL;
    Set<String> items = new LinkedHashSet<>();
    SEPARATOR
        .splitAsStream(negated ? AND.matcher(text).replaceAll(",") : text)
        .map(item -> OUTER_QUOTE.matcher(item.strip()).replaceAll(""))
        .filter(item -> !item.isEmpty() && !item.equals(text))
        .forEach(items::add);
    return items.isEmpty()
        ? null
        : new OtherMeaning(
            "a list, or a value in other quotes. For that, write "
                + Spellings.choices(field, operator, items)
                + ".",
            items::contains);
  }
}
