package dev.pagewright.runtime.row;

import dev.pagewright.runtime.json.Json;
import dev.pagewright.runtime.json.Utf8Buffer;
import dev.pagewright.runtime.spi.RowWriter;
import dev.pagewright.runtime.spi.ValueWriter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.OffsetTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.temporal.TemporalAccessor;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/**
 * Reads one column of a row as a plain value: a {@code String}, {@code Boolean}, {@code Long},
 * {@code BigInteger} (only past the range of a long), {@code BigDecimal}, {@code Float}, {@code
 * Double}, a {@code java.time} value, or null. Anything with parts comes as its JSON text.
 */
public final class CellReader<R> implements ValueWriter {
  private final RowType<R> type;
  private List<String> steps = List.of();
  private Class<?> valueClass = String.class;
  private int depth;
  private @Nullable Object cell;

  CellReader(RowType<R> type) {
    this.type = type;
  }

  public @Nullable Object read(R row, Column column) {
    steps = column.steps();
    valueClass = column.field().valueClass();
    depth = 1;
    cell = null;
    type.writer().write(row, steps.get(0), this);
    return cell;
  }

  @Override
  public <T> void object(@Nullable T value, RowWriter<T> writer) {
    if (value != null && depth < steps.size()) {
      writer.write(value, steps.get(depth++), this);
    } else {
      asJson(out -> out.object(value, writer));
    }
  }

  @Override
  public void text(@Nullable Object value) {
    cell = value == null ? null : cellOf(value, valueClass);
  }

  /**
   * Returns the cell of a text field: its text, unless that would sort wrongly, as PT9M and PT10M.
   */
  public static Object cellOf(Object value, Class<?> valueClass) {
    boolean keeps =
        valueClass == Duration.class
            || valueClass == Year.class
            || valueClass == YearMonth.class
            || valueClass == OffsetTime.class;
    return keeps ? value : value.toString();
  }

  @Override
  public void constant(@Nullable Enum<?> value) {
    cell = value == null ? null : value.name();
  }

  @Override
  public void bool(@Nullable Boolean value) {
    cell = value;
  }

  @Override
  public void integer(int value) {
    cell = (long) value;
  }

  @Override
  public void integer(long value) {
    cell = value;
  }

  @Override
  public void integer(@Nullable Number value) {
    if (value == null || (value instanceof BigInteger big && big.bitLength() >= Long.SIZE)) {
      cell = value;
    } else {
      cell = value.longValue();
    }
  }

  @Override
  public void decimal(@Nullable BigDecimal value) {
    cell = value;
  }

  @Override
  public void floating(@Nullable Number value) {
    cell = value;
  }

  @Override
  public void time(@Nullable TemporalAccessor value) {
    cell = value;
  }

  @Override
  public void time(@Nullable Date value) {
    cell = value == null ? null : IsoText.instantOf(value);
  }

  @Override
  public void bytes(byte @Nullable [] value) {
    asJson(out -> out.bytes(value));
  }

  @Override
  public <T> void array(@Nullable Iterable<? extends T> values, ItemWriter<T> item) {
    asJson(out -> out.array(values, item));
  }

  @Override
  public <T> void map(@Nullable Map<?, ? extends T> values, ItemWriter<T> item) {
    asJson(out -> out.map(values, item));
  }

  @Override
  public void dynamic(@Nullable Object value) {
    asJson(out -> out.dynamic(value));
  }

  private void asJson(Consumer<ValueWriter> write) {
    Utf8Buffer buffer = new Utf8Buffer();
    try (JsonGenerator json = Json.generator(buffer)) {
      write.accept(type.jsonWriter(json, false));
    }
    String text = buffer.toString();
    // A serializer may have written a single value, which reads better without its quotes.
    cell = text.startsWith("{") || text.startsWith("[") ? text : Json.read(text);
  }
}
