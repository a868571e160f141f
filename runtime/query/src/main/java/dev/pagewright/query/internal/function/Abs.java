package dev.pagewright.query.internal.function;

import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.runtime.spi.FieldType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A number without its sign. */
final class Abs extends ScalarFunction {
  Abs() {
    super("abs", "number");
  }

  @Override
  public @Nullable FieldType resultType(List<FieldType> arguments) {
    if (!isOneNumber(arguments)) {
      return null;
    }
    return are(arguments, FieldType.INTEGER) ? FieldType.INTEGER : FieldType.DECIMAL;
  }

  @Override
  public Object apply(Object[] arguments, ZoneId zone) {
    Number number = (Number) arguments[0];
    if (!Cells.isFinite(number)) {
      return Math.abs(number.doubleValue());
    }
    BigDecimal size = Cells.exact(number).abs();
    return number instanceof Long || number instanceof BigInteger ? Numbers.whole(size) : size;
  }
}
