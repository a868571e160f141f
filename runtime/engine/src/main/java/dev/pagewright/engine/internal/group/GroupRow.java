package dev.pagewright.engine.internal.group;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.plan.Aggregation;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.RowWriter;
import dev.pagewright.runtime.spi.ValueWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A finished group: one cell for each of {@link Aggregation#fields}. */
public final class GroupRow {
  private final @Nullable Object[] cells;

  GroupRow(@Nullable Object[] cells) {
    this.cells = cells;
  }

  static RowType<GroupRow> typeOf(Aggregation aggregation) {
    return new RowType<>(
        new Writer(aggregation.fields()), null, Set.copyOf(aggregation.keyNames()));
  }

  private static final class Writer extends RowWriter<GroupRow> {
    private final Map<String, Integer> places = new HashMap<>();

    Writer(List<Field> fields) {
      super(fields.toArray(Field[]::new));
      fields.forEach(field -> places.put(field.name(), places.size()));
    }

    @Override
    public void write(GroupRow row, String field, ValueWriter out) {
      Cells.write(row.cells[requireNonNull(places.get(field))], out);
    }
  }
}
