package dev.pagewright.engine.internal.tool.argument;

import dev.pagewright.query.internal.text.InvalidArgumentException;

/**
 * A text that a pattern may look at only so often. Some patterns backtrack for years, and arguments
 * are read on the transport's thread.
 */
final class MeteredText implements CharSequence {
  private static final int MAX_STEPS = 20_000_000;

  private final String text;
  private int steps;

  MeteredText(String text) {
    this.text = text;
  }

  @Override
  public char charAt(int index) {
    if (++steps > MAX_STEPS) {
      throw new InvalidArgumentException(
          "checking it against the filter's pattern takes too long. Send a shorter text.");
    }
    return text.charAt(index);
  }

  @Override
  public int length() {
    return text.length();
  }

  @Override
  public CharSequence subSequence(int start, int end) {
    return text.subSequence(start, end);
  }

  @Override
  public String toString() {
    return text;
  }
}
