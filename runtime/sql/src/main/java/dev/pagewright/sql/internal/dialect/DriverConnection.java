package dev.pagewright.sql.internal.dialect;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A driver's own connection, behind any pool and proxy, for what JDBC lacks. It is reached by
 * reflection, since the driver is the application's.
 */
public final class DriverConnection {
  private static final String POSTGRESQL = "org.postgresql.core.BaseConnection";
  private static final String MYSQL = "com.mysql.cj.jdbc.JdbcConnection";
  private static final String MARIADB = "org.mariadb.jdbc.Connection";

  /** The drivers that a class of connection can see. */
  private static final ClassValue<List<Class<?>>> VISIBLE =
      new ClassValue<>() {
        @Override
        protected List<Class<?>> computeValue(Class<?> wrapper) {
          return Stream.of(POSTGRESQL, MYSQL, MARIADB)
              .flatMap(
                  name ->
                      Stream.of(wrapper, DriverConnection.class)
                          .<Class<?>>mapMulti(
                              (near, found) -> {
                                try {
                                  found.accept(Class.forName(name, false, near.getClassLoader()));
                                } catch (ClassNotFoundException absent) {
                                  // The application uses another driver.
                                }
                              }))
              .distinct()
              .toList();
        }
      };

  private final Class<?> type;
  private final Object connection;

  /** Stops whatever a connection is running, from any thread. */
  public interface Stopper extends AutoCloseable {
    void stop() throws Exception;

    @Override
    default void close() throws SQLException {}
  }

  private DriverConnection(Class<?> type, Object connection) {
    this.type = type;
    this.connection = connection;
  }

  /** Returns null for any other driver, and for a wrapper that hides its connection. */
  public static @Nullable DriverConnection of(Connection wrapper) {
    try {
      Connection inner = Objects.requireNonNullElse(wrapper.unwrap(Connection.class), wrapper);
      for (Class<?> type : VISIBLE.get(inner.getClass())) {
        if (wrapper.isWrapperFor(type)) {
          return new DriverConnection(type, wrapper.unwrap(type));
        }
      }
      return null;
    } catch (SQLException | UnsupportedOperationException hidden) {
      return null;
    }
  }

  /**
   * Returns what also stops a statement whose first rows have come, as {@code Statement.cancel}
   * does not. Each driver opens a socket of its own for it, and takes none from a pool.
   */
  public Stopper stopper() throws SQLException {
    return switch (type.getName()) {
      case POSTGRESQL -> () -> ask("cancelQuery");
      case MARIADB -> () -> ask("cancelCurrentQuery");
      default -> mySqlStopper();
    };
  }

  /**
   * Connector/J sends {@code KILL QUERY} only for a statement that it takes to be executing. A
   * spare one is told so, and is made now since a running query locks the connection.
   */
  private Stopper mySqlStopper() throws SQLException {
    Statement spare = ((Connection) ask("getActiveMySQLConnection")).createStatement();
    return new Stopper() {
      @Override
      public void stop() throws Exception {
        ((AtomicBoolean) spare.getClass().getMethod("getStatementExecuting").invoke(spare))
            .set(true);
        spare.cancel();
      }

      @Override
      public void close() throws SQLException {
        spare.close();
      }
    };
  }

  /** Has PostgreSQL plan a statement anew. A plan that it keeps fails once a table has changed. */
  void keepNoPlan(Statement statement) throws SQLException {
    try {
      Class<?> own = Class.forName("org.postgresql.PGStatement", false, type.getClassLoader());
      if (statement.isWrapperFor(own)) {
        own.getMethod("setPrepareThreshold", int.class).invoke(statement.unwrap(own), 0);
      }
    } catch (ReflectiveOperationException e) {
      throw new SQLException("The driver's setPrepareThreshold failed", e);
    }
  }

  /** Returns whether PostgreSQL has begun a transaction, which it does with the first statement. */
  boolean hasBegun() throws SQLException {
    return !ask("getTransactionState").toString().equals("IDLE");
  }

  /** Returns what PostgreSQL said of its encoding when the connection was made. */
  @Nullable Object serverEncoding() throws SQLException {
    return ((Map<?, ?>) ask("getParameterStatuses")).get("server_encoding");
  }

  private Object ask(String method) throws SQLException {
    try {
      return Objects.requireNonNullElse(type.getMethod(method).invoke(connection), "");
    } catch (ReflectiveOperationException e) {
      throw new SQLException("The driver's " + method + " failed", e);
    }
  }
}
