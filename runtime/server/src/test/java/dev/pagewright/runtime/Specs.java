package dev.pagewright.runtime;

import dev.pagewright.engine.internal.common.call.ServerThreads;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.tool.host.Engine;
import dev.pagewright.runtime.internal.ServerSpec;
import dev.pagewright.server.internal.http.ServerOptions;

/** Opens what a builder has collected to the tests of the server's own Jetty. */
public final class Specs {
  private Specs() {}

  /** Returns the engine that the command line would serve. */
  public static Engine engineOf(PagewrightServer.Builder server) {
    try (PagewrightServer built = server.build()) {
      ServerSpec spec = ((Engine) built.engine()).spec();
      return new Engine(spec, Settings.of(ServerOptions.ALL, spec), new ServerThreads());
    }
  }
}
