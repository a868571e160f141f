package dev.pagewright.sql.internal.dialect;

import dev.pagewright.engine.internal.common.memory.Footprint;
import dev.pagewright.runtime.ToolException;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the columns of the row that a result stands on as Java values, as they were written. */
public final class ResultRow {
  private static final int CELL_BYTES = 48;

  private final Footprint footprint = new Footprint();
  private final ResultSet results;
  private final Dialect dialect;
  private final Map<String, SqlColumn> columns;
  private final List<SqlColumn> inOrder;
  private final @Nullable SqlColumn[] twins;

  public ResultRow(ResultSet results, Dialect dialect) throws SQLException {
    this.results = results;
    this.dialect = dialect;
    this.columns = SqlColumn.of(results.getMetaData());
    this.inOrder = List.copyOf(columns.values());
    this.twins = new SqlColumn[inOrder.size()];
    inOrder.forEach(column -> twins[column.index() - 1] = columns.get(twinLabel(column.index())));
  }

  /** Returns the label of the {@linkplain Dialect#twinOf twin} of a result's column, from 1. */
  public static String twinLabel(int index) {
    return "twin$" + index;
  }

  public ResultSet results() {
    return results;
  }

  public Map<String, SqlColumn> columns() {
    return columns;
  }

  /**
   * Returns the bytes of this row, with the columns that a mapper leaves unread if the driver
   * tells.
   *
   * @param made what was made of it
   */
  public long bytes(Object made) throws SQLException {
    if (!dialect.showsRawBytes()) {
      return footprint.of(made);
    }
    long bytes = 0;
    for (SqlColumn column : inOrder) {
      byte[] value = column.mostBytes() > CELL_BYTES ? results.getBytes(column.index()) : null;
      bytes += CELL_BYTES + (value == null ? 0 : value.length);
    }
    return bytes;
  }

  /**
   * Returns a column by its name in lower case.
   *
   * @param zone that of a time which has none, or null if it is not known
   */
  @SuppressWarnings("unchecked") // The value is of the class, or of its wrapper.
  public <T> @Nullable T get(String name, Class<T> type, @Nullable ZoneId zone) {
    SqlColumn column = columns.get(name);
    if (column == null) {
      throw new ToolException(
          "The tool's query has no column "
              + name
              + ", which its rows need. Its developer must add one.");
    }
    try {
      return (T) read(column, type, zone);
    } catch (UnreadableException e) {
      throw e.in(name);
    }
  }

  /** Returns a column by its place, from 0. */
  public @Nullable Object get(int place, Class<?> type, @Nullable ZoneId zone)
      throws UnreadableException {
    return read(inOrder.get(place), type, zone);
  }

  private @Nullable Object read(SqlColumn column, Class<?> type, @Nullable ZoneId zone) {
    Class<?> wanted = Conversion.boxed(type);
    SqlColumn twin = twins[column.index() - 1];
    Object value;
    try {
      value =
          twin == null
              ? dialect.read(results, column, wanted)
              : dialect.readTwin(results, column, twin, wanted);
    } catch (SQLException | DateTimeException | IllegalArgumentException e) {
      throw new UnreadableException(
          "has a value that its driver can't read as " + column.typeName(),
          "cast it to text in the query, and declare the component as String",
          e);
    }
    if (value == null && type.isPrimitive()) {
      throw new UnreadableException(
          "has a null, which the row's " + type + " can't hold",
          "declare the component as " + wanted.getSimpleName());
    }
    return value == null ? null : Conversion.to(wanted, value, zone);
  }
}
