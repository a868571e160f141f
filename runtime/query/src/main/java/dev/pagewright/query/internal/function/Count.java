package dev.pagewright.query.internal.function;

import dev.pagewright.runtime.spi.FieldType;

/** The number of values that are not null. */
final class Count implements AggregateFunction {
  @Override
  public String name() {
    return "count";
  }

  @Override
  public FieldType resultType(FieldType argument) {
    return FieldType.INTEGER;
  }

  @Override
  public Accumulator start(String label, FieldType argument, AggregateMemory memory) {
    return new Accumulator() {
      private long count;

      @Override
      public void add(Object cell) {
        count++;
      }

      @Override
      public void merge(Object cell, long values) {
        count += values;
      }

      @Override
      public void remove(Object cell) {
        count--;
      }

      @Override
      public Object result() {
        return count;
      }
    };
  }
}
