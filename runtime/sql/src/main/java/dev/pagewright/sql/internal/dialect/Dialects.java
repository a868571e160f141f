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
      case "PostgreSQL" -> new PostgreSql();
      case "MySQL", "MariaDB" ->
          // Either driver talks to either server.
          database.getDatabaseProductVersion().contains("MariaDB")
              ? new MariaDb()
              : database.getDatabaseMajorVersion() >= 8
                  ? new MySql()
                  : new Unknown();
      case "H2" -> H2.of(connection);
      case "Trino" -> new Trino();
      default -> new Unknown();
    };
  }

  /** It gets the user's query, in the order of its key, and nothing else. */
  static final class Unknown extends Dialect {
    @Override
    public boolean isKnown() {
      return false;
    }

    @Override
    public int maxDigits() {
      return 0;
    }
  }
}
