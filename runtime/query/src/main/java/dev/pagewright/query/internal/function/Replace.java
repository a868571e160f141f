package dev.pagewright.query.internal.function;

import dev.pagewright.runtime.spi.FieldType;
import java.time.ZoneId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A text with each occurrence of a part replaced. An empty part occurs nowhere. */
final class Replace extends ScalarFunction {
  Replace() {
    super("replace", "text, part, replacement");
  }

  @Override
  public @Nullable FieldType resultType(List<FieldType> arguments) {
    return are(arguments, FieldType.TEXT, FieldType.TEXT, FieldType.TEXT) ? FieldType.TEXT : null;
  }

  @Override
  public Object apply(Object[] arguments, ZoneId zone) {
    String text = (String) arguments[0];
    String part = (String) arguments[1];
    String replacement = (String) arguments[2];
    if (part.isEmpty()) {
      return text;
    }
    Texts.requireSearchable(name(), text, part);
    int growth = replacement.length() - part.length();
    long chars = text.length();
    for (int at = 0; growth > 0 && (at = text.indexOf(part, at)) >= 0; at += part.length()) {
      chars += growth;
      Texts.requireRoom(name(), chars);
    }
    return text.replace(part, replacement);
  }
}
