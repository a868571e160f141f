package dev.pagewright.sql.internal.dialect;

import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;

/** How a JDBC driver reads a result in parts. MySQL's and MariaDB's each talk to both servers. */
public enum Driver {
  /** It asks the server for each part. */
  FETCHING,
  /** MySQL's own. The server sends rows unasked, until the result ends or it is stopped. */
  MYSQL,
  /** As {@link #MYSQL}. */
  MARIADB;

  public static Driver of(Connection connection) throws SQLException {
    DatabaseMetaData database = connection.getMetaData();
    String name = String.valueOf(database.getDriverName());
    if (name.startsWith("MySQL")) {
      return String.valueOf(database.getURL()).contains("useCursorFetch=true") ? FETCHING : MYSQL;
    }
    return name.startsWith("MariaDB") ? MARIADB : FETCHING;
  }

  /**
   * Returns whether rows come unasked. Closing such a result reads the rest of it, and so does or
   * fails another query.
   */
  public boolean isSentRows() {
    return this != FETCHING;
  }

  /** Returns the fetch size at which the driver holds at most so many rows. */
  public int fetchSize(int rows) {
    return switch (this) {
      case FETCHING -> rows;
      case MYSQL -> Integer.MIN_VALUE;
      case MARIADB -> 1;
    };
  }
}
