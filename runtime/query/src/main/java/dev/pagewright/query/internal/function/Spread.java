package dev.pagewright.query.internal.function;

import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.runtime.spi.FieldType;
import java.math.BigDecimal;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;

/** The variance or the standard deviation, from exact sums, to 16 significant digits. */
public final class Spread implements AggregateFunction {
  static final Spread STDDEV = new Spread("stddev", true, true);
  static final Spread STDDEV_POP = new Spread("stddev_pop", false, true);
  static final Spread VARIANCE = new Spread("variance", true, false);
  static final Spread VAR_POP = new Spread("var_pop", false, false);

  /** So wide that rounding before the root does not show in it. */
  private static final MathContext UNDER_THE_ROOT = new MathContext(50);

  private final String name;
  private final boolean isOfASample;
  private final boolean takesRoot;

  /** What a database made of several values, as the cell to {@link Accumulator#merge}. */
  public record Sums(Number ofValues, Number ofSquares) {}

  private Spread(String name, boolean isOfASample, boolean takesRoot) {
    this.name = name;
    this.isOfASample = isOfASample;
    this.takesRoot = takesRoot;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public @Nullable FieldType resultType(FieldType argument) {
    return argument.isNumber() ? FieldType.DECIMAL : null;
  }

  @Override
  public Accumulator start(String label, FieldType argument, AggregateMemory memory) {
    return new Accumulator() {
      private BigDecimal sum = BigDecimal.ZERO;
      private BigDecimal squares = BigDecimal.ZERO;
      private long count;
      private long nonFinite;

      @Override
      public void add(Object cell) {
        take(cell, 1);
      }

      @Override
      public void remove(Object cell) {
        take(cell, -1);
      }

      private void take(Object cell, int times) {
        count += times;
        if (Numbers.isFinite(cell)) {
          BigDecimal value = Numbers.decimal(cell);
          BigDecimal signed = times < 0 ? value.negate() : value;
          addSums(signed, signed.multiply(value));
        } else {
          nonFinite += times;
        }
      }

      @Override
      public void merge(Object cell, long values) {
        Sums sums = (Sums) cell;
        count += values;
        if (Cells.isFinite(sums.ofValues()) && Cells.isFinite(sums.ofSquares())) {
          addSums(Cells.exact(sums.ofValues()), Cells.exact(sums.ofSquares()));
        } else {
          nonFinite++;
        }
      }

      private void addSums(BigDecimal ofValues, BigDecimal ofSquares) {
        BigDecimal next = squares.add(ofSquares);
        memory.replace(squares, next);
        squares = next;
        sum = sum.add(ofValues);
      }

      @Override
      public @Nullable Object result() {
        if (count < (isOfASample ? 2 : 1)) {
          return null;
        }
        return nonFinite > 0 ? (Object) Double.NaN : figure(count, sum, squares);
      }
    };
  }

  private BigDecimal figure(long count, BigDecimal sum, BigDecimal squares) {
    BigDecimal size = BigDecimal.valueOf(count);
    BigDecimal dividend = size.multiply(squares).subtract(sum.multiply(sum));
    BigDecimal divisor = size.multiply(BigDecimal.valueOf(isOfASample ? count - 1 : count));
    BigDecimal figure =
        takesRoot
            ? dividend.divide(divisor, UNDER_THE_ROOT).sqrt(Numbers.SIXTEEN_DIGITS)
            : dividend.divide(divisor, Numbers.SIXTEEN_DIGITS);
    return figure.stripTrailingZeros();
  }
}
