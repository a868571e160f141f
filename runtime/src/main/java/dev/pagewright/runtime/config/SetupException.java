package dev.pagewright.runtime.config;

/** The server can't start as it is set up. The message is for the operator, and says what to do. */
public final class SetupException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  public SetupException(String message) {
    super(message);
  }

  public SetupException(String message, Throwable cause) {
    super(message, cause);
  }
}
