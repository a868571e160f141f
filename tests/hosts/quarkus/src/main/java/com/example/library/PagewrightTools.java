package com.example.library;

import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolDescriptor;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.ToolHost;
import dev.pagewright.runtime.ToolResult;
import io.quarkiverse.mcp.server.ToolManager;
import io.quarkiverse.mcp.server.ToolResponse;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.security.identity.SecurityIdentity;
import io.vertx.core.json.JsonObject;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.persistence.EntityManager;
import java.util.Map;

@Singleton
class PagewrightTools {
  private final PagewrightServer server;
  private final ToolHost host;
  private final SecurityIdentity user;

  PagewrightTools(Loans loans, EntityManager entities, SecurityIdentity user) {
    this.user = user;
    server =
        PagewrightServer.builder("library")
            .tools(LoansTools.of(loans))
            .around(
                (context, call) -> {
                  context.betweenBatches(entities::clear);
                  return QuarkusTransaction.requiringNew()
                      .timeout((int) context.remaining().toSeconds() + 1)
                      .call(call::proceed);
                })
            .build();
    host = server.host();
  }

  void register(@Observes StartupEvent start, ToolManager manager) {
    for (ToolDescriptor tool : host.tools()) {
      manager
          .newTool(tool.name())
          .setDescription(tool.description())
          .setInputSchema(new JsonObject(tool.inputSchema()))
          .setAnnotations(
              new ToolManager.ToolAnnotations(
                  tool.title(),
                  tool.isReadOnly(),
                  tool.isDestructive(),
                  tool.isIdempotent(),
                  tool.isOpenWorld()))
          .setHandler(request -> call(tool.name(), request.args()))
          .register();
    }
  }

  private ToolResponse call(String tool, Map<String, Object> arguments) {
    ToolResult result = host.newCall(tool, arguments).caller(this::caller).run();
    return result.isError()
        ? ToolResponse.error(result.text())
        : ToolResponse.success(result.text());
  }

  private Caller caller() {
    if (user.isAnonymous()) {
      throw new ToolException("Sign in first.");
    }
    return new Caller("library", user.getPrincipal().getName(), user.getRoles());
  }

  @PreDestroy
  void close() {
    server.close();
  }
}
