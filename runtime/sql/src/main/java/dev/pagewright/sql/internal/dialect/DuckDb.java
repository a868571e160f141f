package dev.pagewright.sql.internal.dialect;

import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** DuckDB is read rightly, though nothing is pushed to it. */
final class DuckDb extends Unknown {
  DuckDb(DatabaseMetaData database) throws SQLException {
    super(database);
  }

  @Override
  public int snapshotLevel() {
    return Connection.TRANSACTION_REPEATABLE_READ;
  }

  @Override
  public String stateOf(SQLException failure) {
    return String.valueOf(failure.getMessage()).matches("(?s).*(Parser|Catalog|Binder) Error: .*")
        ? "42000"
        : "";
  }

  /** Its driver takes an instant through the JVM's zone, and an infinity for some time. */
  @Override
  public @Nullable Sql twinOf(SqlColumn column, Sql name) {
    return column.type() == Types.TIMESTAMP_WITH_TIMEZONE
            || column.typeName().equals("timestamp_ns")
        ? Sql.of("CASE WHEN isfinite({}) THEN epoch_us({}) END", name, name)
        : null;
  }

  @Override
  @Nullable Object readTwin(ResultSet row, SqlColumn column, SqlColumn twin, Class<?> wanted)
      throws SQLException {
    if (!(row.getObject(twin.index()) instanceof Long micros)) {
      if (row.getObject(column.index()) != null) {
        throw infinite();
      }
      return null;
    }
    return column.type() == Types.TIMESTAMP
        ? read(row, column, wanted)
        : Instant.EPOCH.plus(micros, ChronoUnit.MICROS).atOffset(ZoneOffset.UTC);
  }

  @Override
  public @Nullable Object read(ResultSet row, SqlColumn column, Class<?> wanted)
      throws SQLException {
    return switch (column.typeName()) {
      case "json" -> row.getString(column.index());
      case "bignum" -> row.getBigDecimal(column.index());
      default -> super.read(row, column, wanted);
    };
  }
}
