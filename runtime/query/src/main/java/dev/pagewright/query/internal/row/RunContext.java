package dev.pagewright.query.internal.row;

import java.time.ZoneId;
import java.util.function.BooleanSupplier;

/** What a plan needs of the call that it runs in. */
public interface RunContext {
  /** Returns where instants fall into days. */
  ZoneId zone();

  /** Throws if the call was stopped. Loops call this between rows. */
  void checkRunning();

  void onCancel(Runnable action);

  /** Has the answer say something. */
  void warn(String text);

  /** Tells the developer why a database does not take a part of the plan. */
  void noteLeftToServer(String part, String reason);

  /** Takes how many of some rows a scan has read, after each and once more at its end. */
  void noteProgress(long read, Rows<?> rows, boolean isEnd);

  /** Has a step read the rows that it keeps, each time before their source lets go of a batch. */
  void beforeBatchEnds(Runnable reading);

  int maxGroups();

  int maxDistinct();

  /** Sets how many bytes of rows a sort keeps, and fails if there is no room. */
  void holdSorted(long bytes);

  /** Sets how many bytes groups take. Returns false if there is no room. */
  boolean holdGroups(long bytes);

  /** Adds to the bytes that related rows and subqueries take. Returns false if there is no room. */
  boolean holdRelated(long moreBytes);

  /**
   * Takes note that a statement has given rows, as the answer says whether all were of one moment.
   */
  void noteStatement(Object database, BooleanSupplier isInSnapshot);

  /** Returns the limit on memory, as an error names it. */
  String heap();
}
