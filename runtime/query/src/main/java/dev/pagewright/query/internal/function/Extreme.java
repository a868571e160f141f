package dev.pagewright.query.internal.function;

import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.runtime.spi.FieldType;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The least or the greatest value. */
final class Extreme implements AggregateFunction {
  static final Extreme MIN = new Extreme("min", -1);
  static final Extreme MAX = new Extreme("max", 1);

  private final String name;
  private final int direction;

  private Extreme(String name, int direction) {
    this.name = name;
    this.direction = direction;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public @Nullable FieldType resultType(FieldType argument) {
    return argument.isOrdered() ? argument : null;
  }

  @Override
  public Accumulator start(String label, FieldType argument, AggregateMemory memory) {
    return new Accumulator() {
      private @Nullable Object best;

      @Override
      public void add(Object cell) {
        if (best == null || Integer.signum(Cells.compare(cell, best)) == direction) {
          memory.replace(best, cell);
          best = cell;
        }
      }

      @Override
      public @Nullable Object result() {
        return best;
      }
    };
  }

  @Override
  public Accumulator startMoving(String label, FieldType argument, AggregateMemory memory) {
    return new Accumulator() {
      /** The cells that no later one beats, from the oldest, which is so the best. */
      private final Deque<Object> unbeaten = new ArrayDeque<>();

      @Override
      public void add(Object cell) {
        while (!unbeaten.isEmpty()
            && Integer.signum(Cells.compare(cell, unbeaten.getLast())) == direction) {
          unbeaten.removeLast();
        }
        unbeaten.addLast(cell);
      }

      @Override
      public void remove(Object cell) {
        if (Cells.compare(cell, unbeaten.getFirst()) == 0) {
          unbeaten.removeFirst();
        }
      }

      @Override
      public @Nullable Object result() {
        return unbeaten.peekFirst();
      }
    };
  }
}
