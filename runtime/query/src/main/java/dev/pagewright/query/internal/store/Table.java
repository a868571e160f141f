package dev.pagewright.query.internal.store;

import dev.pagewright.query.internal.row.RowShape;

/** What a plan scans: the rows that one call may read. */
public interface Table<R> {
  RowShape<R> type();

  /** Returns all its rows, with none fetched yet. The caller closes them. */
  Relation<R> open() throws Exception;

  /** Runs a reading of it for another table's plan, within all that guards its rows. */
  void read(Reading reading) throws Exception;

  /** Returns whether its query may run in another table's statement, after its {@link #read}. */
  default boolean isJoinable() {
    return true;
  }

  /** Opens the table, and closes it again or leaves that to its plan. */
  interface Reading {
    void run() throws Exception;
  }

  /** Returns the filters that select the rows, as an answer repeats them; empty for none. */
  String filters();
}
