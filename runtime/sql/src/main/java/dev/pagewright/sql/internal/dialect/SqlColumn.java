package dev.pagewright.sql.internal.dialect;

import dev.pagewright.runtime.ToolException;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/**
 * A column of a result, as the driver describes it.
 *
 * @param type one of {@link Types}
 * @param typeName the database's own, in lower case
 * @param precision 0 if the database sets no limit
 * @param mayBeComputed false if the driver traces it to a table
 */
public record SqlColumn(
    int index,
    String label,
    int type,
    String typeName,
    int precision,
    int scale,
    boolean mayBeComputed) {
  private static final int SCALAR_BYTES = 32;

  /** Returns a result's columns under their labels in lower case, since databases fold names. */
  public static Map<String, SqlColumn> of(ResultSetMetaData result) throws SQLException {
    Map<String, SqlColumn> columns = new LinkedHashMap<>();
    for (int i = 1; i <= result.getColumnCount(); i++) {
      String label = result.getColumnLabel(i);
      String typeName = result.getColumnTypeName(i).toLowerCase(Locale.ROOT);
      SqlColumn column =
          new SqlColumn(
              i,
              label,
              result.getColumnType(i),
              typeName,
              result.getPrecision(i),
              result.getScale(i),
              !hasDatabase(result, i));
      if (columns.put(label.toLowerCase(Locale.ROOT), column) != null) {
        throw new ToolException(
            "The tool's query has two columns named " + label + ". Its developer must rename one.");
      }
    }
    return columns;
  }

  /** Returns the most bytes or characters of a value, as far as its type says. */
  public int mostBytes() {
    return switch (type) {
      case Types.BOOLEAN,
          Types.TINYINT,
          Types.SMALLINT,
          Types.INTEGER,
          Types.BIGINT,
          Types.REAL,
          Types.FLOAT,
          Types.DOUBLE,
          Types.NUMERIC,
          Types.DECIMAL,
          Types.DATE,
          Types.TIME,
          Types.TIMESTAMP,
          Types.TIME_WITH_TIMEZONE,
          Types.TIMESTAMP_WITH_TIMEZONE ->
          SCALAR_BYTES;
      case Types.BIT,
          Types.CHAR,
          Types.VARCHAR,
          Types.NCHAR,
          Types.NVARCHAR,
          Types.BINARY,
          Types.VARBINARY ->
          precision > 0 ? precision : Integer.MAX_VALUE;
      default -> typeName.equals("uuid") ? SCALAR_BYTES : Integer.MAX_VALUE;
    };
  }

  private static boolean hasDatabase(ResultSetMetaData result, int index) {
    try {
      String catalog = result.getCatalogName(index);
      return catalog != null && !catalog.isEmpty() && !catalog.equals("def");
    } catch (SQLException e) {
      return false; // Not every driver has the method.
    }
  }
}
