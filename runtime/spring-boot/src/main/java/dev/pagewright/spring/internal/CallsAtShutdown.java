package dev.pagewright.spring.internal;

import dev.pagewright.engine.internal.tool.host.Engine;
import dev.pagewright.runtime.PagewrightServer;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Future;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ApplicationListener;
import org.springframework.context.event.ContextClosedEvent;

/**
 * Answers each running call with an error just before the web server drops its connection. Beans
 * are closed only after that.
 */
final class CallsAtShutdown implements ApplicationListener<ContextClosedEvent> {
  private static final Duration BOOTS_PATIENCE = Duration.ofSeconds(30);
  private static final Duration TIME_TO_ANSWER = Duration.ofSeconds(5);

  private final PagewrightServer server;
  private final ApplicationContext context;

  CallsAtShutdown(PagewrightServer server, ApplicationContext context) {
    this.server = server;
    this.context = context;
  }

  @Override
  public void onApplicationEvent(ContextClosedEvent event) {
    // The actuator's port has a context of its own, whose events come here too.
    if (!event.getApplicationContext().equals(context)) {
      return;
    }
    Binder properties = Binder.get(context.getEnvironment());
    Duration patience =
        properties
            .bind("spring.lifecycle.timeout-per-shutdown-phase", Duration.class)
            .orElse(BOOTS_PATIENCE);
    if (properties.bind("server.shutdown", String.class).orElse("").equalsIgnoreCase("immediate")
        || patience.isZero()) {
      server.close();
    } else {
      Duration margin = Collections.min(List.of(TIME_TO_ANSWER, patience.dividedBy(2)));
      Future<?> unused = Engine.of(server).threads().after(patience.minus(margin), server::close);
    }
  }

  @Override
  public boolean supportsAsyncExecution() {
    return false;
  }
}
