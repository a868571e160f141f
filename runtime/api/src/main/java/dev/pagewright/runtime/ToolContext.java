package dev.pagewright.runtime;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/**
 * The call in progress. A tool's method receives it by declaring a parameter of this type.
 * Pagewright implements it, and may add methods.
 */
public interface ToolContext {
  /** Returns the name of the tool called, such as {@code list_invoices_export}. */
  String toolName();

  /** Returns the authenticated caller. There is none on stdio, or with authentication off. */
  Optional<Caller> caller();

  /** Returns when the call times out. */
  Instant deadline();

  /** Returns the time left until the deadline, which is never negative. */
  Duration remaining();

  /** Returns whether the call was cancelled or has timed out. */
  boolean isCancelled();

  /**
   * Runs the action, on another thread, if the call is cancelled or times out; at once if that has
   * happened. It is the place for {@code Statement::cancel}, as JDBC drivers ignore interrupts.
   */
  void onCancel(AutoCloseable action);

  /**
   * Has a scan run the action, on the call's thread, whenever it is done with a batch of rows. It
   * is the place for {@code EntityManager::clear}. A stream counts in batches of {@code batchSize},
   * and rows that come from one collection are one batch.
   */
  default void betweenBatches(Runnable action) {}

  /**
   * Says that all which this call reads is of one moment, as in a transaction at a snapshot's
   * isolation. Only then does a scan of several queries call its answer exact.
   */
  default void declareSnapshot() {}

  /** Adds a line to the answer's {@code warnings}. Repeats of one text count once. */
  void warn(String text);
}
