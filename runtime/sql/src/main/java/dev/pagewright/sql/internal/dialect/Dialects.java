package dev.pagewright.sql.internal.dialect;

import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;

/** Every dialect. */
public final class Dialects {
  private Dialects() {}

  public static Dialect of(Connection connection) throws SQLException {
    DatabaseMetaData database = connection.getMetaData();
    return switch (database.getDatabaseProductName()) {
      case "PostgreSQL" -> new PostgreSql(connection);
      case "MySQL", "MariaDB" ->
          // Either driver talks to either server.
          database.getDatabaseProductVersion().contains("MariaDB")
              ? new MariaDb()
              : database.getDatabaseMajorVersion() >= 8 ? new MySql() : new OldMySql();
      case "H2" -> H2.of(connection);
      case "Trino" -> new Trino();
      case "SQLite" -> new Sqlite(connection);
      case "DuckDB" -> new DuckDb(database);
      default -> new Unknown(database);
    };
  }
}
