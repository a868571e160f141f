package dev.pagewright.spring.internal.database;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.sql.internal.statement.Cancellation;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ReflectionUtils;

/**
 * A connection that the application asked for during a call. It counts against the pool's share,
 * and its statements end with the call.
 *
 * <p>That of the call's transaction takes a real one only at its first use. So advice on the method
 * chooses the database, and a tool that needs none takes none. Each lets go of the real one when
 * the call ends, although Hibernate keeps it for as long as the request has an open session.
 */
final class WatchedConnection implements InvocationHandler {
  /** Set while a real connection is taken, as a router's targets may be watched too. */
  @SuppressWarnings("ThreadLocalUsage")
  private static final ThreadLocal<Boolean> CONNECTING = new ThreadLocal<>();

  private final DataSource source;
  private final Opener opener;

  /** The setters that were called before there was a real connection. */
  private final Map<Method, @Nullable Object[]> settings = new LinkedHashMap<>();

  private final Queue<Statement> statements = new ConcurrentLinkedQueue<>();

  /** The tools that have read through the real connection. */
  private final Set<String> readers = new HashSet<>();

  private final Runnable release = this::release;
  private @Nullable Lease lease;
  private @Nullable Cancellation cancellation;
  private boolean closed;

  interface Opener {
    Connection open() throws SQLException;
  }

  private record Lease(Connection real, Route route, @Nullable Visit visit, Runnable givePlace) {}

  private WatchedConnection(DataSource source, Opener opener) {
    this.source = source;
    this.opener = opener;
  }

  /** Returns a real connection outside a call, and a watched one within. */
  static Connection from(DataSource source, Opener opener) throws SQLException {
    Visit visit = Visit.current();
    if (visit == null || CONNECTING.get() != null) {
      return opener.open();
    }
    WatchedConnection watched = new WatchedConnection(source, opener);
    if (!watched.joinsBeginningTransaction()) {
      watched.connect();
    }
    return proxy(Connection.class, watched);
  }

  private boolean joinsBeginningTransaction() {
    Visit visit = Visit.current();
    if (visit == null || visit.transaction == null || !visit.transaction.isBeginning) {
      return false;
    }
    visit.transaction.connection = this;
    return true;
  }

  private @Nullable OwnTransaction ownTransaction() {
    Visit visit = Visit.current();
    return visit != null && visit.transaction != null && visit.transaction.connection == this
        ? visit.transaction
        : null;
  }

  @Override
  public @Nullable Object invoke(Object proxy, Method method, @Nullable Object[] args)
      throws Throwable {
    String name = method.getName();
    if (method.getDeclaringClass() == Object.class) {
      return name.equals("equals") ? proxy == args[0] : forward(this, method, args);
    }
    joinsBeginningTransaction();
    if (name.equals("isClosed")) {
      return closed;
    }
    if (name.equals("close")) {
      closed = true;
      release();
      return null;
    }
    if (closed) {
      throw new SQLException("The connection is closed.");
    }
    if (name.equals("commit") || (name.equals("rollback") && args == null)) {
      end(name.equals("commit"));
      return null;
    }
    if (lease == null) {
      if (name.startsWith("set") && method.getReturnType() == void.class) {
        settings.put(method, args);
        return null;
      }
      if (name.equals("getAutoCommit") || name.equals("isReadOnly")) {
        return settingOr(name.equals("getAutoCommit"), name.replaceFirst("get|is", "set"));
      }
      if (name.endsWith("Warnings")) {
        return null;
      }
    }
    return Statement.class.isAssignableFrom(method.getReturnType())
        ? statement(method, args)
        : forward(connect(), method, args);
  }

  private @Nullable Object settingOr(boolean usual, String setter) {
    for (Map.Entry<Method, @Nullable Object[]> setting : settings.entrySet()) {
      if (setting.getKey().getName().equals(setter)) {
        return setting.getValue()[0];
      }
    }
    return usual;
  }

  /** Returns the real connection, which must be to the database that is now chosen. */
  Connection connect() throws SQLException {
    if (lease != null) {
      return lease.real();
    }
    Visit visit = Visit.current();
    Route route = Route.of(source);
    Runnable givePlace = visit == null ? () -> {} : visit.takePlace(route, true);
    CONNECTING.set(true);
    try {
      Connection real = opener.open();
      lease = new Lease(real, route, visit, givePlace);
      if (visit != null) {
        visit.atEnd(release);
      }
      for (Map.Entry<Method, @Nullable Object[]> setting : settings.entrySet()) {
        try {
          forward(real, setting.getKey(), setting.getValue());
        } catch (SQLException e) {
          // It is a hint, as Spring takes it too, and SQLite's and DuckDB's drivers refuse it.
          if (!setting.getKey().getName().equals("setReadOnly")) {
            throw e;
          }
        }
      }
      settings.clear();
      if (route.isLazy()) {
        real.getMetaData();
      }
      return real;
    } catch (SQLException | RuntimeException | Error e) {
      if (lease == null) {
        givePlace.run();
      }
      release();
      throw e;
    } finally {
      CONNECTING.remove();
    }
  }

  /** Takes the real connection now, and requires it to be to the database that is now chosen. */
  Connection connectAsChosen() throws SQLException {
    admitReader();
    OwnTransaction own = OwnTransaction.inForce();
    if (own != null && lease != null && lease.route().path().size() > 1) {
      own.requireSameRoute(lease.route(), Route.of(source));
    }
    return connect();
  }

  /** A tool's own call would take a connection now, so another tool's must be as good. */
  private void admitReader() {
    Visit visit = Visit.current();
    if (visit == null || visit.reader == null || readers.contains(visit.reader)) {
      return;
    }
    if (lease != null && !readers.isEmpty()) {
      Route taken = lease.route();
      if (taken.isChosenUnseen()
          || (taken.isChosen() && !taken.leadsToTheSameData(Route.of(source)))) {
        throw visit.refuseSecondDatabase(
            "This call reads "
                + visit.reader
                + " and "
                + readers.iterator().next()
                + " on one connection, but their DataSource may choose another database for each.");
      }
    }
    readers.add(visit.reader);
  }

  Route route() {
    return lease == null ? Route.of(source) : lease.route();
  }

  @Nullable Connection real() {
    return lease == null ? null : lease.real();
  }

  private Statement statement(Method method, @Nullable Object[] args) throws SQLException {
    Connection real = connectAsChosen();
    OwnTransaction own = ownTransaction();
    if (own != null) {
      own.snapshot.beginOn(real);
    }
    beforeSql(real, args);
    Statement statement = (Statement) requireNonNull(forward(real, method, args));
    statements.removeIf(WatchedConnection::isClosed);
    statements.add(statement);
    if (method.getReturnType() != Statement.class) {
      return statement;
    }
    // One that is not prepared gets its SQL later.
    return proxy(
        Statement.class,
        (proxy, call, values) -> {
          if (call.getName().startsWith("execute") || call.getName().equals("addBatch")) {
            beforeSql(real, values);
          }
          return call.getName().equals("equals")
              ? proxy == values[0]
              : forward(statement, call, values);
        });
  }

  private void beforeSql(Connection real, @Nullable Object @Nullable [] args) throws SQLException {
    Visit visit = Visit.current();
    if (visit == null || visit.call == null || args == null || !(args[0] instanceof String sql)) {
      return;
    }
    if (visit.transaction != null) {
      visit.transaction.beforeStatement(sql, ownTransaction() != null);
    }
    // What cleans up must run, also after the call was stopped.
    if (sql.startsWith("ROLLBACK")
        || sql.startsWith("RELEASE")
        || sql.equals("PRAGMA query_only = OFF")) {
      stopCancelling();
    } else if (cancellation == null) {
      cancellation = new Cancellation(visit.call, real, this::cancelStatements);
    }
  }

  private void cancelStatements() throws SQLException {
    for (Statement statement : statements) {
      if (!isClosed(statement)) {
        statement.cancel();
      }
    }
  }

  private static boolean isClosed(Statement statement) {
    try {
      return statement.isClosed();
    } catch (SQLException e) {
      return true;
    }
  }

  /** Not every driver enforces read-only, so the call's own transaction is never committed. */
  private void end(boolean commits) throws SQLException {
    stopCancelling();
    if (lease == null) {
      return;
    }
    if (ownTransaction() != null) {
      rollBackOrDrop(lease.real());
    } else if (commits) {
      lease.real().commit();
    } else {
      lease.real().rollback();
    }
  }

  /** The rows are read by now, so a connection that has been lost since spoils no answer. */
  private void rollBackOrDrop(Connection real) {
    try {
      real.rollback();
    } catch (SQLException e) {
      Log.debug("Could not roll back", e);
      release();
    }
  }

  private void stopCancelling() {
    if (cancellation != null) {
      cancellation.close();
      cancellation = null;
    }
  }

  private void release() {
    stopCancelling();
    statements.clear();
    readers.clear();
    Lease ended = lease;
    lease = null;
    if (ended == null) {
      return;
    }
    // A pool that is interrupted as it takes a connection back may drop it.
    boolean interrupted = Thread.interrupted();
    try {
      ended.real().close();
    } catch (SQLException e) {
      Log.debug("Could not return a connection", e);
    } finally {
      ended.givePlace().run();
      if (ended.visit() != null) {
        ended.visit().notAtEnd(release);
      }
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(
        Proxy.newProxyInstance(
            WatchedConnection.class.getClassLoader(), new Class<?>[] {type}, handler));
  }

  private static @Nullable Object forward(Object target, Method method, @Nullable Object[] args)
      throws SQLException {
    try {
      return method.invoke(target, args);
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof SQLException failure) {
        throw failure;
      }
      ReflectionUtils.rethrowRuntimeException(e.getTargetException());
      throw new AssertionError(e);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
