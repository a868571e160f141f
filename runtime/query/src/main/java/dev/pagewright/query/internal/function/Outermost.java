package dev.pagewright.query.internal.function;

import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.runtime.spi.FieldType;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code greatest} or {@code least} of some values of one type, but for those that are null. */
public final class Outermost extends NullTakingFunction {
  private final int direction;
  private final FieldType type;

  public Outermost(String name, FieldType type) {
    super(name, "value, ...");
    this.direction = name.equals("greatest") ? 1 : -1;
    this.type = type;
  }

  @Override
  public @Nullable FieldType resultType(List<FieldType> arguments) {
    return type.isOrdered() ? type : null;
  }

  @Override
  public @Nullable Object apply(@Nullable Object[] arguments, ZoneId zone) {
    Object best = null;
    for (Object cell : arguments) {
      // A field of instants may hold them in several classes, and even hold days.
      Object value = cell != null && type == FieldType.INSTANT ? Moments.instant(cell, zone) : cell;
      if (value != null
          && (best == null || Integer.signum(Cells.compare(value, best)) == direction)) {
        best = value;
      }
    }
    return best;
  }
}
