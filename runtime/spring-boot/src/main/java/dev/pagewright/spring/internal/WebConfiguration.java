package dev.pagewright.spring.internal;

import dev.pagewright.engine.internal.tool.host.Engine;
import dev.pagewright.runtime.PagewrightServer;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Lazy;

/**
 * Serves HTTP through controllers and not as a servlet of its own, so that the application's
 * handler interceptors apply too: many keep their tenant in one.
 */
@Configuration(proxyBeanMethods = false)
@ConditionalOnWebApplication(type = ConditionalOnWebApplication.Type.SERVLET)
@ConditionalOnClass(name = "org.springframework.web.servlet.DispatcherServlet")
final class WebConfiguration {
  @Bean
  @Lazy(false)
  @Transport.Is(Transport.HTTP)
  McpController pagewrightController(
      PagewrightServer server, PagewrightProperties properties, ApplicationContext context) {
    ServletRoutes routes = new ServletRoutes(server, CurrentUser.of(context, properties));
    return new McpController(routes);
  }

  @Bean
  @Transport.Is(Transport.HTTP)
  TrailingSlash pagewrightTrailingSlash(PagewrightProperties properties) {
    return new TrailingSlash(properties.servletPath() + properties.path());
  }

  @Bean
  @Transport.Is(Transport.SPRING_AI)
  DownloadController pagewrightDownloads(
      PagewrightServer server, PagewrightProperties properties, ApplicationContext context) {
    return new DownloadController(new ServletRoutes(server, CurrentUser.of(context, properties)));
  }

  @Bean
  @Transport.Is(Transport.HTTP)
  @ConditionalOnProperty(PagewrightProperties.ISSUER)
  IssuerDiscovery pagewrightIssuerDiscovery(
      PagewrightServer server, PagewrightProperties properties, ApplicationContext context) {
    return new IssuerDiscovery(
        Engine.of(server),
        properties,
        CurrentUser.of(context, properties),
        context.getEnvironment());
  }

  @Bean
  @Lazy(false)
  CallsAtShutdown pagewrightShutdown(PagewrightServer server, ApplicationContext context) {
    return new CallsAtShutdown(server, context);
  }
}
