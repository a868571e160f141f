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
  private double nonFinite;
  private long count;

  ExactTotal(String label, AggregateMemory memory) {
    this.label = label;
    this.memory = memory;
  }

  /** Returns the figure, from at least one number. */
  abstract Object figure(BigDecimal sum, long count);

  @Override
  public void add(Object cell) {
    Number number = (Number) cell;
    count++;
    if (Cells.isFinite(number)) {
      BigDecimal next = sum.add(addable(Cells.exact(number)));
      memory.replace(sum, next);
      sum = next;
    } else {
      nonFinite += number.doubleValue();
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
    if (!Double.isFinite(nonFinite)) {
      return nonFinite;
    }
    return figure(sum, count);
  }
}
