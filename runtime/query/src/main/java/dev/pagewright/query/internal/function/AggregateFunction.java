package dev.pagewright.query.internal.function;

import dev.pagewright.runtime.spi.FieldType;
import org.jspecify.annotations.Nullable;

/** Computes one figure from many cells. {@link AggregateFunctions} lists them all. */
public interface AggregateFunction {
  /** Returns a name that no function with another result has. */
  String name();

  /** Returns the type of its figure, or null if it does not take such cells. */
  @Nullable FieldType resultType(FieldType argument);

  /** Starts the figure of one group. The label is what an error calls it. */
  Accumulator start(String label, FieldType argument, AggregateMemory memory);

  /** Starts a figure whose cells are also taken out again, and whose result is asked after each. */
  default Accumulator startMoving(String label, FieldType argument, AggregateMemory memory) {
    return start(label, argument, memory);
  }
}
