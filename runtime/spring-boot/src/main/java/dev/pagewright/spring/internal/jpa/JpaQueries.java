package dev.pagewright.spring.internal.jpa;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.sql.internal.dialect.Dialect;
import dev.pagewright.sql.internal.statement.Cancellation;
import dev.pagewright.sql.internal.statement.Fetch;
import jakarta.persistence.PersistenceException;
import jakarta.persistence.TypedQuery;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.hibernate.Hibernate;
import org.hibernate.ScrollMode;
import org.hibernate.ScrollableResults;
import org.hibernate.Session;
import org.hibernate.jpa.HibernateHints;
import org.hibernate.query.Query;

/** Runs the queries of one call, and ends each in the database once its rows are not wanted. */
final class JpaQueries {
  private final Session session;
  private final Dialect dialect;
  private final Call call;

  JpaQueries(Session session, Dialect dialect, Call call) {
    this.session = session;
    this.dialect = dialect;
    this.call = call;
  }

  /**
   * Returns whether the sink wanted all rows.
   *
   * @param bytes measures a row, before the sink gets it
   */
  <T> boolean run(TypedQuery<T> query, Fetch fetch, ToLongFunction<T> bytes, Predicate<T> sink) {
    query
        .setHint(HibernateHints.HINT_TIMEOUT, Cancellation.timeoutSeconds(call))
        .setHint(HibernateHints.HINT_FETCH_SIZE, fetch.jdbcSize());
    try (Cancellation cancellation =
        session.doReturningWork(
            connection -> new Cancellation(call, connection, session::cancelQuery))) {
      call.checkRunning();
      boolean ended =
          fetch.isWhole()
              ? list(query, fetch, bytes, sink)
              : scroll(query, fetch, bytes, sink, cancellation);
      // A driver may end a cancelled result quietly, as if it were whole.
      call.checkRunning();
      return ended;
    } catch (PersistenceException | CancellationException e) {
      session.doWork(dialect::recover);
      throw e;
    } finally {
      fetch.end();
    }
  }

  private <T> boolean list(
      TypedQuery<T> query, Fetch fetch, ToLongFunction<T> bytes, Predicate<T> sink) {
    for (T given : query.getResultList()) {
      T row = unproxied(given);
      call.checkRunning();
      fetch.resize(bytes.applyAsLong(row));
      if (!sink.test(row)) {
        return false;
      }
    }
    return true;
  }

  /**
   * An entity to which an earlier row refers lazily comes as a proxy, whose own fields are empty.
   */
  @SuppressWarnings("unchecked") // It is of the class that the proxy extends.
  private static <T> T unproxied(T row) {
    return (T) Hibernate.unproxy(row);
  }

  @SuppressWarnings("unchecked") // Unwrapping keeps the type of the rows.
  private <T> boolean scroll(
      TypedQuery<T> query,
      Fetch fetch,
      ToLongFunction<T> bytes,
      Predicate<T> sink,
      Cancellation cancellation) {
    try (ScrollableResults<T> rows = query.unwrap(Query.class).scroll(ScrollMode.FORWARD_ONLY)) {
      long read = 0;
      boolean ended = false;
      try {
        while (rows.next()) {
          call.checkRunning();
          read++;
          T row = unproxied(rows.get());
          if (fetch.resize(bytes.applyAsLong(row))) {
            rows.setFetchSize(fetch.jdbcSize());
          }
          if (!sink.test(row)) {
            return false;
          }
        }
        ended = true;
        return true;
      } finally {
        if (!ended && fetch.mustBeStoppedAfter(read)) {
          cancellation.cancel();
        }
      }
    }
  }
}
