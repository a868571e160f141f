package dev.pagewright.runtime.aggregate;

import dev.pagewright.runtime.scan.Cells;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The running value of one measure in one group. As in SQL, it never sees a null. */
interface Accumulator {
  void add(Object cell);

  /** Returns the figure, or null if there was no value to compute it from. */
  @Nullable Object result();

  /** An exact sum, or the average from it. */
  final class Sum implements Accumulator {
    private static final MathContext SIXTEEN_DIGITS = new MathContext(16, RoundingMode.HALF_UP);

    private final boolean average;
    private final boolean integral;
    private BigDecimal sum = BigDecimal.ZERO;
    private double nonFinite;
    private long count;

    Sum(boolean average, boolean integral) {
      this.average = average;
      this.integral = integral;
    }

    @Override
    public void add(Object cell) {
      Number number = (Number) cell;
      count++;
      if (Cells.isFinite(number)) {
        sum = sum.add(Cells.exact(number));
      } else {
        nonFinite += number.doubleValue();
      }
    }

    @Override
    public @Nullable Object result() {
      if (count == 0) {
        return null;
      }
      if (!Double.isFinite(nonFinite)) {
        return nonFinite;
      }
      if (average) {
        return sum.divide(BigDecimal.valueOf(count), SIXTEEN_DIGITS);
      }
      return integral ? sum.toBigIntegerExact() : sum;
    }
  }

  /** The least or the greatest value. */
  final class Extreme implements Accumulator {
    private final boolean greatest;
    private final Budget budget;
    private @Nullable Object best;

    Extreme(boolean greatest, Budget budget) {
      this.greatest = greatest;
      this.budget = budget;
    }

    @Override
    public void add(Object cell) {
      if (best == null || Integer.signum(Cells.compare(cell, best)) == (greatest ? 1 : -1)) {
        budget.replace(best, cell);
        best = cell;
      }
    }

    @Override
    public @Nullable Object result() {
      return best;
    }
  }

  /** The number of different values. */
  final class Distinct implements Accumulator {
    private final Set<Object> seen = new HashSet<>(2);
    private final Budget budget;

    Distinct(Budget budget) {
      this.budget = budget;
    }

    @Override
    public void add(Object cell) {
      if (seen.add(Cells.canonical(cell))) {
        budget.addDistinct(cell);
      }
    }

    @Override
    public Object result() {
      return (long) seen.size();
    }
  }
}
