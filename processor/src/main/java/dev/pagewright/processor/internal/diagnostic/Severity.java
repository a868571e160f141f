package dev.pagewright.processor.internal.diagnostic;

/** How grave a problem is. {@code @SuppressWarnings} with its tag silences all but the first. */
public enum Severity {
  /** The tool would leak or be wrong, and is not generated. */
  ERROR,
  /**
   * The tool may leak or do harm, and is not generated until its author vouches for it. The message
   * ends in the condition on which they may.
   */
  DOUBT,
  /** The tool may be wrong, and only its author can tell. */
  WARNING,
  /** The tool is right, but may not be what its author expects. Passes {@code -Werror}. */
  NOTE
}
