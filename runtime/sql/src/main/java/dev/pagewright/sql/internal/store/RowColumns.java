package dev.pagewright.sql.internal.store;

import dev.pagewright.sql.internal.dialect.ResultRow;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;

/**
 * How a tool's rows come from the columns of its query.
 *
 * @param plain the column of each field that may be pushed down
 * @param read the columns that the reader needs; none if it may read any
 */
public record RowColumns<R>(
    List<String> key, Map<String, FieldColumn> plain, List<String> read, Reader<R> reader) {
  /** Makes a row. */
  public interface Reader<R> {
    R read(ResultRow row) throws SQLException;
  }
}
