package dev.pagewright.spring.internal.database;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.sql.internal.statement.Isolation;
import java.sql.Connection;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * One call's stay in the application's databases, for the hooks that meet it on its thread: what it
 * has taken, and whether it was refused something.
 */
final class Visit implements PoolShare.Holder, AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(2);

  @SuppressWarnings("ThreadLocalUsage")
  private static final ThreadLocal<@Nullable Visit> CURRENT = new ThreadLocal<>();

  /** Null while access rules are evaluated, which may query the database too. */
  final @Nullable Call call;

  final Isolation isolation;
  private final Function<Route, PoolShare> shares;
  private final @Nullable Visit outer = CURRENT.get();
  private final Deque<Runnable> endings = new ArrayDeque<>();
  private @Nullable ToolException refusal;

  /** The connections that returned queries will run on. */
  final Map<DataSource, Connection> reserved = new HashMap<>();

  /** The call's own transaction, from just before it begins until it has ended. */
  @Nullable OwnTransaction transaction;

  /** The tool whose rows are being read: the call's own, or one that a relation leads to. */
  @Nullable String reader;

  /** Sets Hibernate's filters back to what they were before any method ran. */
  Runnable resetFilters = () -> {};

  Visit(@Nullable Call call, Isolation isolation, Function<Route, PoolShare> shares) {
    this.call = call;
    this.reader = call == null ? null : call.toolName();
    this.isolation = isolation;
    this.shares = shares;
    CURRENT.set(this);
  }

  static @Nullable Visit current() {
    return CURRENT.get();
  }

  @Override
  public String caller() {
    return call == null ? "" : call.owner();
  }

  /** Takes a place for a connection, and returns what gives it back. */
  Runnable takePlace(Route route, boolean waits) {
    if (call == null) {
      return () -> {};
    }
    // Its answer is settled, so it would only keep others waiting.
    throwIfRefused();
    PoolShare share = shares.apply(route);
    try {
      if (!share.take(this, waits ? PATIENCE : Duration.ZERO)) {
        throw refuse(
            "The database is busy with other calls. Wait 5 seconds, then make the same call again.");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
    return () -> share.giveBack(this);
  }

  /** Fails the call, even if the application catches the exception and goes on. */
  ToolException refuse(String message) {
    if (refusal == null) {
      refusal = new ToolException(message);
    }
    return refusal;
  }

  ToolException refuseSecondDatabase(String why) {
    return refuse(
        why
            + " Its developer must set pagewright.transaction=none, so that each query takes its own"
            + " connection, and with JPA also spring.jpa.open-in-view=false.");
  }

  void throwIfRefused() {
    if (refusal != null) {
      throw refusal;
    }
  }

  void atEnd(Runnable ending) {
    endings.push(ending);
  }

  void notAtEnd(Runnable ending) {
    endings.remove(ending);
  }

  @Override
  public void close() {
    try {
      while (!endings.isEmpty()) {
        endings.pop().run();
      }
    } finally {
      if (outer == null) {
        CURRENT.remove();
      } else {
        CURRENT.set(outer);
      }
    }
  }
}
