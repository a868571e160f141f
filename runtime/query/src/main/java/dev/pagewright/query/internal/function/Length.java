package dev.pagewright.query.internal.function;

import dev.pagewright.runtime.spi.FieldType;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The number of code points in a text. */
final class Length extends ScalarFunction {
  Length() {
    super("length", "text");
  }

  @Override
  public @Nullable FieldType resultType(List<FieldType> arguments) {
    return are(arguments, FieldType.TEXT) ? FieldType.INTEGER : null;
  }

  @Override
  public Object apply(Object[] arguments, ZoneId zone) {
    String text = (String) arguments[0];
    return (long) text.codePointCount(0, text.length());
  }
}
