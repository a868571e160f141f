package dev.pagewright.query.internal.function;

import dev.pagewright.runtime.spi.FieldType;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A text in lower or upper case, the same in every locale. */
final class LetterCase extends ScalarFunction {
  private final boolean isLower;

  LetterCase(String name) {
    super(name, "text");
    this.isLower = name.equals("lower");
  }

  @Override
  public @Nullable FieldType resultType(List<FieldType> arguments) {
    return are(arguments, FieldType.TEXT) ? FieldType.TEXT : null;
  }

  @Override
  public Object apply(Object[] arguments, ZoneId zone) {
    String text = (String) arguments[0];
    return isLower ? text.toLowerCase(Locale.ROOT) : text.toUpperCase(Locale.ROOT);
  }
}
