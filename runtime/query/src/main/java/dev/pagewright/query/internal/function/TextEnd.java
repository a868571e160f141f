package dev.pagewright.query.internal.function;

import dev.pagewright.runtime.spi.FieldType;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** So many code points at one end of a text. A negative count leaves so many off the other end. */
final class TextEnd extends ScalarFunction {
  static final TextEnd LEFT = new TextEnd("left", true);
  static final TextEnd RIGHT = new TextEnd("right", false);

  private final boolean isStart;

  private TextEnd(String name, boolean isStart) {
    super(name, "text, count");
    this.isStart = isStart;
  }

  @Override
  public @Nullable FieldType resultType(List<FieldType> arguments) {
    return are(arguments, FieldType.TEXT, FieldType.INTEGER) ? FieldType.TEXT : null;
  }

  @Override
  public Object apply(Object[] arguments, ZoneId zone) {
    String text = (String) arguments[0];
    long count = Numbers.clamped(arguments[1]);
    int size = text.codePointCount(0, text.length());
    int kept = (int) (count < 0 ? Math.max(0, size + count) : Math.min(size, count));
    return isStart
        ? text.substring(0, text.offsetByCodePoints(0, kept))
        : text.substring(text.offsetByCodePoints(0, size - kept));
  }
}
