package dev.pagewright.query.internal.function;

import dev.pagewright.runtime.spi.FieldType;
import java.math.RoundingMode;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rounds half up, which is away from zero. */
final class Round extends ScalarFunction {
  Round() {
    super("round", "number[, decimals]");
  }

  @Override
  public @Nullable FieldType resultType(List<FieldType> arguments) {
    boolean hasDecimals = arguments.size() == 2 && arguments.get(1) == FieldType.INTEGER;
    return isOneNumber(hasDecimals ? arguments.subList(0, 1) : arguments)
        ? FieldType.DECIMAL
        : null;
  }

  @Override
  public Object apply(Object[] arguments, ZoneId zone) {
    if (!Numbers.isFinite(arguments[0])) {
      return ((Number) arguments[0]).doubleValue();
    }
    long decimals = arguments.length == 1 ? 0 : Numbers.clamped(arguments[1]);
    Numbers.requireDigits(Math.abs(decimals));
    return Numbers.decimal(arguments[0]).setScale((int) decimals, RoundingMode.HALF_UP);
  }
}
