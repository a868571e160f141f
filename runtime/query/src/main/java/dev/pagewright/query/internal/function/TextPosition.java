package dev.pagewright.query.internal.function;

import dev.pagewright.runtime.spi.FieldType;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a text first is in another, by code points that count from 1; else 0. */
final class TextPosition extends ScalarFunction {
  TextPosition() {
    super("position", "part in text");
  }

  @Override
  public @Nullable FieldType resultType(List<FieldType> arguments) {
    return are(arguments, FieldType.TEXT, FieldType.TEXT) ? FieldType.INTEGER : null;
  }

  @Override
  public Object apply(Object[] arguments, ZoneId zone) {
    String part = (String) arguments[0];
    String text = (String) arguments[1];
    Texts.requireSearchable(name(), text, part);
    int index = text.indexOf(part);
    return index < 0 ? 0L : text.codePointCount(0, index) + 1L;
  }
}
