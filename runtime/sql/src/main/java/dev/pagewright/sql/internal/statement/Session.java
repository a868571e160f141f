package dev.pagewright.sql.internal.statement;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.sql.internal.dialect.Dialect;
import dev.pagewright.sql.internal.dialect.Dialects;
import dev.pagewright.sql.internal.dialect.Driver;
import dev.pagewright.sql.internal.dialect.ResultRow;
import dev.pagewright.sql.internal.dialect.Sql;
import dev.pagewright.sql.internal.dialect.SqlColumn;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** The connection of one call. It is left as it was found, whatever happens to its statements. */
public final class Session implements AutoCloseable {
  private static final @Nullable ConnectionSource MANAGED =
      ServiceLoader.load(ConnectionSource.class, Session.class.getClassLoader())
          .findFirst()
          .orElse(null);

  private final DataSource pool;
  private final Connection connection;
  private final Dialect dialect;
  private final Driver driver;
  private final ReadOnlyWork work;
  private final Call call;
  private boolean mayBeStuck;
  private int users = 1;

  /** Takes one row of a result, and returns whether it wants another. */
  public interface RowSink {
    boolean accept(ResultRow row) throws SQLException;
  }

  private Session(DataSource pool, Connection connection, Call call) throws SQLException {
    this.pool = pool;
    this.connection = connection;
    this.dialect = Dialects.of(connection);
    this.driver = Driver.of(connection);
    this.work = new ReadOnlyWork(connection, dialect);
    this.call = call;
  }

  /**
   * Returns the one that the call has open on this database, so that all its queries see one
   * moment.
   */
  public static Session open(DataSource pool, Call call) throws SQLException {
    Session open = (Session) call.shared().get(pool);
    boolean isRouted =
        open == null || (MANAGED != null && MANAGED.choosesPerTool()) || !Pools.hasOneTarget(pool);
    Connection connection =
        open != null && !isRouted
            ? open.connection
            : MANAGED == null ? pool.getConnection() : MANAGED.take(pool);
    if (open != null && open.connection.equals(connection)) {
      if (isRouted) {
        giveBack(connection, pool);
      }
      open.users++;
      return open;
    }
    Session session = null;
    try {
      session = new Session(pool, connection, call);
      session.work.begin(MANAGED == null ? Isolation.AUTO : MANAGED.isolation());
      call.shared().putIfAbsent(pool, session);
      return session;
    } catch (SQLException | RuntimeException | Error e) {
      if (session == null) {
        giveBack(connection, pool);
      } else {
        session.close();
      }
      throw e;
    }
  }

  public boolean isSnapshot() {
    try {
      return work.isSnapshot() && dialect.isolatesEveryTable(connection);
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  public Dialect dialect() {
    return dialect;
  }

  public Driver driver() {
    return driver;
  }

  /** As {@link Indexes#areUnique}. */
  public boolean knowsUnique(Sql rows, List<Sql> values) throws SQLException {
    return Indexes.areUnique(rows, values, connection, dialect, call);
  }

  /** As {@link Indexes#order}. */
  public boolean ordersByIndex(Sql rows, Sql value) throws SQLException {
    return Indexes.order(rows, value, connection, dialect, call);
  }

  /** Returns the columns of a query that has no rows. */
  public Map<String, SqlColumn> describe(Sql sql) throws SQLException {
    try (RunningStatement statement = new RunningStatement(connection, sql, dialect, call);
        ResultSet results = statement.execute(0)) {
      Map<String, SqlColumn> columns = SqlColumn.of(results.getMetaData());
      finish(results);
      return columns;
    } catch (SQLException e) {
      Refusals.explain(e, dialect.stateOf(e), sql, call);
      throw e;
    }
  }

  /** Returns whether a condition on no table holds. */
  public boolean isTrue(Sql condition) throws SQLException {
    return !query(
        Sql.of("SELECT 1 FROM (SELECT 1 AS n) t WHERE {}", condition),
        Fetch.whole(driver, call),
        row -> false);
  }

  /** Runs a query, and returns whether the sink wanted all its rows. */
  public boolean query(Sql sql, Fetch fetch, RowSink sink) throws SQLException {
    mayBeStuck |= !fetch.isWhole();
    try {
      boolean ended = read(sql, fetch, sink);
      mayBeStuck = false;
      work.requireNoWrites();
      return ended;
    } catch (SQLException e) {
      Refusals.explain(e, dialect.stateOf(e), sql, call);
      throw e;
    }
  }

  private boolean read(Sql sql, Fetch fetch, RowSink sink) throws SQLException {
    try (RunningStatement statement = new RunningStatement(connection, sql, dialect, call)) {
      ResultSet results = statement.execute(fetch.jdbcSize());
      long read = 0;
      boolean ended = false;
      try {
        ResultRow row = new ResultRow(results, dialect);
        boolean wanted = true;
        while (wanted && results.next()) {
          call.checkRunning();
          read++;
          wanted = sink.accept(row);
        }
        if (!wanted && fetch.isFetchedAfter(read)) {
          finish(results);
        }
        // A driver may end a cancelled result quietly, as if it were whole.
        call.checkRunning();
        ended = wanted;
        return ended;
      } finally {
        fetch.end();
        if (!ended && fetch.mustBeStoppedAfter(read)) {
          statement.cancel();
          discard(results);
        }
      }
    }
  }

  /** Trino's driver cancels a result that is closed before its end, which aborts a transaction. */
  private void finish(ResultSet results) throws SQLException {
    while (results.next()) {
      call.checkRunning();
    }
  }

  /** Closing reads the rows that were on their way, and then the error that ends them. */
  private static void discard(ResultSet cancelled) {
    try {
      cancelled.close();
    } catch (SQLException e) {
      Log.debug("A cancelled statement has ended", e);
    }
  }

  @Override
  public void close() {
    if (--users > 0) {
      return;
    }
    call.shared().remove(pool, this);
    // A pool that is interrupted as it takes a connection back may drop it.
    boolean interrupted = Thread.interrupted();
    try {
      if (mayBeStuck) {
        dialect.recover(connection);
      }
      work.undo();
    } catch (SQLException e) {
      Log.debug("Could not leave a connection as it was", e);
      abort();
    } finally {
      giveBack(connection, pool);
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** Ends a connection that could not be rolled back, so that nobody commits it. */
  private void abort() {
    try {
      connection.abort(Runnable::run);
      // A pool learns that a connection is closed from an exception.
      connection.createStatement().close();
    } catch (SQLException e) {
      Log.debug("A connection was aborted", e);
    }
  }

  private static void giveBack(Connection connection, DataSource pool) {
    try {
      if (MANAGED == null) {
        connection.close();
      } else {
        MANAGED.giveBack(connection, pool);
      }
    } catch (SQLException e) {
      Log.debug("Could not return a connection", e);
    }
  }
}
