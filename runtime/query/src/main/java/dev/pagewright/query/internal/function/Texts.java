package dev.pagewright.query.internal.function;

import dev.pagewright.runtime.ToolException;

/** What the functions of text have in common: bounds on a step that can't be interrupted. */
final class Texts {
  private static final int MAX_CHARS = 100_000;
  private static final long MAX_COMPARISONS = 100_000_000;

  private Texts() {}

  static void requireRoom(String function, long chars) {
    if (chars > MAX_CHARS) {
      throw new ToolException(
          function
              + " would build a text of more than "
              + MAX_CHARS
              + " characters, which is the limit.");
    }
  }

  /** A search takes the product of the two lengths at worst. */
  static void requireSearchable(String function, String text, String sought) {
    if ((long) (text.length() - sought.length()) * sought.length() > MAX_COMPARISONS) {
      throw new ToolException(
          "%s can't search %d characters for a text of %d. Search for a shorter one."
              .formatted(function, text.length(), sought.length()));
    }
  }
}
