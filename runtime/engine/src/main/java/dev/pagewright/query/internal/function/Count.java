package dev.pagewright.query.internal.function;

import dev.pagewright.engine.internal.source.row.CellType;

/** The number of values that are not null. */
final class Count implements AggregateFunction {
  @Override
  public String name() {
    return "count";
  }

  @Override
  public CellType resultType(CellType argument) {
    return CellType.INTEGER;
  }

  @Override
  public Accumulator start(String label, CellType argument, AggregateMemory memory) {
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
      public Object result() {
        return count;
      }
    };
  }
}
