package dev.pagewright.query.internal.function;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.runtime.spi.FieldType;
import java.math.BigDecimal;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An exact percentile, interpolated as by SQL's {@code percentile_cont}. */
public final class Percentile implements AggregateFunction {
  static final Percentile MEDIAN = new Percentile("median", new BigDecimal("0.5"));

  private final String name;
  private final BigDecimal fraction;

  /** Takes a fraction from 0 to 1. */
  public Percentile(BigDecimal fraction) {
    this("p" + fraction.movePointRight(2).stripTrailingZeros().toPlainString(), fraction);
  }

  private Percentile(String name, BigDecimal fraction) {
    this.name = name;
    this.fraction = fraction;
  }

  public boolean isMedian() {
    return fraction.compareTo(MEDIAN.fraction) == 0;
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
      private final TreeMap<Object, long[]> counts = new TreeMap<>(Cells::compare);
      private long total;

      // The value that was last looked up, and how many are less. A frame that moves looks near it.
      private @Nullable Object mark;
      private long belowMark;

      @Override
      public void add(Object cell) {
        merge(cell, 1);
      }

      @Override
      public void merge(Object cell, long values) {
        long[] count = counts.get(cell);
        if (count == null) {
          memory.addDistinct(cell);
          count = new long[1];
          counts.put(cell, count);
        }
        count[0] += values;
        total += values;
        if (mark != null && Cells.compare(cell, mark) < 0) {
          belowMark += values;
        }
        if (count[0] == 0) {
          counts.remove(cell);
        }
      }

      @Override
      public void remove(Object cell) {
        merge(cell, -1);
      }

      @Override
      public @Nullable Object result() {
        if (total == 0) {
          return null;
        }
        BigDecimal place = fraction.multiply(BigDecimal.valueOf(total - 1));
        long below = place.longValue();
        BigDecimal part = place.subtract(BigDecimal.valueOf(below));
        return between(valueAt(below), valueAt(below + part.signum()), part);
      }

      private Number valueAt(long index) {
        Object value = mark != null ? mark : counts.firstKey();
        while (index < belowMark) {
          value = requireNonNull(counts.lowerKey(value));
          belowMark -= countOf(value);
        }
        while (index >= belowMark + countOf(value)) {
          belowMark += countOf(value);
          value = requireNonNull(counts.higherKey(value));
        }
        mark = value;
        return (Number) value;
      }

      private long countOf(Object value) {
        long[] count = counts.get(value);
        return count == null ? 0 : count[0];
      }
    };
  }

  private static Object between(Number low, Number high, BigDecimal part) {
    if (!Cells.isFinite(low) || !Cells.isFinite(high)) {
      return low.doubleValue() + high.doubleValue();
    }
    BigDecimal start = Numbers.decimal(low);
    BigDecimal step = Numbers.decimal(high).subtract(start).multiply(part);
    return start.add(step.stripTrailingZeros());
  }
}
