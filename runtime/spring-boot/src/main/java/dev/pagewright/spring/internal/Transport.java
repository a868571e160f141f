package dev.pagewright.spring.internal;

import dev.pagewright.runtime.internal.SetupException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.context.annotation.Conditional;
import org.springframework.core.env.Environment;
import org.springframework.core.type.AnnotatedTypeMetadata;
import org.springframework.util.ClassUtils;

/** Who speaks MCP for the tools. */
enum Transport {
  /** Pagewright, at {@code pagewright.path}. */
  HTTP,
  /** Pagewright, on standard input and output. */
  STDIO,
  /** The application's own MCP server. */
  SPRING_AI;

  private static final String SPRING_AI_SERVER =
      "org.springframework.ai.mcp.server.common.autoconfigure.McpServerAutoConfiguration";

  static Transport of(Environment environment, @Nullable ClassLoader loader) {
    if (PagewrightProperties.isOn(environment, PagewrightProperties.STDIO)) {
      return STDIO;
    }
    boolean hasSpringAi =
        ClassUtils.isPresent(SPRING_AI_SERVER, loader)
            && environment.getProperty("spring.ai.mcp.server.enabled", Boolean.class, true);
    return hasSpringAi ? SPRING_AI : HTTP;
  }

  /** Returns whether the only client is the one that started the process. */
  boolean isLocal(Environment environment) {
    return this == STDIO
        || (this == SPRING_AI
            && environment.getProperty("spring.ai.mcp.server.stdio", Boolean.class, false));
  }

  static boolean isServlet(ApplicationContext context) {
    return context.containsBean("servletContext");
  }

  /** Refuses an application that would start, and then serve nothing or fail each request. */
  void requireUsableIn(ApplicationContext context) {
    ClassLoader loader = context.getClassLoader();
    boolean hasMvc =
        ClassUtils.isPresent("org.springframework.web.servlet.DispatcherServlet", loader);
    // By its bean, as Boot 4 moved the class of a reactive context.
    boolean isReactive = context.containsBean("webHandler");
    boolean isServlet = isServlet(context);
    if (this != STDIO && (isServlet ? !hasMvc : isReactive)) {
      throw new SetupException(
          "Pagewright serves HTTP through Spring MVC, which this application does not run on."
              + " Set pagewright.stdio=true, or pagewright.enabled=false.");
    }
    boolean needsSdk = this == STDIO || (this == HTTP && isServlet);
    if (needsSdk
        && !ClassUtils.isPresent("io.modelcontextprotocol.modern.server.McpServer", loader)) {
      throw new SetupException(
          (this == STDIO ? "pagewright.stdio" : "Serving pagewright.path")
              + " needs the MCP SDK 2.2 or later, and this application has an older one or none."
              + " Have the build take a later one, turn on Spring AI's MCP server, which then"
              + " serves the tools, or set pagewright.enabled=false.");
    }
  }

  /** Makes a bean only for one transport. */
  @Retention(RetentionPolicy.RUNTIME)
  @Conditional(Matches.class)
  @interface Is {
    Transport value();
  }

  static final class Matches implements Condition {
    @Override
    public boolean matches(ConditionContext context, AnnotatedTypeMetadata bean) {
      return bean.getAnnotations().get(Is.class).getEnum("value", Transport.class)
          == of(context.getEnvironment(), context.getClassLoader());
    }
  }
}
