package dev.pagewright.processor.internal.diagnostic;

/** How grave a problem is. {@code @SuppressWarnings} with its tag silences all but the first. */
public enum Severity {
  /** The tool would leak or be wrong, and is not generated. */
  ERROR,
  /**
   * The tool may leak, do harm or be wrong, and is not generated until its author vouches for it.
   * The message ends in the condition on which they may.
   */
  DOUBT,
  /** The tool gives no wrong result, but may fail or lack something. */
  WARNING,
  /** The tool is right, but may not be what its author expects. Passes {@code -Werror}. */
  NOTE
}
