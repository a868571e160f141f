package com.example.helpdesk;

import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.ToolContext;
import dev.pagewright.runtime.ToolInterceptor;
import dev.pagewright.runtime.ToolResult;
import jakarta.persistence.EntityManager;
import java.util.Map;
import org.hibernate.Session;
import org.hibernate.stat.Statistics;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Shows the tests what the last call did to the database. */
@RestController
public class LastCall implements ToolInterceptor {
  private final EntityManager entities;
  private volatile Map<String, Object> seen = Map.of();

  LastCall(EntityManager entities) {
    this.entities = entities;
  }

  @Override
  public ToolResult intercept(ToolContext context, Invocation call) {
    Session session = entities.unwrap(Session.class);
    Statistics statistics = session.getSessionFactory().getStatistics();
    long before = statistics.getPrepareStatementCount();
    ToolResult result = call.proceed();
    seen =
        Map.of(
            "statements", statistics.getPrepareStatementCount() - before,
            "entities", session.getStatistics().getEntityCount(),
            "readOnly", TransactionSynchronizationManager.isCurrentTransactionReadOnly(),
            "issuer", context.caller().map(Caller::issuer).orElse(""),
            "claims", context.caller().map(Caller::claims).orElse(Map.of()));
    return result;
  }

  @GetMapping("/last-call")
  Map<String, Object> seen() {
    return seen;
  }
}
