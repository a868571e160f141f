package dev.pagewright.query.internal.function;

import dev.pagewright.engine.internal.source.row.CellType;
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
  public @Nullable CellType resultType(List<CellType> arguments) {
    return are(arguments, CellType.TEXT) ? CellType.TEXT : null;
  }

  @Override
  public Object apply(Object[] arguments, ZoneId zone) {
    String text = (String) arguments[0];
    return isLower ? text.toLowerCase(Locale.ROOT) : text.toUpperCase(Locale.ROOT);
  }
}
