package dev.pagewright.query.internal.function;

import dev.pagewright.runtime.spi.FieldType;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The seconds in a duration, or from 1970 to an instant. */
final class Epoch extends ScalarFunction {
  Epoch() {
    super("epoch", "duration or instant");
  }

  @Override
  public @Nullable FieldType resultType(List<FieldType> arguments) {
    return are(arguments, FieldType.DURATION) || are(arguments, FieldType.INSTANT)
        ? FieldType.DECIMAL
        : null;
  }

  @Override
  public Object apply(Object[] arguments, ZoneId zone) {
    Duration time =
        arguments[0] instanceof Duration duration
            ? duration
            : Duration.between(Instant.EPOCH, Moments.instant(arguments[0], zone));
    BigDecimal seconds = BigDecimal.valueOf(time.toSeconds());
    return time.toNanosPart() == 0
        ? seconds
        : seconds.add(BigDecimal.valueOf(time.toNanosPart(), 9).stripTrailingZeros());
  }
}
