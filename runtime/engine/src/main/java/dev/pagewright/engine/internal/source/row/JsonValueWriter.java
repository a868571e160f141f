package dev.pagewright.engine.internal.source.row;

import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.common.json.JsonNumber;
import dev.pagewright.engine.internal.common.json.TextOutput;
import dev.pagewright.engine.internal.source.hiding.CorrectedMapper;
import dev.pagewright.engine.internal.source.hiding.SecretKeys;
import dev.pagewright.engine.internal.source.hiding.SubclassRules;
import dev.pagewright.engine.internal.source.hiding.UnknownClasses;
import dev.pagewright.query.internal.value.CellText;
import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.query.internal.value.IsoText;
import dev.pagewright.query.internal.value.LegacyDates;
import dev.pagewright.runtime.spi.RowWriter;
import dev.pagewright.runtime.spi.ValueWriter;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.temporal.TemporalAccessor;
import java.util.Base64;
import java.util.Date;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes values as exact JSON. A field whose value is null is left out. */
public final class JsonValueWriter implements ValueWriter {
  private final TextOutput out;
  private final ValueRules rules;
  private final boolean quoteWideTypes;
  private final IsoText times = new IsoText();
  private boolean followsValue;

  /** The name to write if the next value turns out not to be null; null inside arrays and maps. */
  private TextOutput.@Nullable Piece pendingName;

  private @Nullable Projection pendingProjection;

  /** The path of the field that is being written, kept only for one that may hold a map. */
  private String field;

  /** That path with the keys on the way down, as {@code fields} would name what is written. */
  private String path;

  /** What wrote the tree that is being copied, or null outside of one. */
  private @Nullable UnknownClasses classes;

  JsonValueWriter(TextOutput out, ValueRules rules, boolean quoteWideTypes, String field) {
    this.field = field;
    this.path = field;
    this.out = out;
    this.rules = rules;
    this.quoteWideTypes = quoteWideTypes;
  }

  /** A value that this class once wrote, read back, to be written again just as it was. */
  public record Stored(@Nullable Object tree) {}

  /** Writes part of a row as an object, after a comma if it follows another. */
  public <T> void row(T row, RowWriter<T> writer, Projection projection) {
    SubclassRules allowed = rules.forObject(row, writer);
    open('{');
    for (int i = 0; i < projection.fields.length; i++) {
      pendingName = projection.names[i];
      pendingProjection = projection.nested[i];
      if (projection.statesNull[i]) {
        startValue();
        followsValue = false;
      }
      if (projection.mayHoldKeys[i]) {
        writeWithPath(allowed, writer, row, projection.fields[i]);
      } else {
        allowed.write(writer, row, projection.fields[i], this);
      }
    }
    pendingProjection = null;
    close('}');
  }

  private <T> void writeWithPath(SubclassRules allowed, RowWriter<T> writer, T row, int index) {
    String name = writer.fields().get(index).name();
    String outerField = field;
    String outerPath = path;
    // The fields of the objects in a map are named without its keys.
    field = outerField.isEmpty() ? name : outerField + "." + name;
    path = field;
    allowed.write(writer, row, index, this);
    field = outerField;
    path = outerPath;
  }

  /** Ends a line, after which a row needs no comma. */
  public void endLine() {
    out.text("\n");
    followsValue = false;
  }

  private void startValue() {
    if (followsValue) {
      out.plain(',');
    }
    if (pendingName != null) {
      out.piece(pendingName);
      pendingName = null;
    }
    followsValue = true;
  }

  private void open(char bracket) {
    startValue();
    out.plain(bracket);
    followsValue = false;
  }

  private void close(char bracket) {
    pendingName = null;
    out.plain(bracket);
    followsValue = true;
  }

  private void absent() {
    if (pendingName == null) {
      literal("null", false);
    }
    pendingName = null;
  }

  private void literal(String ascii, boolean quoted) {
    startValue();
    if (quoted) {
      out.quote();
    }
    out.plain(ascii);
    if (quoted) {
      out.quote();
    }
  }

  @Override
  public void text(@Nullable Object value) {
    if (value == null) {
      absent();
    } else {
      startValue();
      out.string(value.toString());
    }
  }

  @Override
  public void constant(@Nullable Enum<?> value) {
    text(value == null ? null : value.name());
  }

  @Override
  public void bool(@Nullable Boolean value) {
    if (value == null) {
      absent();
    } else {
      literal(value.toString(), false);
    }
  }

  @Override
  public void integer(int value) {
    literal(Integer.toString(value), false);
  }

  @Override
  public void integer(long value) {
    literal(Long.toString(value), quoteWideTypes || !isSafe(value));
  }

  private static boolean isSafe(long value) {
    return value >= -Json.MAX_SAFE_INTEGER && value <= Json.MAX_SAFE_INTEGER;
  }

  @Override
  public void integer(@Nullable Number value) {
    if (value == null) {
      absent();
    } else if (value instanceof Integer || value instanceof Short || value instanceof Byte) {
      integer(value.intValue());
    } else if (value instanceof BigInteger big && big.bitLength() >= Long.SIZE) {
      text(big);
    } else {
      integer(value.longValue());
    }
  }

  @Override
  public void decimal(@Nullable BigDecimal value) {
    if (value == null) {
      absent();
    } else {
      literal(CellText.decimal(value), quoteWideTypes);
    }
  }

  @Override
  public void floating(@Nullable Number value) {
    if (value == null) {
      absent();
    } else {
      literal(value.toString(), !Double.isFinite(value.doubleValue()));
    }
  }

  @Override
  public void time(@Nullable TemporalAccessor value) {
    if (value == null) {
      absent();
    } else {
      startValue();
      int length = times.format(value);
      out.quote();
      out.plain(times.bytes(), 0, length);
      out.quote();
    }
  }

  @Override
  public void time(@Nullable Date value) {
    time(value == null ? null : LegacyDates.valueOf(value));
  }

  @Override
  public void bytes(byte @Nullable [] value) {
    text(value == null ? null : Base64.getEncoder().encodeToString(value));
  }

  @Override
  public <T> void object(@Nullable T value, RowWriter<T> writer) {
    if (value == null) {
      absent();
    } else {
      row(
          value,
          writer,
          pendingProjection != null ? pendingProjection : rules.everyFieldOf(writer));
    }
  }

  @Override
  public <T> void array(@Nullable Iterable<? extends T> values, ItemWriter<T> item) {
    if (values == null) {
      absent();
      return;
    }
    open('[');
    for (T value : values) {
      item(value, item);
    }
    close(']');
  }

  @Override
  public <T> void map(@Nullable Map<?, ? extends T> values, ItemWriter<T> item) {
    if (values == null) {
      absent();
      return;
    }
    open('{');
    String outer = path;
    for (Map.Entry<?, ? extends T> entry : values.entrySet()) {
      Object key = entry.getKey();
      String name = key instanceof Enum<?> constant ? constant.name() : String.valueOf(key);
      T value = entry.getValue();
      if (SecretKeys.mayBeSecret(name)
          && !isConstant(name, value)
          && rules.secrets().drops(outer + "." + name, name, value)) {
        continue;
      }
      text(name);
      out.plain(':');
      followsValue = false;
      path = value instanceof String || value instanceof Number ? outer : outer + "." + name;
      item(value, item);
    }
    path = outer;
    close('}');
  }

  private boolean isConstant(String name, @Nullable Object value) {
    return classes != null && value instanceof String text && classes.isConstant(name, text);
  }

  private <T> void item(@Nullable T value, ItemWriter<T> item) {
    if (value == null) {
      absent();
    } else {
      item.write(this, value);
    }
  }

  @Override
  public void dynamic(@Nullable Object value) {
    if (value == null) {
      absent();
    } else if (!(value instanceof Stored stored)) {
      CorrectedMapper mapper = rules.mapperAt(path);
      classes = mapper.classes();
      // The mapper's output is read back so that it is compact and its numbers follow our rules,
      // however the mapper is configured.
      tree(Json.read(mapper.write(value, field)));
      classes = null;
    } else if (stored.tree() == null) {
      absent();
    } else {
      startValue();
      out.text(Json.toText(stored.tree()));
    }
  }

  private void tree(@Nullable Object node) {
    if (node instanceof Map<?, ?> object) {
      map(object, (unused, value) -> tree(value));
    } else if (node instanceof List<?> array) {
      array(array, (unused, value) -> tree(value));
    } else if (node instanceof JsonNumber number) {
      literal(number.toString(), number.isInteger());
    } else if (node instanceof Number integer) {
      literal(integer.toString(), !isSafe(integer.longValue()));
    } else {
      Cells.write(node, this);
    }
  }
}
