package dev.pagewright.sql.internal.statement;

import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.sql.internal.dialect.Dialect;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.sql.Statement;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a query from writing. It gets a read-only snapshot that is rolled back. Within another's
 * transaction it is rolled back to a savepoint, which leaves that one's own writes as they were.
 *
 * <p>Where it can, this speaks SQL: a pool refuses JDBC's {@code rollback} on a connection that a
 * transaction manager owns, and some drivers ignore {@code setReadOnly}.
 */
final class ReadOnlyWork {
  private static final String READ_ONLY_STATE = "25006";

  private final Connection connection;
  private final Dialect dialect;

  /** The last that was added runs first. */
  private final Deque<Isolation.Undo> undoing = new ArrayDeque<>();

  private boolean hadWrites;
  private boolean isSnapshot;

  ReadOnlyWork(Connection connection, Dialect dialect) {
    this.connection = connection;
    this.dialect = dialect;
  }

  void begin(Isolation isolation) throws SQLException {
    boolean joins = dialect.isInTransaction(connection);
    String readOnly = dialect.readOnlyStatement(joins);
    if (joins) {
      hadWrites = dialect.hasUncommittedWrites(connection);
      setSavepoint();
    } else if (!connection.getAutoCommit()) {
      undoing.push(() -> execute("ROLLBACK"));
    } else if (dialect.readsInTransaction() && connection.getMetaData().supportsTransactions()) {
      if (readOnly == null) {
        askDriverForReadOnly();
      }
      connection.setAutoCommit(false);
      undoing.push(() -> connection.setAutoCommit(true));
      undoing.push(connection::rollback);
    }
    if (!joins && !connection.getAutoCommit()) {
      Isolation.Outcome outcome = isolation.applyTo(connection, dialect);
      isSnapshot = outcome.isSnapshot();
      undoing.addLast(outcome.undo());
    }
    if (readOnly != null) {
      execute(readOnly);
      String readWrite = dialect.readWriteStatement();
      if (readWrite != null) {
        undoing.push(() -> execute(readWrite));
      }
    }
  }

  /** Returns whether it has begun a snapshot of its own. */
  boolean isSnapshot() {
    return isSnapshot;
  }

  private void setSavepoint() throws SQLException {
    if (!connection.getMetaData().supportsSavepoints()) {
      return;
    }
    if (dialect.isKnown()) {
      execute("SAVEPOINT pagewright");
      undoing.push(() -> execute("RELEASE SAVEPOINT pagewright"));
      undoing.push(() -> execute("ROLLBACK TO SAVEPOINT pagewright"));
    } else {
      Savepoint start = connection.setSavepoint();
      undoing.push(() -> connection.rollback(start));
    }
  }

  private void askDriverForReadOnly() {
    try {
      if (!connection.isReadOnly()) {
        connection.setReadOnly(true);
        undoing.push(() -> connection.setReadOnly(false));
      }
    } catch (SQLException e) {
      Log.debug("The driver has no read-only transactions", e);
    }
  }

  private void execute(String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  /** Fails if a database without read-only transactions has let a statement write. */
  void requireNoWrites() throws SQLException {
    if (!hadWrites && dialect.hasUncommittedWrites(connection)) {
      throw writes(null);
    }
  }

  /** Fails in plain words if this is the database's refusal of a write. */
  static void explain(SQLException failure, String state) {
    if (READ_ONLY_STATE.equals(state)) {
      throw writes(failure);
    }
  }

  private static ToolException writes(@Nullable SQLException cause) {
    String message =
        "The tool's query writes to the database or locks rows, and a tool may only read. Nothing was written. Its developer must take the write out of the query.";
    return cause == null ? new ToolException(message) : new ToolException(message, cause);
  }

  /** Stops at the first step that fails: turning autocommit on would commit what is left. */
  void undo() throws SQLException {
    while (!undoing.isEmpty()) {
      undoing.pop().run();
    }
  }
}
