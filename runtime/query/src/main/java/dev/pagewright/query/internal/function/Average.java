package dev.pagewright.query.internal.function;

import dev.pagewright.runtime.spi.FieldType;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The mean, to 16 significant digits. */
final class Average implements AggregateFunction {
  @Override
  public String name() {
    return "avg";
  }

  @Override
  public @Nullable FieldType resultType(FieldType argument) {
    return argument.isNumber() ? FieldType.DECIMAL : null;
  }

  @Override
  public Accumulator start(String label, FieldType argument, AggregateMemory memory) {
    return new ExactTotal(label, memory) {
      @Override
      Object figure(BigDecimal sum, long count) {
        return sum.divide(BigDecimal.valueOf(count), Numbers.SIXTEEN_DIGITS);
      }
    };
  }
}
