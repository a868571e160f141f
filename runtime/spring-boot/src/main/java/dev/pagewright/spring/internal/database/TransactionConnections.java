package dev.pagewright.spring.internal.database;

import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.sql.internal.statement.ConnectionSource;
import dev.pagewright.sql.internal.statement.Isolation;
import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.springframework.jdbc.datasource.DataSourceUtils;
import org.springframework.util.ClassUtils;

/**
 * Gives a {@code SqlQuery} the connection of the call's transaction, if the application has one.
 */
public final class TransactionConnections implements ConnectionSource {
  private static final boolean HAS_SPRING_JDBC =
      ClassUtils.isPresent(
          "org.springframework.jdbc.datasource.DataSourceUtils",
          TransactionConnections.class.getClassLoader());

  /** For {@code ServiceLoader}. */
  public TransactionConnections() {}

  /** Takes a query's connection now, while advice on its method has chosen the database. */
  static void reserve(Visit visit, DataSource pool) throws SQLException {
    if (visit.reserved.containsKey(pool)) {
      return;
    }
    TransactionConnections connections = new TransactionConnections();
    Connection connection = connections.take(pool);
    visit.reserved.put(pool, connection);
    visit.atEnd(
        () -> {
          try {
            if (visit.reserved.remove(pool, connection)) {
              connections.giveBack(connection, pool);
            }
          } catch (SQLException e) {
            Log.debug("Could not return a connection", e);
          }
        });
    // A statement makes a lazy connection real, and shows if it is to another database.
    connection.createStatement().close();
  }

  @Override
  public Connection take(DataSource pool) throws SQLException {
    Visit visit = Visit.current();
    Connection reserved = visit == null ? null : visit.reserved.remove(pool);
    if (reserved != null) {
      return reserved;
    }
    return HAS_SPRING_JDBC ? DataSourceUtils.doGetConnection(pool) : pool.getConnection();
  }

  @Override
  public boolean choosesPerTool() {
    return Visit.current() != null;
  }

  @Override
  public Isolation isolation() {
    Visit visit = Visit.current();
    return visit == null ? Isolation.AUTO : visit.isolation;
  }

  @Override
  public void giveBack(Connection connection, DataSource pool) throws SQLException {
    if (HAS_SPRING_JDBC) {
      DataSourceUtils.doReleaseConnection(connection, pool);
    } else {
      connection.close();
    }
  }
}
