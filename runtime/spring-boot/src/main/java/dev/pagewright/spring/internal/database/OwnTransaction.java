package dev.pagewright.spring.internal.database;

import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.ToolInterceptor.Invocation;
import dev.pagewright.runtime.ToolResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** The transaction that Pagewright has opened for a call, which must read what the method would. */
final class OwnTransaction {
  private static final Pattern WRITE =
      Pattern.compile(
          "(?is)(?:\\s|/\\*.*?\\*/|--[^\\n]*+)*+"
              + "(?:insert|update|delete|merge|replace|upsert|truncate|create|drop|alter)\\b");
  private static final Pattern NEXT_ID = Pattern.compile("(?i)nextval|next value for");

  final String name;

  /** Whether the method only reads entities, so that Hibernate need not track their changes. */
  boolean onlyReads;

  final CallSnapshot snapshot;
  private final Visit visit;
  private final boolean followsRoutes;

  /** Null until the transaction manager has asked for it, and if that can't be seen. */
  @Nullable WatchedConnection connection;

  boolean isBeginning = true;

  /** Whether the application's own call would by now keep its connection, whatever is chosen. */
  boolean isSettled;

  OwnTransaction(Visit visit, String name, boolean followsRoutes, boolean onlyReads) {
    this.visit = visit;
    this.snapshot = new CallSnapshot(visit.isolation);
    this.name = name;
    this.followsRoutes = followsRoutes;
    this.onlyReads = onlyReads;
  }

  /** Returns that of the call on this thread, unless {@code REQUIRES_NEW} has set it aside. */
  static @Nullable OwnTransaction inForce() {
    Visit visit = Visit.current();
    OwnTransaction own = visit == null ? null : visit.transaction;
    return own != null
            && own.name.equals(TransactionSynchronizationManager.getCurrentTransactionName())
        ? own
        : null;
  }

  /** Runs the read of another tool in it, on that tool's own terms. */
  ToolResult lendTo(boolean otherOnlyReads, Invocation read) {
    boolean before = onlyReads;
    onlyReads = otherOnlyReads;
    try {
      return snapshot.watchApart(read::proceed);
    } finally {
      onlyReads = before;
    }
  }

  void requireSameRoute(Route taken, Route wanted) {
    if (followsRoutes && !isSettled && !taken.leadsToTheSameData(wanted)) {
      throw visit.refuseSecondDatabase(
          "This call chose a second database behind one DataSource, but its transaction has a"
              + " connection to the first.");
    }
  }

  /** Sees a statement of the call, which runs either inside this transaction or beside it. */
  void beforeStatement(String sql, boolean isInside) {
    boolean writes = WRITE.matcher(sql).lookingAt();
    if (writes && isInside) {
      throw refuseWrite();
    }
    if (!writes && !NEXT_ID.matcher(sql).find()) {
      snapshot.noteRead(isInside);
    }
  }

  ToolException refuseWrite() {
    return visit.refuse(
        "The tool's method writes to the database, but a call's transaction is read-only, so"
            + " nothing was written. Its developer must move the write to another bean's method with"
            + " @Transactional(propagation = Propagation.REQUIRES_NEW)."
            + (onlyReads
                ? ""
                : " If the method changes entities only to show them, it needs"
                    + " @Transactional(readOnly = true)."));
  }
}
