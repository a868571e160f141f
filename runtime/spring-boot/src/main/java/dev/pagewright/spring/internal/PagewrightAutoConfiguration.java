package dev.pagewright.spring.internal;

import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ServerSetup;
import dev.pagewright.runtime.ToolInterceptor;
import dev.pagewright.runtime.ToolSet;
import dev.pagewright.spring.internal.mapper.ApplicationMappers;
import java.util.List;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Import;
import org.springframework.context.annotation.Lazy;
import org.springframework.core.env.Environment;

/** Builds the server from the application's beans and properties. */
@AutoConfiguration
@ConditionalOnBooleanProperty(name = "pagewright.enabled", matchIfMissing = true)
@Import({
  ApplicationMappers.class,
  InterceptorConfiguration.class,
  WebConfiguration.class,
  SpringAiConfiguration.class
})
public final class PagewrightAutoConfiguration {
  /** For Spring. */
  public PagewrightAutoConfiguration() {}

  @Bean
  static PagewrightProperties pagewrightProperties(Environment environment) {
    return new PagewrightProperties(environment);
  }

  @Bean
  static PagewrightServer.Builder pagewrightServerBuilder(
      PagewrightProperties properties,
      ConfigurableListableBeanFactory beans,
      ObjectProvider<ToolInterceptor> interceptors,
      ObjectProvider<ServerSetup> setups) {
    PagewrightServer.Builder server = PagewrightServer.builder(properties.name());
    List<ToolSet> toolSets = new ToolBeans(beans).toolSets();
    if (toolSets.isEmpty()) {
      MissingProcessor.ruleOut(beans);
    }
    toolSets.forEach(server::tools);
    interceptors.orderedStream().forEach(server::around);
    setups.orderedStream().forEach(setup -> setup.configure(server));
    properties.applyTo(server);
    return server;
  }

  @Bean
  @Lazy(false)
  static PagewrightServer pagewrightServer(
      PagewrightServer.Builder builder,
      PagewrightProperties properties,
      ApplicationContext context) {
    Transport.of(context.getEnvironment(), context.getClassLoader()).requireUsableIn(context);
    PagewrightServer server = PagewrightProperties.inTheirTerms(builder::build);
    ServerStart.prepare(server, properties, context);
    return server;
  }

  @Bean
  @Transport.Is(Transport.STDIO)
  static StdioRunner pagewrightStdio(PagewrightServer.Builder builder) {
    return new StdioRunner(builder);
  }
}
