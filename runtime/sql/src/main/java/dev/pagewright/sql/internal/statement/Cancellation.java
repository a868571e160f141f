package dev.pagewright.sql.internal.statement;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.sql.internal.dialect.DriverConnection;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;

/**
 * Ends what a connection is running, on the database's side, when its call is cancelled or times
 * out, until closed. The connection stays usable, once its transaction is rolled back.
 */
public final class Cancellation implements AutoCloseable {
  private static final long RETRY_MILLIS = 200;
  private static final int ATTEMPTS = 25;
  private static final Duration LONGEST_TIMEOUT = Duration.ofDays(20);

  private final Call call;
  private final DriverConnection.Stopper stopper;
  private final AutoCloseable action = this::cancelUntilClosed;

  /** Once this is set, the connection may run another's statement, which a cancel would hit. */
  private boolean closed;

  /**
   * Call this before the statement runs, on the thread that runs it.
   *
   * @param otherwise such as {@code statement::cancel}, for a driver that has no better way
   */
  public Cancellation(Call call, Connection connection, DriverConnection.Stopper otherwise)
      throws SQLException {
    DriverConnection driver = DriverConnection.of(connection);
    this.call = call;
    this.stopper = driver == null ? otherwise : driver.stopper();
    call.onCancel(action);
  }

  /** Returns the time that a call has left, rounded up, as JDBC reads zero as no limit. */
  public static int timeoutSeconds(Call call) {
    return (int) Math.min(call.remaining().toSeconds() + 1, LONGEST_TIMEOUT.toSeconds());
  }

  /** A cancel that comes just before the statement starts, or between two fetches, does nothing. */
  private synchronized void cancelUntilClosed() throws InterruptedException {
    for (int attempt = 0; attempt < ATTEMPTS && !closed; attempt++) {
      cancel();
      wait(RETRY_MILLIS);
    }
  }

  /** Stops the statement now, as for a result whose other rows are not wanted. */
  public synchronized void cancel() {
    try {
      if (!closed) {
        stopper.stop();
      }
    } catch (Exception e) {
      Log.debug("Could not cancel a statement", e);
    }
  }

  /** Waits for a cancel that is on its way, so that it hits no later statement. */
  @Override
  public void close() {
    synchronized (this) {
      closed = true;
      notifyAll();
    }
    call.removeOnCancel(action);
    try {
      stopper.close();
    } catch (SQLException e) {
      Log.debug("Could not close a statement", e);
    }
  }
}
