package dev.pagewright.sql.internal.statement;

import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;

/** Gives a call its connection. The starter provides the one of the current transaction. */
public interface ConnectionSource {
  Connection take(DataSource pool) throws SQLException;

  /** Returns whether the host chooses a connection for each tool that this call reads. */
  boolean choosesPerTool();

  /** Returns the isolation that the host wants for the call on this thread. */
  Isolation isolation();

  void giveBack(Connection connection, DataSource pool) throws SQLException;
}
