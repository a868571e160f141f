package dev.pagewright.sql.internal.dialect;

import java.sql.Connection;

/**
 * A server that reports a version before 8. Its values are read as MySQL's, but it lacks the exact
 * collation and the windows that pushing needs.
 */
final class OldMySql extends MySql {
  @Override
  public boolean isKnown() {
    return false;
  }

  /** Other products report such a version too, and some have no transactions. */
  @Override
  public int snapshotLevel() {
    return Connection.TRANSACTION_NONE;
  }

  @Override
  public Storage storageOf(SqlColumn column) {
    return Storage.OTHER;
  }
}
