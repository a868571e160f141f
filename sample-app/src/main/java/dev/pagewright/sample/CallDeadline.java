package dev.pagewright.sample;

import dev.pagewright.runtime.ToolContext;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import org.jdbi.v3.core.statement.StatementContext;
import org.jdbi.v3.core.statement.StatementCustomizer;

/** Stops a query when its call times out or is cancelled, since JDBC drivers ignore interrupts. */
record CallDeadline(ToolContext call) implements StatementCustomizer {
  @Override
  public void beforeExecution(PreparedStatement statement, StatementContext unused)
      throws SQLException {
    // Rounded up, as JDBC reads zero as "no limit".
    long seconds = call.remaining().toSeconds() + 1;
    statement.setQueryTimeout((int) Math.min(seconds, Duration.ofDays(1).toSeconds()));
    call.onCancel(
        () -> {
          if (!statement.isClosed()) {
            statement.cancel();
          }
        });
  }
}
