package dev.pagewright.query.internal.function;

import dev.pagewright.engine.internal.source.row.CellType;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The mean, to 16 significant digits. */
final class Average implements AggregateFunction {
  @Override
  public String name() {
    return "avg";
  }

  @Override
  public @Nullable CellType resultType(CellType argument) {
    return argument.isNumber() ? CellType.DECIMAL : null;
  }

  @Override
  public Accumulator start(String label, CellType argument, AggregateMemory memory) {
    return new ExactTotal(label, memory) {
      @Override
      Object figure(BigDecimal sum, long count) {
        return sum.divide(BigDecimal.valueOf(count), Numbers.SIXTEEN_DIGITS);
      }
    };
  }
}
