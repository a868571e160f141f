package dev.pagewright.engine.internal.source.row;

import static java.util.stream.Collectors.toSet;

import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.RowStep;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.row.TupleShape;
import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.RowWriter;
import dev.pagewright.runtime.spi.ValueWriter;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A plan's groups as the rows of an answer, which shows some of their columns. */
public final class GroupRows extends RowStep<@Nullable Object[]> {
  private final RowType<@Nullable Object[]> type;

  @SuppressWarnings("unchecked") // Their shape says so.
  public GroupRows(Rows<?> groups, List<Column> shown) {
    super((Rows<@Nullable Object[]>) groups);
    this.type =
        new RowType<>(
            new Writer((TupleShape) groups.type(), shown),
            null,
            shown.stream().filter(Column::statesNull).map(Column::path).collect(toSet()));
  }

  @Override
  public RowType<@Nullable Object[]> type() {
    return type;
  }

  @Override
  public boolean feed(Predicate<@Nullable Object[]> sink) throws Exception {
    return input.feed(sink);
  }

  private static final class Writer extends RowWriter<@Nullable Object[]> {
    private final int[] places;

    Writer(TupleShape shape, List<Column> shown) {
      super(shown.stream().map(Column::field).toArray(Field[]::new));
      places = shown.stream().mapToInt(shape::placeOf).toArray();
    }

    @Override
    public void write(@Nullable Object[] row, int field, ValueWriter out) {
      Cells.write(row[places[field]], out);
    }
  }
}
