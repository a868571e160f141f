package dev.pagewright.query.internal.function;

import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.spi.FieldType;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of a text, by code points that count from 1. */
final class Substring extends ScalarFunction {
  Substring() {
    super("substring", "text, start[, length]");
  }

  @Override
  public @Nullable FieldType resultType(List<FieldType> arguments) {
    return are(arguments, FieldType.TEXT, FieldType.INTEGER)
            || are(arguments, FieldType.TEXT, FieldType.INTEGER, FieldType.INTEGER)
        ? FieldType.TEXT
        : null;
  }

  @Override
  public Object apply(Object[] arguments, ZoneId zone) {
    String text = (String) arguments[0];
    long start = Numbers.clamped(arguments[1]) - 1;
    long length = arguments.length == 2 ? Integer.MAX_VALUE : Numbers.clamped(arguments[2]);
    if (start < 0 || length < 0) {
      // Databases disagree about what these mean.
      throw new ToolException(
          "substring takes a start of 1 or more, and a length of 0 or more. For the last 3 characters, write right(text, 3).");
    }
    int size = text.codePointCount(0, text.length());
    return text.substring(
        text.offsetByCodePoints(0, (int) Math.min(start, size)),
        text.offsetByCodePoints(0, (int) Math.min(start + length, size)));
  }
}
