package dev.pagewright.spring.internal.database;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.tool.access.OwnInterceptor;
import dev.pagewright.query.internal.text.Spelling;
import dev.pagewright.runtime.ToolContext;
import dev.pagewright.runtime.ToolResult;
import dev.pagewright.runtime.internal.SetupException;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.PersistenceException;
import java.util.ArrayList;
import java.util.List;
import org.hibernate.Session;
import org.hibernate.engine.spi.SessionFactoryImplementor;
import org.hibernate.engine.spi.SessionImplementor;
import org.hibernate.event.spi.EventType;
import org.hibernate.event.spi.MergeContext;
import org.hibernate.event.spi.MergeEvent;
import org.hibernate.event.spi.MergeEventListener;
import org.jspecify.annotations.Nullable;
import org.springframework.orm.jpa.EntityManagerHolder;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Fails a call that leaves a change pending in Hibernate's session, or reads past a filter. */
public final class HibernateCalls implements OwnInterceptor {
  private final List<EntityManagerFactory> factories = new ArrayList<>();
  private final Runnable cleanCheck = this::requireClean;

  public HibernateCalls(List<EntityManagerFactory> all, List<String> optionalFilters) {
    List<String> defined = new ArrayList<>();
    for (EntityManagerFactory factory : all) {
      SessionFactoryImplementor hibernate = hibernateBehind(factory);
      if (hibernate != null) {
        factories.add(factory);
        defined.addAll(hibernate.getDefinedFilterNames());
        watchFilters(hibernate, optionalFilters);
        hibernate
            .getEventEngine()
            .getListenerRegistry()
            .appendListeners(EventType.MERGE, new Saves());
      }
    }
    for (String filter : optionalFilters) {
      if (!factories.isEmpty() && !defined.contains(filter)) {
        throw new SetupException(
            "pagewright.optional-filters has \""
                + filter
                + "\", which no @FilterDef defines."
                + Spelling.suggestion(filter, defined));
      }
    }
  }

  private static @Nullable SessionFactoryImplementor hibernateBehind(EntityManagerFactory factory) {
    try {
      return factory.unwrap(SessionFactoryImplementor.class);
    } catch (PersistenceException anotherProvider) {
      return null;
    }
  }

  private static void watchFilters(SessionFactoryImplementor factory, List<String> optional) {
    FilteredTables tables = new FilteredTables(factory);
    if (factory.getSessionFactoryOptions().getStatementInspector()
        instanceof StatementWatch watch) {
      watch.require(tables, optional);
    } else if (!optional.containsAll(tables.filters())) {
      throw new SetupException(
          "Pagewright can tell whether a Hibernate filter is on only in a persistence unit that a"
              + " LocalContainerEntityManagerFactoryBean makes. Use one, or, if tools may read all"
              + " rows, set pagewright.optional-filters="
              + String.join(",", tables.filters())
              + ".");
    }
  }

  @Override
  public ToolResult intercept(ToolContext context, Invocation call) {
    if (context instanceof Call) {
      requireNonNull(Visit.current()).resetFilters = SessionSharing.remember();
    }
    OwnTransaction own = OwnTransaction.inForce();
    Session session = own == null ? null : sessionInTransaction();
    if (own == null || session == null) {
      return call.proceed();
    }
    boolean wasReadOnly = session.isDefaultReadOnly();
    session.setDefaultReadOnly(own.onlyReads);
    // Before the session is cleared, which would drop the change.
    context.betweenBatches(cleanCheck);
    try {
      ToolResult result = call.proceed();
      requireClean();
      return result;
    } finally {
      // The session may be the request's, whose later changes to a read-only entity would be lost.
      session.clear();
      session.setDefaultReadOnly(wasReadOnly);
    }
  }

  private void requireClean() {
    OwnTransaction own = OwnTransaction.inForce();
    Session session = own == null ? null : sessionInTransaction();
    if (own != null && session != null && session.isDirty()) {
      throw own.refuseWrite();
    }
  }

  private @Nullable Session sessionInTransaction() {
    for (EntityManagerFactory factory : factories) {
      if (TransactionSynchronizationManager.getResource(factory)
              instanceof EntityManagerHolder holder
          && holder.getEntityManager().unwrap(SessionImplementor.class).isTransactionInProgress()) {
        return holder.getEntityManager().unwrap(Session.class);
      }
    }
    return null;
  }

  /** Saving a read-only entity leaves its session clean, and the change unwritten. */
  private static final class Saves implements MergeEventListener {
    @Override
    public void onMerge(MergeEvent event) {
      OwnTransaction own = OwnTransaction.inForce();
      if (own != null) {
        throw own.refuseWrite();
      }
    }

    @Override
    public void onMerge(MergeEvent event, MergeContext copies) {
      onMerge(event);
    }
  }
}
