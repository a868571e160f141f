package dev.pagewright.query.internal.function;

import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.runtime.spi.FieldType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The number of different values. */
final class CountDistinct implements AggregateFunction {
  @Override
  public String name() {
    return "count_distinct";
  }

  @Override
  public @Nullable FieldType resultType(FieldType argument) {
    return argument.isSingleValued() ? FieldType.INTEGER : null;
  }

  @Override
  public Accumulator start(String label, FieldType argument, AggregateMemory memory) {
    return new Accumulator() {
      private final Set<Value> seen = new HashSet<>(2);

      @Override
      public void add(Object cell) {
        if (seen.add(new Value(cell))) {
          memory.addDistinct(cell);
        }
      }

      @Override
      public Object result() {
        return (long) seen.size();
      }
    };
  }

  @Override
  public Accumulator startMoving(String label, FieldType argument, AggregateMemory memory) {
    return new Accumulator() {
      private final Map<Value, Integer> counts = new HashMap<>();

      @Override
      public void add(Object cell) {
        if (counts.merge(new Value(cell), 1, Integer::sum) == 1) {
          memory.addDistinct(cell);
        }
      }

      @Override
      public void remove(Object cell) {
        counts.computeIfPresent(new Value(cell), (value, count) -> count == 1 ? null : count - 1);
      }

      @Override
      public Object result() {
        return (long) counts.size();
      }
    };
  }

  /** {@code Comparable}, so that a set searches values with one hash code as a tree. */
  private record Value(Object cell) implements Comparable<Value> {
    @Override
    public int compareTo(Value other) {
      return Cells.compare(cell, other.cell);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Value value && compareTo(value) == 0;
    }

    @Override
    public int hashCode() {
      return Cells.hash(cell);
    }
  }
}
