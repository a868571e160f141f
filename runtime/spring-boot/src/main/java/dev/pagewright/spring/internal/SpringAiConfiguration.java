package dev.pagewright.spring.internal;

import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.McpMount;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.internal.SetupException;
import io.modelcontextprotocol.server.McpServerFeatures;
import io.modelcontextprotocol.server.McpStatelessServerFeatures;
import java.util.List;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;

/** Gives the tools to Spring AI's MCP server, which takes the list that fits its protocol. */
@Configuration(proxyBeanMethods = false)
@Transport.Is(Transport.SPRING_AI)
final class SpringAiConfiguration {
  @Bean
  McpMount pagewrightMount(
      PagewrightServer server, PagewrightProperties properties, ApplicationContext context) {
    Environment environment = context.getEnvironment();
    if (!environment.getProperty("spring.ai.mcp.server.type", "SYNC").equalsIgnoreCase("SYNC")) {
      throw new SetupException(
          "Pagewright needs spring.ai.mcp.server.type=SYNC, which runs a call on the thread that"
              + " has its user and its transaction.");
    }
    if (properties.isOn("signed-links")) {
      throw new SetupException(
          "pagewright.signed-links has no effect in Spring AI's server. Remove it.");
    }
    McpMount mount = McpMount.of(server);
    if (Transport.SPRING_AI.isLocal(environment)) {
      return mount.callers(transport -> null).localFiles();
    }
    CurrentUser user = CurrentUser.of(context, properties);
    boolean toAnyone = properties.isOn(PagewrightProperties.NO_AUTH);
    return mount
        .callers(transport -> toAnyone ? user.get() : signedIn(user))
        .linkedFiles(new DownloadLinks(properties));
  }

  private static Caller signedIn(CurrentUser user) {
    Caller caller = user.get();
    if (caller == null) {
      throw new ToolException("Sign in to the application first.");
    }
    return caller;
  }

  @Bean
  List<McpServerFeatures.SyncToolSpecification> pagewrightSyncTools(McpMount pagewrightMount) {
    return pagewrightMount.syncTools();
  }

  @Bean
  List<McpStatelessServerFeatures.SyncToolSpecification> pagewrightStatelessTools(
      McpMount pagewrightMount) {
    return pagewrightMount.statelessTools();
  }
}
