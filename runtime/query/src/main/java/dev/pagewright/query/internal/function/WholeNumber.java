package dev.pagewright.query.internal.function;

import dev.pagewright.runtime.spi.FieldType;
import java.math.RoundingMode;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The next whole number below or above. */
final class WholeNumber extends ScalarFunction {
  static final WholeNumber FLOOR = new WholeNumber("floor", RoundingMode.FLOOR);
  static final WholeNumber CEIL = new WholeNumber("ceil", RoundingMode.CEILING);

  private final RoundingMode direction;

  private WholeNumber(String name, RoundingMode direction) {
    super(name, "number");
    this.direction = direction;
  }

  @Override
  public @Nullable FieldType resultType(List<FieldType> arguments) {
    return isOneNumber(arguments) ? FieldType.INTEGER : null;
  }

  @Override
  public Object apply(Object[] arguments, ZoneId zone) {
    return Numbers.whole(Numbers.decimal(arguments[0]).setScale(0, direction));
  }
}
