package dev.pagewright.engine.internal.common.json;

import org.jspecify.annotations.Nullable;

/**
 * A number kept as it was written, so that it is neither rounded nor parsed before it is checked.
 */
public final class JsonNumber extends Number {
  private static final long serialVersionUID = 1;

  private final String literal;

  JsonNumber(String literal) {
    this.literal = literal;
  }

  public boolean isInteger() {
    return literal.indexOf('.') < 0 && literal.indexOf('e') < 0 && literal.indexOf('E') < 0;
  }

  @Override
  public int intValue() {
    return (int) doubleValue();
  }

  @Override
  public long longValue() {
    return (long) doubleValue();
  }

  @Override
  public float floatValue() {
    return Float.parseFloat(literal);
  }

  @Override
  public double doubleValue() {
    return Double.parseDouble(literal);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof JsonNumber number && literal.equals(number.literal);
  }

  @Override
  public int hashCode() {
    return literal.hashCode();
  }

  @Override
  public String toString() {
    return literal;
  }
}
