package dev.pagewright.query.internal.text;

import static java.util.Objects.requireNonNull;

/** A value is not allowed. The message finishes the sentence "got this value; ...". */
public final class InvalidArgumentException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public InvalidArgumentException(String reason) {
    super(reason, null, false, false);
  }

  /** Returns a refusal that says what is allowed, such as "a whole number". */
  public static InvalidArgumentException expected(String allowed) {
    return new InvalidArgumentException("expected " + allowed + ".");
  }

  public String reason() {
    return requireNonNull(getMessage());
  }
}
