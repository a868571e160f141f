package dev.pagewright.spring.internal;

import dev.pagewright.engine.internal.tool.access.OncePerCall;
import dev.pagewright.runtime.ToolContext;
import dev.pagewright.runtime.ToolResult;
import org.springframework.orm.jpa.EntityManagerHolder;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Has JPA forget the entities that a scan is done with, which it would keep until the end. */
final class SmallPersistenceContext implements OncePerCall {
  @Override
  public ToolResult intercept(ToolContext context, Invocation call) {
    // In a transaction that may write, clearing would lose changes.
    if (TransactionSynchronizationManager.isCurrentTransactionReadOnly()) {
      context.betweenBatches(SmallPersistenceContext::clear);
    }
    return call.proceed();
  }

  private static void clear() {
    for (Object resource : TransactionSynchronizationManager.getResourceMap().values()) {
      if (resource instanceof EntityManagerHolder holder) {
        holder.getEntityManager().clear();
      }
    }
  }
}
