package dev.pagewright.spring.internal;

import dev.pagewright.engine.internal.tool.access.OwnInterceptor;
import dev.pagewright.runtime.ToolContext;
import dev.pagewright.runtime.ToolResult;
import org.apache.ibatis.session.ExecutorType;
import org.mybatis.spring.SqlSessionHolder;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Has MyBatis forget the results that a scan is done with, which it would keep until the end. */
final class SmallSqlSessions implements OwnInterceptor {
  @Override
  public boolean isOncePerCall() {
    return true;
  }

  @Override
  public ToolResult intercept(ToolContext context, Invocation call) {
    context.betweenBatches(SmallSqlSessions::clear);
    return call.proceed();
  }

  private static void clear() {
    for (Object resource : TransactionSynchronizationManager.getResourceMap().values()) {
      if (resource instanceof SqlSessionHolder holder) {
        holder.getSqlSession().clearCache();
        // Only a rollback drops what waits for a mapper's second-level cache. It leaves Spring's
        // transaction alone, but other executors would close the statement of an open cursor.
        if (holder.getExecutorType() == ExecutorType.SIMPLE
            && TransactionSynchronizationManager.isCurrentTransactionReadOnly()) {
          holder.getSqlSession().rollback(true);
        }
      }
    }
  }
}
