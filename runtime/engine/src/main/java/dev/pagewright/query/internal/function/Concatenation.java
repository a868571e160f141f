package dev.pagewright.query.internal.function;

import dev.pagewright.engine.internal.source.row.CellType;
import dev.pagewright.runtime.ToolException;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code ||}: two texts as one. */
public final class Concatenation extends ScalarFunction {
  private static final int MAX_CHARS = 100_000;

  public Concatenation() {
    super("||", "text, text");
  }

  @Override
  public @Nullable CellType resultType(List<CellType> arguments) {
    return are(arguments, CellType.TEXT, CellType.TEXT) ? CellType.TEXT : null;
  }

  @Override
  public Object apply(Object[] arguments, ZoneId zone) {
    String first = (String) arguments[0];
    String second = (String) arguments[1];
    if ((long) first.length() + second.length() > MAX_CHARS) {
      throw new ToolException(
          "|| would build a text of more than " + MAX_CHARS + " characters, which is the limit.");
    }
    return first + second;
  }
}
