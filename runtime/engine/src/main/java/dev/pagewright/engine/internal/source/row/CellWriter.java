package dev.pagewright.engine.internal.source.row;

import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.common.json.TextOutput;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.engine.internal.source.hiding.SubclassRules;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.query.internal.value.LegacyDates;
import dev.pagewright.runtime.spi.RowWriter;
import dev.pagewright.runtime.spi.ValueWriter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Catches the one value that generated code writes, as a cell of {@link CellReader}. Each cell gets
 * a new one, since a store into an old object costs the collector's barrier, which is more than an
 * allocation.
 */
final class CellWriter implements ValueWriter {
  private final ValueRules rules;
  private final Column column;
  private int depth;
  private boolean isHidden;
  private @Nullable Object cell;

  /** Where the elements of a list go, while they are asked for rather than its text. */
  private @Nullable List<Element> elements;

  CellWriter(ValueRules rules, Column column) {
    this.rules = rules;
    this.column = column;
  }

  @Nullable Object read(Element value) {
    value.writeTo(this);
    return cell;
  }

  <R> @Nullable Object read(R row, RowWriter<R> writer, int firstStep, SubclassRules allowed) {
    depth = 1;
    isHidden = allowed.hides(writer, firstStep);
    allowed.write(writer, row, firstStep, this);
    return cell;
  }

  /** Returns whether the cell that was read is null because a subclass hides it. */
  boolean isHidden() {
    return isHidden;
  }

  List<Element> elementsOf(Element owner) {
    List<Element> found = new ArrayList<>();
    elements = found;
    owner.writeTo(this);
    return found;
  }

  @Override
  public <T> void object(@Nullable T value, RowWriter<T> writer) {
    if (value != null && depth < column.steps().size()) {
      SubclassRules allowed = rules.forObject(value, writer);
      int step = column.steps().get(depth++);
      isHidden = allowed.hides(writer, step);
      allowed.write(writer, value, step, this);
    } else {
      asJson(out -> out.object(value, writer));
    }
  }

  @Override
  public void text(@Nullable Object value) {
    cell = value == null ? null : Cells.ofText(value, column.type());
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
    cell = value == null ? null : LegacyDates.valueOf(value);
  }

  @Override
  public void bytes(byte @Nullable [] value) {
    asJson(out -> out.bytes(value));
  }

  @Override
  public <T> void array(@Nullable Iterable<? extends T> values, ItemWriter<T> item) {
    if (elements == null) {
      asJson(out -> out.array(values, item));
    } else if (values != null) {
      for (T value : values) {
        elements.add(value == null ? out -> out.text(null) : out -> item.write(out, value));
      }
    }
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
    TextOutput out = new TextOutput(buffer, false);
    write.accept(new JsonValueWriter(out, rules, false, column.path()));
    out.flush();
    String text = buffer.toString();
    // A serializer may have written a single value, which reads better without its quotes.
    cell = text.startsWith("{") || text.startsWith("[") ? text : Json.read(text);
  }
}
