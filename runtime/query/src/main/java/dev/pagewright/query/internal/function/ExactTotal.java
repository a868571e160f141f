package dev.pagewright.query.internal.function;

import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.runtime.ToolException;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Adds numbers without rounding, for the functions that start from their sum. */
abstract class ExactTotal implements Accumulator {
  /** PostgreSQL's widest. A sum writes out each digit, in one step that can't be interrupted. */
  private static final int MAX_EXPONENT = 131_072;

  private final String label;
  private final AggregateMemory memory;
  private BigDecimal sum = BigDecimal.ZERO;
  private long count;

  // How many numbers are infinite each way. NaN counts as both.
  private long upward;
  private long downward;

  ExactTotal(String label, AggregateMemory memory) {
    this.label = label;
    this.memory = memory;
  }

  /** Returns the figure, from at least one number. */
  abstract Object figure(BigDecimal sum, long count);

  @Override
  public void add(Object cell) {
    take((Number) cell, 1);
  }

  @Override
  public void remove(Object cell) {
    take((Number) cell, -1);
  }

  private void take(Number number, int times) {
    count += times;
    if (Cells.isFinite(number)) {
      BigDecimal term = addable(Cells.exact(number));
      BigDecimal next = times > 0 ? sum.add(term) : sum.subtract(term);
      memory.replace(sum, next);
      sum = next;
    } else {
      upward += number.doubleValue() < 0 ? 0 : times;
      downward += number.doubleValue() > 0 ? 0 : times;
    }
  }

  @Override
  public void merge(Object cell, long values) {
    add(cell);
    count += values - 1;
  }

  private BigDecimal addable(BigDecimal number) {
    if (Math.abs((long) number.scale()) > MAX_EXPONENT) {
      throw new ToolException(
          label
              + " can't be computed exactly: a value has the exponent "
              + -(long) number.scale()
              + ", and the limit is "
              + MAX_EXPONENT
              + " either way. Leave such rows out with where, or export them.");
    }
    return number;
  }

  @Override
  public @Nullable Object result() {
    if (count == 0) {
      return null;
    }
    if (upward > 0 || downward > 0) {
      return (upward > 0 ? Double.POSITIVE_INFINITY : 0)
          + (downward > 0 ? Double.NEGATIVE_INFINITY : 0);
    }
    return figure(sum, count);
  }
}
