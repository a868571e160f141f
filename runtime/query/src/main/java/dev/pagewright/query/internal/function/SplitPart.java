package dev.pagewright.query.internal.function;

import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.spi.FieldType;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of the parts between delimiters, from 1 at the start or -1 at the end; else no text. */
final class SplitPart extends ScalarFunction {
  /** A search takes the product of the two lengths at worst. */
  private static final int MAX_DELIMITER = 256;

  SplitPart() {
    super("split_part", "text, delimiter, position");
  }

  @Override
  public @Nullable FieldType resultType(List<FieldType> arguments) {
    return are(arguments, FieldType.TEXT, FieldType.TEXT, FieldType.INTEGER)
        ? FieldType.TEXT
        : null;
  }

  @Override
  public Object apply(Object[] arguments, ZoneId zone) {
    String text = (String) arguments[0];
    String delimiter = (String) arguments[1];
    long position = Numbers.clamped(arguments[2]);
    if (position == 0 || delimiter.length() > MAX_DELIMITER) {
      throw new ToolException(
          "split_part counts parts from 1, and takes a delimiter of at most "
              + MAX_DELIMITER
              + " characters.");
    }
    List<String> parts = new ArrayList<>();
    int start = 0;
    for (int end; !delimiter.isEmpty() && (end = text.indexOf(delimiter, start)) >= 0; ) {
      parts.add(text.substring(start, end));
      start = end + delimiter.length();
    }
    parts.add(text.substring(start));
    long index = position > 0 ? position - 1 : parts.size() + position;
    return index >= 0 && index < parts.size() ? parts.get((int) index) : "";
  }
}
