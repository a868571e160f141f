package dev.pagewright.query.internal.function;

import dev.pagewright.engine.internal.source.row.CellType;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The number of code points in a text. */
final class Length extends ScalarFunction {
  Length() {
    super("length", "text");
  }

  @Override
  public @Nullable CellType resultType(List<CellType> arguments) {
    return are(arguments, CellType.TEXT) ? CellType.INTEGER : null;
  }

  @Override
  public Object apply(Object[] arguments, ZoneId zone) {
    String text = (String) arguments[0];
    return (long) text.codePointCount(0, text.length());
  }
}
