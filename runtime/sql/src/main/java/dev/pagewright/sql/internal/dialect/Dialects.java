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
              : database.getDatabaseMajorVersion() >= 8 ? new MySql() : new Unknown(database);
      case "H2" -> H2.of(connection);
      case "Trino" -> new Trino();
      default -> new Unknown(database);
    };
  }

  /** It gets the columns of the user's query, in the order of its key, and nothing else. */
  static final class Unknown extends Dialect {
    /** Empty if the database has none. */
    private final String quote;

    private final int snapshotLevel;

    Unknown(DatabaseMetaData database) throws SQLException {
      quote = database.getIdentifierQuoteString().strip();
      snapshotLevel =
          switch (database.getDatabaseProductName()) {
            case "DuckDB" -> Connection.TRANSACTION_REPEATABLE_READ;
            case "Oracle" -> Connection.TRANSACTION_SERIALIZABLE;
            default -> Connection.TRANSACTION_NONE;
          };
    }

    @Override
    public int snapshotLevel() {
      return snapshotLevel;
    }

    @Override
    public String quote(String name) {
      return quote + name.replace(quote, quote + quote) + quote;
    }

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
