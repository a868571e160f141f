package dev.pagewright.query.internal.function;

import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.runtime.spi.FieldType;
import java.math.BigDecimal;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Arithmetic, which is exact but for division. */
public enum NumberOperator {
  ADD("+"),
  SUBTRACT("-"),
  MULTIPLY("*"),
  /** To 16 significant digits, and null for a zero divisor. */
  DIVIDE("/"),
  /** With the sign of the dividend, and null for a zero divisor. */
  REMAINDER("%");

  private final String symbol;

  NumberOperator(String symbol) {
    this.symbol = symbol;
  }

  public static NumberOperator of(String symbol) {
    return Stream.of(values()).filter(each -> each.symbol.equals(symbol)).findAny().orElseThrow();
  }

  public String symbol() {
    return symbol;
  }

  public FieldType resultType(FieldType left, FieldType right) {
    return this != DIVIDE && left == FieldType.INTEGER && right == FieldType.INTEGER
        ? FieldType.INTEGER
        : FieldType.DECIMAL;
  }

  public @Nullable Object apply(Number left, Number right, FieldType type) {
    if (left instanceof BigDecimal one
        && right instanceof BigDecimal other
        && (this == ADD || this == SUBTRACT)) {
      // Counting digits costs more than adding, whose time grows only with the gap between the
      // scales.
      Numbers.requireDigits(Math.max(Math.abs((long) one.scale()), Math.abs((long) other.scale())));
      return exact(one, other);
    }
    if ((this == DIVIDE || this == REMAINDER) && Cells.compare(right, BigDecimal.ZERO) == 0) {
      return null;
    }
    if (!Cells.isFinite(left) || !Cells.isFinite(right)) {
      double result = approximate(left.doubleValue(), right.doubleValue());
      return Double.isFinite(result) ? (Object) BigDecimal.valueOf(result) : (Object) result;
    }
    BigDecimal result = exact(Numbers.decimal(left), Numbers.decimal(right));
    if (type != FieldType.INTEGER) {
      return result;
    }
    // Most results are small, and need no BigInteger on their way.
    return result.precision() < 19 ? (Object) result.longValue() : Numbers.whole(result);
  }

  private BigDecimal exact(BigDecimal left, BigDecimal right) {
    return switch (this) {
      case ADD -> left.add(right);
      case SUBTRACT -> left.subtract(right);
      case MULTIPLY -> left.multiply(right);
      case DIVIDE -> left.divide(right, Numbers.SIXTEEN_DIGITS);
      case REMAINDER -> left.remainder(right);
    };
  }

  private double approximate(double left, double right) {
    return switch (this) {
      case ADD -> left + right;
      case SUBTRACT -> left - right;
      case MULTIPLY -> left * right;
      case DIVIDE -> left / right;
      case REMAINDER -> left % right;
    };
  }
}
