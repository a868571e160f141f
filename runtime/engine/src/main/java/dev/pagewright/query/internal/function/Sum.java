package dev.pagewright.query.internal.function;

import dev.pagewright.engine.internal.source.row.CellType;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The exact sum. */
final class Sum implements AggregateFunction {
  @Override
  public String name() {
    return "sum";
  }

  @Override
  public @Nullable CellType resultType(CellType argument) {
    if (!argument.isNumber()) {
      return null;
    }
    return argument == CellType.INTEGER ? CellType.INTEGER : CellType.DECIMAL;
  }

  @Override
  public Accumulator start(String label, CellType argument, AggregateMemory memory) {
    return new ExactTotal(label, memory) {
      @Override
      Object figure(BigDecimal sum, long count) {
        return argument == CellType.INTEGER ? Numbers.whole(sum) : sum;
      }
    };
  }
}
