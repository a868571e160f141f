package dev.pagewright.spring.internal;

import dev.pagewright.engine.internal.tool.access.OwnInterceptor;
import dev.pagewright.runtime.ToolContext;
import dev.pagewright.runtime.ToolResult;
import org.springframework.orm.jpa.EntityManagerHolder;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Has JPA forget the entities that a scan is done with, which it would keep until the end. */
final class SmallPersistenceContext implements OwnInterceptor {
  private static final Runnable CLEAR = SmallPersistenceContext::clear;

  @Override
  public ToolResult intercept(ToolContext context, Invocation call) {
    if (isReadOnly()) {
      context.betweenBatches(CLEAR);
    }
    return call.proceed();
  }

  /** In a transaction that may write, clearing would lose changes. */
  private static boolean isReadOnly() {
    return TransactionSynchronizationManager.isCurrentTransactionReadOnly();
  }

  private static void clear() {
    if (!isReadOnly()) {
      return;
    }
    for (Object resource : TransactionSynchronizationManager.getResourceMap().values()) {
      if (resource instanceof EntityManagerHolder holder) {
        holder.getEntityManager().clear();
      }
    }
  }
}
