package dev.pagewright.sql.internal.dialect;

import java.sql.Connection;
import java.sql.SQLException;

/** MariaDB. */
final class MariaDb extends MySql {
  /** A quotient in the user's query keeps more digits than its column shows. */
  @Override
  public Sql valueOf(SqlColumn column, Sql name) {
    return column.mayBeComputed() && storageOf(column) == Storage.DECIMAL
        ? Sql.of("ROUND({}, " + column.scale() + ")", super.valueOf(column, name))
        : super.valueOf(column, name);
  }

  @Override
  public boolean isInTransaction(Connection connection) throws SQLException {
    return isTrue(connection, "SELECT @@in_transaction");
  }

  @Override
  public boolean cachesSubqueriesByCollation() {
    return true;
  }

  @Override
  String exactCollation() {
    return "utf8mb4_nopad_bin";
  }
}
