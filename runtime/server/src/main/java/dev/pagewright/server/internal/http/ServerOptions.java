package dev.pagewright.server.internal.http;

import dev.pagewright.engine.internal.common.config.Option;
import dev.pagewright.engine.internal.tool.host.Engine;
import dev.pagewright.server.internal.auth.AuthOptions;
import dev.pagewright.server.internal.mcp.RequestOptions;
import java.util.List;

/** Every option of a server, in the order of its help text. */
public final class ServerOptions {
  public static final List<Option<?>> ALL =
      Option.join(Engine.OPTIONS, RequestOptions.ALL, HttpOptions.ALL, AuthOptions.ALL);

  private ServerOptions() {}
}
