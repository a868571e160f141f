package dev.pagewright.query.internal.function;

import dev.pagewright.runtime.spi.FieldType;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The exact sum. */
final class Sum implements AggregateFunction {
  @Override
  public String name() {
    return "sum";
  }

  @Override
  public @Nullable FieldType resultType(FieldType argument) {
    if (!argument.isNumber()) {
      return null;
    }
    return argument == FieldType.INTEGER ? FieldType.INTEGER : FieldType.DECIMAL;
  }

  @Override
  public Accumulator start(String label, FieldType argument, AggregateMemory memory) {
    return new ExactTotal(label, memory) {
      @Override
      Object figure(BigDecimal sum, long count) {
        return argument == FieldType.INTEGER ? Numbers.whole(sum) : sum;
      }
    };
  }
}
