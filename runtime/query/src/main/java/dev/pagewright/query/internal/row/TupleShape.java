package dev.pagewright.query.internal.row;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rows that steps compute, such as groups: arrays with one cell for each column. */
public final class TupleShape implements RowShape<@Nullable Object[]> {
  private final List<Column> columns;
  private final Map<Column, Integer> places = new HashMap<>();

  public TupleShape(List<Column> columns) {
    this.columns = List.copyOf(columns);
    columns.forEach(column -> places.put(column, places.size()));
  }

  public List<Column> columns() {
    return columns;
  }

  public int placeOf(Column column) {
    return requireNonNull(places.get(column), column.path());
  }

  @Override
  public ColumnReader<@Nullable Object[]> cellReader(Column column) {
    int place = placeOf(column);
    return row -> row[place];
  }
}
