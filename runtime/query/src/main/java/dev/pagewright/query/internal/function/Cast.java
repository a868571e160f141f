package dev.pagewright.query.internal.function;

import dev.pagewright.query.internal.text.Markdown;
import dev.pagewright.query.internal.text.Quoting;
import dev.pagewright.query.internal.text.Times;
import dev.pagewright.query.internal.value.CellText;
import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.spi.FieldType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A value as another type. Text that spells no such value is an error, as in SQL. */
public final class Cast extends ScalarFunction {
  /** Parsing a number takes the square of its length. */
  private static final int MAX_NUMBER_CHARS = 2000;

  private final FieldType target;

  public Cast(FieldType target) {
    super("cast_to_" + target.name().toLowerCase(Locale.ROOT), "value");
    this.target = target;
  }

  @Override
  public @Nullable FieldType resultType(List<FieldType> arguments) {
    FieldType source = arguments.get(0);
    boolean fits =
        switch (target) {
          case TEXT -> source.isSingleValued();
          case INTEGER, DECIMAL -> source.isNumber() || source == FieldType.BOOLEAN;
          case TIME -> source == FieldType.DATE_TIME || source == FieldType.INSTANT;
          default -> source.hasDay();
        };
    return fits || source == FieldType.TEXT ? target : null;
  }

  @Override
  public Object apply(Object[] arguments, ZoneId zone) {
    Object cell = arguments[0];
    if (target == FieldType.TEXT) {
      return cell instanceof String ? cell : new CellText().of(cell);
    }
    Object value = cell instanceof String text ? parse(text.strip()) : cell;
    if (value instanceof Boolean flag) {
      value = flag ? 1L : 0L;
    }
    return switch (target) {
      case INTEGER -> Numbers.whole(Numbers.decimal(value).setScale(0, RoundingMode.HALF_UP));
      case DECIMAL ->
          Numbers.isFinite(value)
              ? (Object) Cells.exact((Number) value)
              : (Object) ((Number) value).doubleValue();
      case DATE -> Moments.day(value, zone);
      case TIME -> value instanceof LocalTime ? value : Moments.local(value, zone).toLocalTime();
      case DATE_TIME -> Moments.local(value, zone);
      default -> Moments.instant(value, zone);
    };
  }

  private Object parse(String text) {
    Object value = target.isNumber() ? numberOrNull(text) : Times.parseMoment(text);
    if (value == null || (value instanceof LocalTime && target != FieldType.TIME)) {
      throw new ToolException(
          "cast can't read %s as %s. Leave such rows out with where or case."
              .formatted(Markdown.escape(Quoting.show(text)), target.noun()));
    }
    return value;
  }

  private static @Nullable Object numberOrNull(String text) {
    try {
      return text.length() > MAX_NUMBER_CHARS ? null : Numbers.decimal(new BigDecimal(text));
    } catch (NumberFormatException notANumber) {
      return null;
    }
  }
}
