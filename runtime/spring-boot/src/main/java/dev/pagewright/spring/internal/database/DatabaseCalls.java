package dev.pagewright.spring.internal.database;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.tool.access.AccessRules;
import dev.pagewright.engine.internal.tool.access.OwnInterceptor;
import dev.pagewright.runtime.ToolContext;
import dev.pagewright.runtime.ToolResult;
import dev.pagewright.sql.internal.statement.Isolation;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** Makes each call a {@link Visit}, within the share of each pool that tools may hold. */
public final class DatabaseCalls implements OwnInterceptor {
  private final @Nullable Integer maxConnections;
  private final Isolation isolation;
  private final Map<DataSource, PoolShare> shares = new ConcurrentHashMap<>();

  /** Takes null for half of each pool. */
  public DatabaseCalls(@Nullable Integer maxConnections, Isolation isolation) {
    this.isolation = isolation;
    this.maxConnections = maxConnections;
  }

  @Override
  public ToolResult intercept(ToolContext context, Invocation call) {
    if (!(context instanceof Call own)) {
      return readOf(context.toolName(), call);
    }
    try (Visit visit = new Visit(own, isolation, this::shareOf)) {
      ToolResult result;
      try {
        result = call.proceed();
      } catch (RuntimeException e) {
        visit.throwIfRefused();
        throw e;
      }
      visit.throwIfRefused();
      return result;
    }
  }

  private static ToolResult readOf(String otherTool, Invocation read) {
    Visit visit = requireNonNull(Visit.current());
    String before = visit.reader;
    visit.reader = otherTool;
    try {
      return read.proceed();
    } finally {
      visit.reader = before;
    }
  }

  /** Returns rules that leave no connection with the request's open session. */
  public AccessRules visiting(AccessRules rules) {
    return tools -> {
      Visit visit = new Visit(null, isolation, this::shareOf);
      try (visit) {
        return rules.deniedAmong(tools);
      }
    };
  }

  private PoolShare shareOf(Route route) {
    return shares.computeIfAbsent(
        route.pool(),
        pool ->
            new PoolShare(
                maxConnections != null ? maxConnections : Math.max(1, route.poolSize() / 2)));
  }
}
