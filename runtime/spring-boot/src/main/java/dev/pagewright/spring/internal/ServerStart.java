package dev.pagewright.spring.internal;

import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.engine.internal.tool.call.ToolOptions;
import dev.pagewright.engine.internal.tool.host.Engine;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.spring.internal.access.ToolAccess;
import dev.pagewright.spring.internal.advice.BeanTool;
import dev.pagewright.spring.internal.database.CallTransaction;
import dev.pagewright.spring.internal.database.DatabaseCalls;
import dev.pagewright.spring.internal.jpa.StockRepository;
import java.util.List;
import org.springframework.context.ApplicationContext;
import org.springframework.util.ClassUtils;

/** Holds a built server against the application, before any caller can reach it. */
final class ServerStart {
  private static final String JPA_REPOSITORY =
      "org.springframework.data.jpa.repository.JpaRepository";

  private ServerStart() {}

  static void prepare(
      PagewrightServer server, PagewrightProperties properties, ApplicationContext context) {
    Engine engine = Engine.of(server);
    List<BeanTool> tools = BeanTool.allOf(engine, context);
    if (tools.isEmpty()) {
      Log.warning("No bean has Pagewright tools. Put @PaginatedTool on a bean's method.");
      return;
    }
    ToolAccess access =
        new ToolAccess(
            tools,
            properties.text("access"),
            properties.accessRules(),
            engine.definitions().stream().flatMap(tool -> tool.toolNames().stream()).toList(),
            context);
    context.getBeanProvider(CallTransaction.class).ifAvailable(each -> each.serve(tools));

    if (ClassUtils.isPresent(JPA_REPOSITORY, context.getClassLoader())) {
      tools.forEach(tool -> StockRepository.mark(tool, context));
    }
    Transport transport = Transport.of(context.getEnvironment(), context.getClassLoader());
    if (transport.isLocal(context.getEnvironment())) {
      return;
    }
    engine.restrict(context.getBean(DatabaseCalls.class).visiting(access));
    if (transport == Transport.SPRING_AI || Transport.isServlet(context)) {
      CurrentUser.requireSecurity(context, properties);
      boolean toAnyone = properties.isOn(PagewrightProperties.NO_AUTH);
      if (!toAnyone) {
        access.requireGuards();
      }
      String where =
          transport == Transport.HTTP ? "at " + properties.path() : "in Spring AI's server";
      String through =
          engine.settings().get(ToolOptions.COMPACT)
              ? ", through " + String.join(", ", engine.toolNames())
              : "";
      StartLog.served(where + through, tools, access, toAnyone);
    }
  }
}
