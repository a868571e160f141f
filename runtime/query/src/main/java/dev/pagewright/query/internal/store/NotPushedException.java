package dev.pagewright.query.internal.store;

import static java.util.Objects.requireNonNull;

/**
 * A database can't give the server's answer for a value: one in an expression, or one that turns up
 * in its groups. The reason has no value that a caller sent.
 */
public final class NotPushedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public NotPushedException(String reason) {
    super(reason, null, false, false);
  }

  public String reason() {
    return requireNonNull(getMessage());
  }
}
