package dev.pagewright.query.internal.function;

import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.runtime.ToolException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/** What exact arithmetic on cells has in common. */
public final class Numbers {
  static final MathContext SIXTEEN_DIGITS = new MathContext(16, RoundingMode.HALF_UP);

  /** One step of arithmetic can't be interrupted, and its time grows with the digits. */
  private static final int MAX_DIGITS = 2000;

  private Numbers() {}

  /** Returns a finite number as a decimal, unless it is too long to compute with. */
  static BigDecimal decimal(Object cell) {
    if (cell instanceof Long whole) {
      return BigDecimal.valueOf(whole);
    }
    if (!isFinite(cell)) {
      throw new ToolException(cell + " has no exact value. Leave such rows out with where.");
    }
    BigDecimal number = Cells.exact((Number) cell);
    requireDigits(Math.max(number.precision(), Math.abs((long) number.scale())));
    return number;
  }

  static void requireDigits(long digits) {
    if (digits > MAX_DIGITS) {
      throw new ToolException(
          "A number in an expression has more than " + MAX_DIGITS + " digits, which is the limit.");
    }
  }

  static boolean isFinite(Object cell) {
    return Cells.isFinite((Number) cell);
  }

  /** Returns a whole number as its cell, which is a long wherever one can hold it. */
  public static Object whole(BigDecimal number) {
    BigInteger whole = number.toBigIntegerExact();
    return whole.bitLength() < Long.SIZE ? (Object) whole.longValue() : whole;
  }

  /** Returns a whole number, held to a range in which two can be added without overflow. */
  static long clamped(Object whole) {
    long bound = Long.MAX_VALUE / 4;
    return whole instanceof BigInteger big
        ? big.signum() * bound
        : Math.max(-bound, Math.min(bound, (Long) whole));
  }
}
