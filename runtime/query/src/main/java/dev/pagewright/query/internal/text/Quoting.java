package dev.pagewright.query.internal.text;

import java.util.HexFormat;

/** Repeats a caller's text in a message, on one short line. */
public final class Quoting {
  private static final int SHOWN_CHARS = 80;
  private static final String ESCAPED = "\"\\\b\t\n\f\r";

  private Quoting() {}

  /** Returns a text as JSON spells it, cut to what a message can show. */
  public static String show(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (int next : text.codePoints().toArray()) {
      if (ESCAPED.indexOf(next) >= 0) {
        quoted.append('\\').append("\"\\btnfr".charAt(ESCAPED.indexOf(next)));
      } else if (next < ' ' || Character.getType(next) == Character.SURROGATE) {
        quoted.append("\\u").append(HexFormat.of().withUpperCase().toHexDigits((char) next));
      } else {
        quoted.appendCodePoint(next);
      }
    }
    return shorten(quoted.append('"').toString());
  }

  public static String shorten(String line) {
    int length = line.codePointCount(0, line.length());
    return length <= SHOWN_CHARS
        ? line
        : line.substring(0, line.offsetByCodePoints(0, SHOWN_CHARS))
            + "... ("
            + length
            + " characters)";
  }
}
