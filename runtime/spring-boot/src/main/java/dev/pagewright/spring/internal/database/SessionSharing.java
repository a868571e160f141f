package dev.pagewright.spring.internal.database;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.tool.access.OwnInterceptor;
import dev.pagewright.runtime.ToolContext;
import dev.pagewright.runtime.ToolResult;
import dev.pagewright.spring.internal.jpa.EnabledFilters;
import java.util.ArrayList;
import java.util.List;
import org.hibernate.Session;
import org.springframework.orm.jpa.EntityManagerHolder;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/**
 * Keeps what one tool does to Hibernate's session, its filters and its entities, from the other
 * tools that the call reads in it.
 */
public final class SessionSharing implements OwnInterceptor {
  @Override
  public ToolResult intercept(ToolContext context, Invocation call) {
    Visit visit = Visit.current();
    if (context instanceof Call || visit == null) {
      return call.proceed();
    }
    Runnable restore = remember();
    try {
      visit.resetFilters.run();
      clearOpenSession();
      return call.proceed();
    } finally {
      clearOpenSession();
      restore.run();
    }
  }

  /** A transaction's session is cleared between batches, but the request's own is not. */
  private static void clearOpenSession() {
    if (!TransactionSynchronizationManager.isActualTransactionActive()) {
      sessions().forEach(Session::clear);
    }
  }

  private static List<Session> sessions() {
    List<Session> sessions = new ArrayList<>();
    for (Object resource : TransactionSynchronizationManager.getResourceMap().values()) {
      if (resource instanceof EntityManagerHolder holder
          && holder.getEntityManager().getDelegate() instanceof Session session) {
        sessions.add(session);
      }
    }
    return sessions;
  }

  /** Returns what gives this thread's sessions the filters that they have now. */
  static Runnable remember() {
    List<Runnable> steps = new ArrayList<>();
    for (Session session : sessions()) {
      EnabledFilters filters = EnabledFilters.of(session);
      steps.add(() -> filters.applyTo(session));
    }
    return () -> steps.forEach(Runnable::run);
  }
}
