package dev.pagewright.engine.internal.source.hiding;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.pagewright.query.internal.value.CellText;
import dev.pagewright.query.internal.value.LegacyDates;
import java.text.SimpleDateFormat;
import java.util.Date;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.ser.std.StdScalarSerializer;

/**
 * Writes a {@code java.sql.Date} or {@code Time} as the day or the time that it stands for. Jackson
 * takes it for an instant in UTC, which east of Greenwich is on the day before.
 */
final class SqlDateSerializer extends StdScalarSerializer<Date> {
  private final ValueSerializer<Object> forInstants;
  private final boolean forKeys;
  private final JsonFormat.Value format;

  SqlDateSerializer(ValueSerializer<?> forInstants, boolean forKeys) {
    this(forInstants, forKeys, JsonFormat.Value.empty());
  }

  @SuppressWarnings("unchecked") // It is given the values that Jackson chose it for.
  private SqlDateSerializer(
      ValueSerializer<?> forInstants, boolean forKeys, JsonFormat.Value format) {
    super(Date.class);
    this.forInstants = (ValueSerializer<Object>) forInstants;
    this.forKeys = forKeys;
    this.format = format;
  }

  @Override
  public ValueSerializer<?> createContextual(
      SerializationContext context, @Nullable BeanProperty property) {
    ValueSerializer<?> jacksons = forInstants.createContextual(context, property);
    JsonFormat.Value wanted = findFormatOverrides(context, property, java.sql.Date.class);
    return forKeys || wanted == null
        ? new SqlDateSerializer(jacksons, forKeys)
        : new SqlDateSerializer(jacksons, false, wanted);
  }

  @Override
  public void serialize(Date value, JsonGenerator json, SerializationContext context) {
    if (!LegacyDates.isLocal(value) || format.getShape().isNumeric()) {
      forInstants.serialize(value, json, context);
    } else if (forKeys) {
      json.writeName(new CellText().of(LegacyDates.valueOf(value)));
    } else if (format.hasPattern()) {
      Locale locale = format.hasLocale() ? format.getLocale() : context.getLocale();
      json.writeString(new SimpleDateFormat(format.getPattern(), locale).format(value));
    } else {
      json.writeString(new CellText().of(LegacyDates.valueOf(value)));
    }
  }
}
