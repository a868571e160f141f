package dev.pagewright.query.internal.text;

import java.util.Arrays;
import java.util.List;

/** Escapes text so that a GFM parser reads back the same text, and leaves ordinary text alone. */
public final class Markdown {
  /** The ASCII characters that may need an escape, depending on their neighbours. */
  private static final boolean[] SUSPECT = new boolean[128];

  static {
    Arrays.fill(SUSPECT, 0, ' ', true);
    for (char c : "\\|`*[]<~&_:.\u007F".toCharArray()) {
      SUSPECT[c] = true;
    }
  }

  private Markdown() {}

  /** Returns text for a table cell, or for the middle of a line. */
  public static String escape(String text) {
    int last = text.length() - 1;
    StringBuilder escaped = null;
    int copied = 0;
    for (int i = 0; i <= last; i = nextSuspect(text, i + 1, last)) {
      char c = text.charAt(i);
      // A parser trims spaces at the edges, and ends a row at a line break.
      boolean reference = isInvisible(c) || ((i == 0 || i == last) && Character.isSpaceChar(c));
      if (reference || isMarkup(text, i)) {
        if (escaped == null) {
          escaped = new StringBuilder(text.length() + 16);
        }
        escaped.append(text, copied, i);
        if (reference) {
          escaped.append("&#").append((int) c).append(';');
        } else {
          escaped.append('\\').append(c);
        }
        copied = i + 1;
      }
    }
    return escaped == null ? text : escaped.append(text, copied, text.length()).toString();
  }

  /** Skips plain characters, but never the last. A loop of its own compiles to far tighter code. */
  private static int nextSuspect(String text, int from, int last) {
    int i = from;
    for (; i < last; i++) {
      char c = text.charAt(i);
      if (c >= SUSPECT.length || SUSPECT[c]) {
        break;
      }
    }
    return i;
  }

  /** Returns text for the start of a line, where it could also open a heading, quote or list. */
  public static String escapeAtLineStart(String text) {
    String escaped = escape(text);
    int digits = 0;
    while (digits < escaped.length() && isDigit(escaped.charAt(digits))) {
      digits++;
    }
    if (digits == escaped.length()) {
      return escaped;
    }
    char c = escaped.charAt(digits);
    boolean digitFollows = digits + 1 < escaped.length() && isDigit(escaped.charAt(digits + 1));
    boolean opens = digits == 0 ? "#>+-=".indexOf(c) >= 0 : c == '.' || c == ')';
    return opens && (!digitFollows || c == '>')
        ? escaped.substring(0, digits) + '\\' + escaped.substring(digits)
        : escaped;
  }

  private static boolean isInvisible(char c) {
    return Character.isISOControl(c) || c == '\u2028' || c == '\u2029';
  }

  private static boolean isMarkup(String text, int i) {
    return switch (text.charAt(i)) {
      case '\\', '|', '`', '*', '[', ']', '<', '~' -> true;
      case '_' -> !(isWordAt(text, i - 1) && isWordAt(text, i + 1));
      case '&' -> startsReference(text, i + 1);
      // GFM makes links of bare URLs.
      case ':' -> text.startsWith("//", i + 1);
      case '.' ->
          i >= 3
              && (text.charAt(i - 1) | ' ') == 'w'
              && text.regionMatches(true, i - 3, "www", 0, 3);
      default -> false;
    };
  }

  private static boolean startsReference(String text, int start) {
    int end = start;
    while (isWordAt(text, end)) {
      end++;
    }
    return text.startsWith("#", start) || text.startsWith(";", end);
  }

  private static boolean isWordAt(String text, int i) {
    return i >= 0 && i < text.length() && Character.isLetterOrDigit(text.charAt(i));
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  /** Returns the two lines that start a table. */
  public static String tableHead(List<String> names) {
    StringBuilder head = new StringBuilder("|");
    for (String name : names) {
      head.append(' ').append(escape(name)).append(" |");
    }
    return head.append("\n|").append(" --- |".repeat(names.size())).append('\n').toString();
  }

  /** Returns a paragraph for each warning. */
  public static String warnings(List<String> warnings) {
    StringBuilder text = new StringBuilder();
    for (String warning : warnings) {
      text.append("\nWarning: ").append(escape(warning)).append('\n');
    }
    return text.toString();
  }
}
