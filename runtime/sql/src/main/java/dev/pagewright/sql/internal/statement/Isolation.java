package dev.pagewright.sql.internal.statement;

import dev.pagewright.sql.internal.dialect.Dialect;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;

/** How far a call's transaction is kept apart from others' writes. */
public enum Isolation {
  /** A snapshot, if the database has one. */
  AUTO(Connection.TRANSACTION_NONE),
  /** As the connection has it. */
  DEFAULT(Connection.TRANSACTION_NONE),
  READ_UNCOMMITTED(Connection.TRANSACTION_READ_UNCOMMITTED),
  READ_COMMITTED(Connection.TRANSACTION_READ_COMMITTED),
  REPEATABLE_READ(Connection.TRANSACTION_REPEATABLE_READ),
  SERIALIZABLE(Connection.TRANSACTION_SERIALIZABLE);

  private final int level;

  /** Leaves a connection as it was, once its transaction has ended. */
  public interface Undo {
    void run() throws SQLException;
  }

  /** What a transaction got. */
  public record Outcome(boolean isSnapshot, Undo undo) {}

  Isolation(int level) {
    this.level = level;
  }

  /** Sets the level of a transaction in which no statement has run yet. */
  public Outcome applyTo(Connection connection, Dialect dialect) throws SQLException {
    Isolation chosen = this == AUTO ? of(dialect.snapshotLevel()) : this;
    if (chosen == DEFAULT) {
      return asItIs(connection, dialect);
    }
    boolean isSnapshot = isSnapshot(chosen.level, dialect);
    if (dialect.isolatesOneTransaction()) {
      // JDBC would set the session's level, which a proxy such as PgBouncer hands on to others.
      try (Statement statement = connection.createStatement()) {
        statement.execute("SET TRANSACTION ISOLATION LEVEL " + chosen.name().replace('_', ' '));
      }
      return new Outcome(isSnapshot, () -> {});
    }
    int before = connection.getTransactionIsolation();
    connection.setTransactionIsolation(chosen.level);
    return new Outcome(isSnapshot, () -> connection.setTransactionIsolation(before));
  }

  /** For a transaction that has begun, whose level stays. */
  public static Outcome asItIs(Connection connection, Dialect dialect) throws SQLException {
    return new Outcome(isSnapshot(connection.getTransactionIsolation(), dialect), () -> {});
  }

  private static Isolation of(int level) {
    return level == REPEATABLE_READ.level
        ? REPEATABLE_READ
        : level == SERIALIZABLE.level ? SERIALIZABLE : DEFAULT;
  }

  /** SQL Server's own level for snapshots is past JDBC's last. */
  private static boolean isSnapshot(int level, Dialect dialect) {
    return level >= SERIALIZABLE.level || (level > 0 && level == dialect.snapshotLevel());
  }
}
