package dev.pagewright.server.internal.cli;

import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.engine.internal.common.call.ServerThreads;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.tool.host.Engine;
import dev.pagewright.runtime.internal.ServerProvider;
import dev.pagewright.runtime.internal.ServerSpec;
import dev.pagewright.runtime.internal.SetupException;
import dev.pagewright.server.internal.http.HttpOptions;
import dev.pagewright.server.internal.http.JettyServer;
import dev.pagewright.server.internal.http.ServerOptions;
import dev.pagewright.server.internal.stdio.StandardStreams;
import dev.pagewright.server.internal.stdio.StdioServer;
import java.net.InetSocketAddress;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;

/** Runs a command line as the whole of a process. */
public final class Main implements ServerProvider {
  private static final int USAGE_ERROR = 2;

  /** What to close at exit, last in first out: the server before the repositories it calls. */
  private static final Deque<AutoCloseable> RESOURCES = new ConcurrentLinkedDeque<>();

  /** For the service loader. */
  public Main() {}

  @Override
  public boolean has(String option) {
    return ServerOptions.ALL.stream().anyMatch(known -> known.name().equals(option));
  }

  @Override
  public void check(String option, String text) {
    Settings.DEFAULTS.withCode(ServerOptions.ALL, Map.of(option, text));
  }

  @Override
  public void reserveStdout() {
    StandardStreams.reserveOutput();
  }

  @Override
  public void launch(String name, String version, String[] args, Start start) {
    exitAfter(
        name,
        version,
        args,
        invocation -> {
          start.start();
          return 0;
        });
  }

  @Override
  public void run(ServerSpec spec, String[] args) {
    exitAfter(spec.name(), spec.version(), args, invocation -> run(invocation, spec));
  }

  private interface Command {
    int run(Invocation invocation) throws Exception;
  }

  private static void exitAfter(String name, String version, String[] args, Command command) {
    StandardStreams.reserveOutput();
    setUpLogging();
    int status;
    try {
      Invocation invocation = Invocation.of(name, args);
      invocation.applyTo(Settings.DEFAULTS);
      status =
          switch (invocation.command()) {
            case Invocation.HELP -> Commands.print(Flags.help(name));
            case Invocation.VERSION -> Commands.print(name + " " + version);
            default -> command.run(invocation);
          };
    } catch (SetupException e) {
      System.err.println(name + ": " + e.getMessage());
      status = USAGE_ERROR;
    } catch (Throwable e) {
      System.err.println(name + " stopped with an error:");
      e.printStackTrace(System.err);
      status = 1;
    }
    System.exit(status);
  }

  private static void setUpLogging() {
    // One line a record, and no notice from the SDK's logging facade that it has no backend.
    System.getProperties().putIfAbsent("slf4j.internal.verbosity", "ERROR");
    if (System.getProperty("java.util.logging.config.file") == null) {
      System.getProperties().putIfAbsent(LogLines.PROPERTY, LogLines.FORMAT);
    }
  }

  private static int run(Invocation invocation, ServerSpec spec) throws Exception {
    Settings settings = invocation.applyTo(Settings.of(ServerOptions.ALL, spec));
    spec.resources().forEach(RESOURCES::push);
    Runtime.getRuntime().addShutdownHook(new Thread(Main::closeResources, "pagewright-exit"));
    // The exit ends its threads.
    Engine engine = new Engine(spec, settings, new ServerThreads());
    if (!invocation.command().equals(Invocation.SERVE)) {
      return new Commands(engine).run(invocation);
    }
    InetSocketAddress http = settings.find(HttpOptions.HTTP);
    if (http != null) {
      return serveHttp(engine, http);
    }
    engine.sweepInBackground();
    StdioServer server = new StdioServer(engine, StandardStreams.output());
    RESOURCES.push(server::stop);
    server.serve(StandardStreams.takeInput());
    return 0;
  }

  private static int serveHttp(Engine engine, InetSocketAddress address) throws Exception {
    SetupException.requireLibrary(
        "org.eclipse.jetty.ee11.servlet.ServletHolder",
        "--http",
        "org.eclipse.jetty.ee11:jetty-ee11-servlet");
    if (ModuleLayer.boot().findModule("java.logging").isPresent()) {
      LogLines.install();
    }
    JettyServer server = JettyServer.start(engine, address);
    RESOURCES.push(server::stop);
    System.err.println("Serving MCP at " + server.url() + "/mcp");
    server.awaitStop();
    return 0;
  }

  private static void closeResources() {
    Log.switchToStandardError();
    for (AutoCloseable resource : RESOURCES) {
      try {
        resource.close();
      } catch (Exception e) {
        Log.warning("Could not close " + resource.getClass().getName() + ": " + e);
      }
    }
  }
}
