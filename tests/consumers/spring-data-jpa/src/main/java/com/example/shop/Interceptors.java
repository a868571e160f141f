package com.example.shop;

import dev.pagewright.runtime.ToolInterceptor;
import dev.pagewright.runtime.ToolResult;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;

final class Interceptors {
  private Interceptors() {}

  static ToolInterceptor readOnlyTransaction(PlatformTransactionManager transactions) {
    TransactionTemplate template = new TransactionTemplate(transactions);
    template.setReadOnly(true);
    template.setIsolationLevel(TransactionDefinition.ISOLATION_SERIALIZABLE);
    return (context, call) -> {
      context.declareSnapshot();
      return template.execute(status -> call.proceed());
    };
  }

  static ToolInterceptor metrics(MeterRegistry meters) {
    return (context, call) -> {
      Timer.Sample started = Timer.start(meters);
      String outcome = "error";
      try {
        ToolResult result = call.proceed();
        outcome = result.isError() ? "error" : "ok";
        meters.counter("tool.rows", "tool", context.toolName()).increment(result.rowCount());
        return result;
      } finally {
        started.stop(meters.timer("tool.calls", "tool", context.toolName(), "outcome", outcome));
      }
    };
  }
}
