package dev.pagewright.query.internal.function;

import dev.pagewright.engine.internal.source.row.CellType;
import dev.pagewright.runtime.ToolException;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of a text, by code points that count from 1. */
final class Substring extends ScalarFunction {
  Substring() {
    super("substring", "text, start[, length]");
  }

  @Override
  public @Nullable CellType resultType(List<CellType> arguments) {
    return are(arguments, CellType.TEXT, CellType.INTEGER)
            || are(arguments, CellType.TEXT, CellType.INTEGER, CellType.INTEGER)
        ? CellType.TEXT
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
          "substring takes a start of 1 or more, and a length of 0 or more. For the last 3 characters, start at length(text) - 2.");
    }
    int size = text.codePointCount(0, text.length());
    return text.substring(
        text.offsetByCodePoints(0, (int) Math.min(start, size)),
        text.offsetByCodePoints(0, (int) Math.min(start + length, size)));
  }
}
