package dev.pagewright.query.internal.syntax;

import dev.pagewright.query.internal.text.InvalidArgumentException;
import dev.pagewright.query.internal.text.Quoting;
import dev.pagewright.query.internal.text.Scalars;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Cuts a text into tokens, one at a time. */
final class Lexer {
  private static final String TIME = "\\d{1,2}:\\d{2}(?::\\d{2}(?:\\.\\d{1,9})?)?";
  private static final String DATE = "\\d{4}(?:-\\d{1,2}-|/\\d{1,2}/)\\d{1,2}";
  private static final String OFFSET = "(?:[Zz]|[+-]\\d{2}:\\d{2})?";
  private static final String WORD_PART = "[\\p{L}\\p{N}\\p{M}_$.]";
  private static final Pattern TOKEN =
      Pattern.compile(
          String.join(
              "|",
              "(?<MOMENT>(?:%s(?:[Tt ]%s%s)?|\\d{4}-(?:\\d{2}|[Qq]\\d)|%s)(?!%s))"
                  .formatted(DATE, TIME, OFFSET, TIME, WORD_PART),
              "(?<NUMBER>(?:\\d++\\.?+\\d*+|\\.\\d++)(?:[Ee][+-]?\\d++)?+(?!" + WORD_PART + "))",
              "(?<WORD>[\\p{L}_$]" + WORD_PART + "*+)",
              "(?<SIGN>[<>!=]=|<>|::|\\|\\||-(?!-)|[=<>+*/%(),:])"));
  private static final Pattern UNQUOTED = Pattern.compile("(?!\\p{Pi})[^\\s'\"`()]++(?![('\"])");
  private static final List<Token.Kind> GROUPS =
      List.of(Token.Kind.MOMENT, Token.Kind.NUMBER, Token.Kind.WORD, Token.Kind.SIGN);

  private static final Pattern SELECT = Pattern.compile("(?i)select\\s++[\\p{L}\\d_`'\"(*]");

  private final String text;
  private final Matcher token;
  private int position;
  private Token next;

  Lexer(String text) {
    this.text = text;
    this.token = TOKEN.matcher(text);
    this.next = scan();
  }

  Token peek() {
    return next;
  }

  Token take() {
    Token taken = next;
    next = scan();
    return taken;
  }

  /** Takes the next token if it is this keyword or sign. */
  boolean skip(String spelling) {
    boolean found = next.is(spelling);
    if (found) {
      take();
    }
    return found;
  }

  void expect(String spelling) {
    if (!skip(spelling)) {
      throw unexpected(spelling);
    }
  }

  /** Takes all up to a space, as for {@code like %ltd}; null before a quote or a call. */
  @Nullable String takeUnquoted() {
    Matcher run = UNQUOTED.matcher(text).region(next.start(), text.length());
    if (!run.lookingAt()) {
      return null;
    }
    position = run.end();
    next = scan();
    return run.group();
  }

  /** Takes the word that starts a subquery, but not a field of that name. */
  boolean skipSelect() {
    return SELECT.matcher(text).region(next.start(), text.length()).lookingAt() && skip("select");
  }

  /** Returns the text that a parser takes. */
  String textOf(Supplier<?> parser) {
    int start = next.start();
    Object unused = parser.get();
    return textFrom(start);
  }

  String textFrom(int start) {
    return text.substring(start, next.start()).strip();
  }

  InvalidArgumentException unexpected(String expected) {
    String place = "at character " + (next.start() + 1) + ", ";
    return new InvalidArgumentException(
        switch (next.kind()) {
          case FAULT -> place + next.text();
          case END -> "at its end, expected " + expected + ".";
          default -> place + "before " + Quoting.show(next.text()) + ", expected " + expected + ".";
        });
  }

  private Token scan() {
    while (position < text.length() && Scalars.isSpace(text.charAt(position))) {
      position++;
    }
    int start = position;
    if (start == text.length()) {
      return new Token(Token.Kind.END, "", start);
    }
    char first = text.charAt(start);
    if (first == '\'' || first == '"' || first == '`') {
      return quoted(first);
    }
    token.region(start, text.length());
    if (!token.lookingAt()) {
      int stray = text.codePointAt(start);
      return new Token(
          Token.Kind.FAULT,
          Quoting.show(Character.toString(stray))
              + " starts nothing that can be read. "
              + adviceOn(stray),
          start);
    }
    position = token.end();
    int group = 0;
    while (token.start(GROUPS.get(group).name()) < 0) {
      group++;
    }
    return new Token(GROUPS.get(group), token.group(), start);
  }

  private static String adviceOn(int stray) {
    if (Character.getType(stray) == Character.INITIAL_QUOTE_PUNCTUATION) {
      return "Put text in straight 'quotes'.";
    }
    return switch (stray) {
      case '[', '{' -> "For several values, write field in ('a', 'b'); a dot reaches into a list.";
      case '\u2260', '\u2264', '\u2265' -> "Write !=, <= or >=.";
      default -> "Put text in 'quotes', and join conditions with and, or.";
    };
  }

  private Token quoted(char quote) {
    int start = position;
    String mark = String.valueOf(quote);
    int end = text.indexOf(quote, start + 1);
    while (end >= 0 && text.startsWith(mark, end + 1)) {
      end = text.indexOf(quote, end + 2);
    }
    if (end < 0) {
      return new Token(
          Token.Kind.FAULT, "a quote is never closed. Within quotes, write a quote twice.", start);
    }
    position = end + 1;
    Token.Kind kind =
        switch (quote) {
          case '`' -> Token.Kind.BACKTICKS;
          case '"' -> Token.Kind.DOUBLE_QUOTES;
          default -> Token.Kind.SINGLE_QUOTES;
        };
    return new Token(kind, text.substring(start + 1, end).replace(mark + mark, mark), start);
  }
}
