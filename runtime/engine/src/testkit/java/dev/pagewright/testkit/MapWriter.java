package dev.pagewright.testkit;

import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.RowWriter;
import dev.pagewright.runtime.spi.ValueWriter;
import java.math.BigDecimal;
import java.time.temporal.TemporalAccessor;
import java.util.List;
import java.util.Map;

/** Writes a map's values as its fields' types say. */
public final class MapWriter extends RowWriter<Map<String, Object>> {
  public MapWriter(Field... fields) {
    super(fields);
  }

  @Override
  public void write(Map<String, Object> row, int index, ValueWriter out) {
    Field field = fields().get(index);
    write(field, row.get(field.name()), out);
  }

  private static void write(Field field, Object value, ValueWriter out) {
    if (field.element() != null) {
      out.array((List<?>) value, (items, item) -> write(field.element(), item, items));
      return;
    }
    switch (field.type()) {
      case BOOLEAN -> out.bool((Boolean) value);
      case INTEGER -> out.integer((Number) value);
      case DECIMAL -> out.decimal((BigDecimal) value);
      case FLOATING -> out.floating((Number) value);
      case DATE, TIME, DATE_TIME, INSTANT -> out.time((TemporalAccessor) value);
      case OBJECT ->
          out.object(Json.asObject(value), new MapWriter(field.fields().toArray(Field[]::new)));
      case COMPOUND -> out.dynamic(value);
      default -> out.text(value);
    }
  }
}
