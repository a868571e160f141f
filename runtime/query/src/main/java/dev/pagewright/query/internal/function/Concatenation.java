package dev.pagewright.query.internal.function;

import dev.pagewright.runtime.spi.FieldType;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code ||}: two texts as one. */
public final class Concatenation extends ScalarFunction {
  public Concatenation() {
    super("||", "text, text");
  }

  @Override
  public @Nullable FieldType resultType(List<FieldType> arguments) {
    return are(arguments, FieldType.TEXT, FieldType.TEXT) ? FieldType.TEXT : null;
  }

  @Override
  public Object apply(Object[] arguments, ZoneId zone) {
    String first = (String) arguments[0];
    String second = (String) arguments[1];
    Texts.requireRoom(name(), (long) first.length() + second.length());
    return first + second;
  }
}
