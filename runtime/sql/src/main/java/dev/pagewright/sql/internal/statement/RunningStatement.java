package dev.pagewright.sql.internal.statement;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.sql.internal.dialect.Dialect;
import dev.pagewright.sql.internal.dialect.Sql;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;

/** A statement that ends on the database's side when its call is cancelled or times out. */
final class RunningStatement implements AutoCloseable {
  private final PreparedStatement statement;
  private final Cancellation cancellation;
  private final Sql sql;
  private final Dialect dialect;
  private final Call call;
  private int timeoutBefore;

  RunningStatement(Connection connection, Sql sql, Dialect dialect, Call call) throws SQLException {
    Log.debug(call.toolName() + " runs: " + sql.text().replace('\n', ' '));
    this.sql = dialect.adapted(sql);
    this.statement = connection.prepareStatement(this.sql.text());
    this.cancellation = new Cancellation(call, connection, statement::cancel);
    this.dialect = dialect;
    this.call = call;
  }

  ResultSet execute(int fetchSize) throws SQLException {
    timeoutBefore = statement.getQueryTimeout();
    dialect.ready(statement, sql.values());
    statement.setFetchSize(fetchSize);
    statement.setQueryTimeout(Cancellation.timeoutSeconds(call));
    call.checkRunning();
    return statement.executeQuery();
  }

  void cancel() {
    cancellation.cancel();
  }

  @Override
  public void close() {
    cancellation.close();
    try (statement) {
      // H2 keeps a timeout for the whole connection.
      statement.setQueryTimeout(timeoutBefore);
    } catch (SQLException e) {
      Log.debug("Could not close a statement", e);
    }
  }
}
