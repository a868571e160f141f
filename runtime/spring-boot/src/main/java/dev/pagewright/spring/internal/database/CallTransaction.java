package dev.pagewright.spring.internal.database;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.call.Causes;
import dev.pagewright.engine.internal.tool.access.OwnInterceptor;
import dev.pagewright.runtime.ToolContext;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.ToolResult;
import dev.pagewright.runtime.internal.SetupException;
import dev.pagewright.spring.internal.advice.BeanTool;
import dev.pagewright.sql.internal.dialect.Dialects;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ListableBeanFactory;
import org.springframework.jdbc.datasource.ConnectionHolder;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.TransactionStatus;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

/** Keeps one read-only snapshot open while rows are fetched and written, and writes nothing. */
public final class CallTransaction implements OwnInterceptor {
  private static final String READ_ONLY_STATE = "25006";

  /** The values of {@code pagewright.transaction}. */
  public enum Mode {
    /** One for the call, unless it might read another database than the method would. */
    AUTO,
    /** One for the call, on the database that it first reads. */
    CALL,
    /** None, but for a returned query. */
    NONE
  }

  private final ListableBeanFactory beans;
  private final @Nullable PlatformTransactionManager manager;
  private final Mode mode;
  private final Map<String, List<MethodWatch>> methods = new ConcurrentHashMap<>();

  /** Uses the named manager, else the only or primary one, if the application has any. */
  public CallTransaction(ListableBeanFactory beans, @Nullable String name, Mode mode) {
    this.beans = beans;
    this.mode = mode;
    List<String> names = List.of(beans.getBeanNamesForType(PlatformTransactionManager.class));
    manager =
        name == null
            ? beans.getBeanProvider(PlatformTransactionManager.class).getIfUnique()
            : names.contains(name) ? beans.getBean(name, PlatformTransactionManager.class) : null;
    if (manager == null && (name != null || !names.isEmpty())) {
      throw new SetupException(
          "pagewright.transaction-manager must name one of the transaction managers "
              + names
              + ".");
    }
  }

  /** Fits the transaction to each tool's methods, or fails if it might read the wrong database. */
  public void serve(List<BeanTool> tools) {
    for (BeanTool tool : tools) {
      List<MethodWatch> watches =
          tool.methods().stream().map(method -> new MethodWatch(method, tool.served())).toList();
      tool.served().forEach(name -> methods.put(name, watches));
    }
    DataSource source = manager == null ? null : ManagedSource.of(manager);
    if (mode == Mode.AUTO && source != null && !tools.isEmpty()) {
      RoutingCheck.requireClear(source, methods.values().stream().flatMap(List::stream).toList());
    }
  }

  @Override
  public ToolResult intercept(ToolContext context, Invocation call) throws SQLException {
    List<MethodWatch> watches = methods.getOrDefault(context.toolName(), List.of());
    if (manager == null) {
      return call.proceed();
    }
    Visit visit = requireNonNull(Visit.current());
    boolean needsOne = mode != Mode.NONE || watches.stream().anyMatch(MethodWatch::returnsQuery);
    boolean onlyReads = watches.stream().allMatch(MethodWatch::onlyReads);
    if (context instanceof Call) {
      return needsOne ? inOwn(manager, visit, context, onlyReads, call) : call.proceed();
    }
    OwnTransaction outer = visit.transaction;
    if (outer != null && (mode != Mode.NONE || !mayLeadElsewhere(manager))) {
      return outer.lendTo(onlyReads, call);
    }
    if (outer == null && (mode != Mode.NONE || !needsOne)) {
      return call.proceed();
    }
    // The other tool gets what its own call would have, and so is in no snapshot with this one.
    requireNonNull(visit.call).reads().witnessedBy(() -> false);
    return needsOne
        ? inOwn(manager, visit, context, onlyReads, call)
        : withoutOne(manager, visit, call);
  }

  private static boolean mayLeadElsewhere(PlatformTransactionManager manager) {
    DataSource source = ManagedSource.of(manager);
    Route route = source == null ? null : Route.of(source);
    return route != null && (route.isChosen() || route.hasReadOnlyTarget());
  }

  private static ToolResult withoutOne(
      PlatformTransactionManager manager, Visit visit, Invocation call) {
    OwnTransaction outer = visit.transaction;
    TransactionTemplate template = new TransactionTemplate(manager);
    template.setPropagationBehavior(TransactionDefinition.PROPAGATION_NOT_SUPPORTED);
    visit.transaction = null;
    try {
      return requireNonNull(template.execute(status -> call.proceed()));
    } finally {
      visit.transaction = outer;
    }
  }

  private ToolResult inOwn(
      PlatformTransactionManager manager,
      Visit visit,
      ToolContext context,
      boolean onlyReads,
      Invocation call)
      throws SQLException {
    OwnTransaction outer = visit.transaction;
    OwnTransaction own =
        new OwnTransaction(visit, context.toolName(), mode != Mode.CALL, onlyReads);
    TransactionTemplate template = new TransactionTemplate(manager);
    if (outer != null) {
      template.setPropagationBehavior(TransactionDefinition.PROPAGATION_REQUIRES_NEW);
    }
    template.setName(own.name);
    template.setReadOnly(true);
    // It becomes each statement's timeout, as drivers ignore interrupts.
    template.setTimeout(Math.toIntExact(context.remaining().toSeconds() + 1));

    visit.transaction = own;
    DataSource source = ManagedSource.of(manager);
    try {
      if (source != null && !beans.getBean(WatchedDataSources.class).watches(source)) {
        ManagedSource.watch(manager, source, visit);
      }
      return requireNonNull(
          template.execute(
              status -> {
                own.isBeginning = false;
                if (!status.isNewTransaction()) {
                  // A caller's own transaction is left alone.
                  visit.transaction = null;
                  return call.proceed();
                }
                if (context instanceof Call whole && source != null) {
                  whole.reads().witnessedBy(own.snapshot::gaveLastRows);
                }
                return within(status, own, visit, source, call);
              }));
    } finally {
      visit.transaction = outer;
    }
  }

  private static ToolResult within(
      TransactionStatus status,
      OwnTransaction own,
      Visit visit,
      @Nullable DataSource source,
      Invocation call) {
    try {
      if (source != null) {
        joinDatabase(own, visit, source);
      }
      ToolResult result = call.proceed();
      visit.throwIfRefused();
      Connection real = own.connection == null ? null : own.connection.real();
      if (real != null && !real.isClosed() && Dialects.of(real).hasUncommittedWrites(real)) {
        throw own.refuseWrite();
      }
      // A watched connection rolls back in place of a commit, and listeners still get their turn.
      if (own.connection == null || status.isRollbackOnly()) {
        requireNoListeners(own);
        status.setRollbackOnly();
      }
      return result;
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    } catch (RuntimeException e) {
      throw isRefusedWrite(e) ? own.refuseWrite() : e;
    }
  }

  private static void joinDatabase(OwnTransaction own, Visit visit, DataSource source)
      throws SQLException {
    if (TransactionSynchronizationManager.isSynchronizationActive()) {
      TransactionSynchronizationManager.registerSynchronization(
          new TransactionSynchronization() {
            @Override
            public void afterCompletion(int status) {
              own.snapshot.end();
            }
          });
    }
    if (own.connection == null) {
      // The request has a connection already, so to wait would keep it from the pool.
      visit.atEnd(visit.takePlace(Route.of(source), false));
      if (TransactionSynchronizationManager.getResource(source)
          instanceof ConnectionHolder holder) {
        own.snapshot.beginOn(holder.getConnection());
      }
    }
  }

  /** One that waits for the commit would never run. */
  private static void requireNoListeners(OwnTransaction own) {
    if (TransactionSynchronizationManager.isSynchronizationActive()
        && TransactionSynchronizationManager.getSynchronizations().stream()
            .anyMatch(each -> each.getClass().getName().contains("ApplicationListener"))) {
      throw own.refuseWrite();
    }
  }

  /** An error that is meant for the caller has its own words. */
  private static boolean isRefusedWrite(RuntimeException failure) {
    return !(failure instanceof ToolException)
        && Causes.ofType(SQLException.class, failure)
            .anyMatch(sql -> READ_ONLY_STATE.equals(sql.getSQLState()));
  }
}
