package dev.pagewright.sql.internal.dialect;

import dev.pagewright.runtime.ToolException;
import org.jspecify.annotations.Nullable;

/** Says why a value can't be shown as it was written. It never quotes one, which may be hidden. */
public final class UnreadableException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String fix;

  /**
   * Takes the ends of two sentences.
   *
   * @param fault follows "The column x"
   * @param fix follows "The tool's developer must"
   */
  public UnreadableException(String fault, String fix) {
    this(fault, fix, null);
  }

  UnreadableException(String fault, String fix, @Nullable Throwable cause) {
    super(fault, cause);
    this.fix = fix;
  }

  /** Returns the error for the caller. */
  public ToolException in(String column) {
    return new ToolException(
        "The column " + column + " " + getMessage() + ". The tool's developer must " + fix + ".",
        getCause());
  }
}
