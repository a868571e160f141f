package dev.pagewright.query.internal.function;

import dev.pagewright.query.internal.value.CellText;
import dev.pagewright.runtime.spi.FieldType;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The texts of some values as one. Unlike {@code ||}, it skips nulls. */
final class Concat extends NullTakingFunction {
  Concat() {
    super("concat", "value, ...");
  }

  @Override
  public @Nullable FieldType resultType(List<FieldType> arguments) {
    return !arguments.isEmpty() && arguments.stream().allMatch(FieldType::isSingleValued)
        ? FieldType.TEXT
        : null;
  }

  @Override
  public Object apply(@Nullable Object[] arguments, ZoneId zone) {
    StringBuilder joined = new StringBuilder();
    CellText texts = new CellText();
    for (Object cell : arguments) {
      if (cell != null) {
        Texts.requireRoom(name(), joined.append(texts.of(cell)).length());
      }
    }
    return joined.toString();
  }
}
