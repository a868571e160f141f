package dev.pagewright.spring.internal.database;

import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.sql.internal.dialect.Dialect;
import dev.pagewright.sql.internal.dialect.Dialects;
import dev.pagewright.sql.internal.statement.Isolation;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The snapshot of a call's transaction. It vouches only for reads that it has seen, since a method
 * may as well ask a cache, another database or a web service.
 */
final class CallSnapshot {
  private final Isolation isolation;
  private @Nullable Begun begun;
  private boolean sawRead;
  private boolean sawReadElsewhere;
  private int reads;

  private record Begun(Connection connection, Dialect dialect, Isolation.Outcome outcome) {}

  CallSnapshot(Isolation isolation) {
    this.isolation = isolation;
  }

  /** Comes before the transaction's first statement. */
  void beginOn(Connection real) throws SQLException {
    if (begun == null) {
      Dialect dialect = Dialects.of(real);
      // A wrapper of the data source may have run a statement of its own.
      boolean isTooLate = dialect.isolatesOneTransaction() && dialect.isInTransaction(real);
      begun =
          new Begun(
              real,
              dialect,
              isTooLate ? Isolation.asItIs(real, dialect) : isolation.applyTo(real, dialect));
    }
  }

  void noteRead(boolean isInside) {
    sawRead |= isInside;
    sawReadElsewhere |= !isInside;
  }

  /** Runs a read of another tool, since one tool's queries don't vouch for the other's rows. */
  <T> T watchApart(Supplier<T> read) {
    boolean before = sawRead;
    sawRead = false;
    try {
      return read.get();
    } finally {
      sawRead = before;
    }
  }

  /** Returns whether the rows that were fetched since the last question came from it. */
  boolean gaveLastRows() {
    boolean gave = sawRead && !sawReadElsewhere;
    sawRead = false;
    try {
      // One read needs no snapshot, so only the second is worth a query.
      return gave
          && begun != null
          && begun.outcome().isSnapshot()
          && (++reads != 2 || begun.dialect().isolatesEveryTable(begun.connection()));
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Comes after the transaction has ended. */
  void end() {
    try {
      if (begun != null) {
        begun.outcome().undo().run();
      }
    } catch (SQLException e) {
      Log.debug("Could not restore a connection's isolation", e);
    }
  }
}
