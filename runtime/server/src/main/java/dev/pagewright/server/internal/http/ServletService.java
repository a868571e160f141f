package dev.pagewright.server.internal.http;

import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.tool.host.Engine;
import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.internal.ServletProvider;
import dev.pagewright.runtime.internal.ToolEngine;
import jakarta.servlet.http.HttpServletRequest;
import java.util.function.Function;
import java.util.logging.Handler;
import org.jspecify.annotations.Nullable;

/** How {@code PagewrightServlet} finds this artifact. */
public final class ServletService implements ServletProvider {
  /** For the service loader. */
  public ServletService() {}

  @Override
  public Handler handlerFor(
      ToolEngine built, @Nullable Function<HttpServletRequest, @Nullable Caller> callers) {
    Engine engine = (Engine) built;
    Settings settings = Settings.of(ServerOptions.ALL, engine.spec());
    return callers == null
        ? HttpHandler.withBearerTokens(engine, settings, null)
        : HttpHandler.behindSignIn(engine, settings, callers);
  }
}
