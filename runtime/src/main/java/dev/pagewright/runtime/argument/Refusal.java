package dev.pagewright.runtime.argument;

import static java.util.Objects.requireNonNull;

/** A value is not allowed. The message finishes the sentence "got this value; ...". */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Refusal(String reason) {
    super(reason, null, false, false);
  }

  /** Returns a refusal that says what is allowed, such as "a whole number". */
  public static Refusal expected(String allowed) {
    return new Refusal("expected " + allowed + ".");
  }

  String reason() {
    return requireNonNull(getMessage());
  }
}
