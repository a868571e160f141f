package dev.pagewright.query.internal.row;

import dev.pagewright.query.internal.text.InvalidArgumentException;
import dev.pagewright.query.internal.text.Spelling;
import dev.pagewright.query.internal.value.CellText;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.ValueWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The cells that an enum's column can hold, under each name that a caller may have for them. */
public final class EnumCells {
  private final List<Object> cells = new ArrayList<>();
  private final Map<String, Constant> bySpelling = new LinkedHashMap<>();

  /** One spelling's meaning; {@code isShared} if it names a constant whose cell others have too. */
  private record Constant(@Nullable Object cell, boolean isShared) {}

  EnumCells(Field field, Function<Consumer<ValueWriter>, @Nullable Object> cellOf) {
    Map<Consumer<ValueWriter>, @Nullable Object> written = new LinkedHashMap<>();
    field.spellings().values().forEach(constant -> written.put(constant, cellOf.apply(constant)));
    cells.addAll(field.constants());
    written.values().stream().filter(Objects::nonNull).forEach(cells::add);
    // What pages show comes first, as one constant's value may be another's name.
    cells.forEach(cell -> bySpelling.put(new CellText().of(cell), new Constant(cell, false)));
    field
        .spellings()
        .forEach(
            (name, constant) -> {
              Object cell = written.get(constant);
              boolean isShared = Collections.frequency(written.values(), cell) > 1;
              bySpelling.putIfAbsent(name, new Constant(cell, isShared));
            });
  }

  public List<Object> cells() {
    return cells;
  }

  /** Returns whether a constant has this value or name, in any letter case. */
  public boolean has(String text) {
    return bySpelling.keySet().stream().anyMatch(text::equalsIgnoreCase);
  }

  /** Returns the cell of the constant with this value or name, or refuses the text. */
  public Object choose(String text) {
    Constant constant = Spelling.choose(text, bySpelling);
    if (constant.cell() == null) {
      throw InvalidArgumentException.expected("null in place of " + text + ", which has no value");
    }
    if (constant.isShared()) {
      throw new InvalidArgumentException(
          "%s can't be told from another constant, as both are written as %s. Ask for that value."
              .formatted(text, new CellText().of(constant.cell())));
    }
    return constant.cell();
  }
}
