package dev.pagewright.runtime.cli;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.runtime.call.Log;
import dev.pagewright.runtime.config.Option;
import dev.pagewright.runtime.config.Settings;
import dev.pagewright.runtime.config.SetupException;
import dev.pagewright.runtime.http.JettyServer;
import dev.pagewright.runtime.stdio.StandardStreams;
import dev.pagewright.runtime.stdio.StdioServer;
import dev.pagewright.runtime.tool.Channel;
import dev.pagewright.runtime.tool.ServerSpec;
import dev.pagewright.runtime.tool.Toolbox;
import java.net.InetSocketAddress;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Supplier;

/** Runs a command line as the whole of a process. */
public final class Main {
  private static final int USAGE_ERROR = 2;

  /** What to close at exit, last in first out: the server before the repositories it calls. */
  private static final Deque<AutoCloseable> RESOURCES = new ConcurrentLinkedDeque<>();

  /** Makes a server's repositories, and then calls {@link #run}. */
  public interface Start {
    void start() throws Exception;
  }

  private Main() {}

  /**
   * Answers what needs no tools, such as {@code --help} or a faulty flag, before any database
   * opens.
   */
  public static void launch(String name, String version, String[] args, Start start) {
    exitAfter(
        name,
        version,
        args,
        invocation -> {
          start.start();
          return 0;
        });
  }

  /** Runs the command, and exits: the application's own threads would keep the JVM alive. */
  public static void run(String name, String version, String[] args, Supplier<ServerSpec> server) {
    exitAfter(name, version, args, invocation -> run(invocation, server.get()));
  }

  /** Returns the version in the manifest of a class's jar. */
  public static String versionOf(Class<?> type) {
    return requireNonNullElse(type.getPackage().getImplementationVersion(), "0.0.0");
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
      System.getProperties()
          .putIfAbsent(
              "java.util.logging.SimpleFormatter.format", "%1$tFT%1$tT.%1$tL%1$tz %4$s %5$s%6$s%n");
    }
  }

  private static int run(Invocation invocation, ServerSpec built) throws Exception {
    ServerSpec spec = built.with(invocation.applyTo(built.settings()));
    spec.resources().forEach(RESOURCES::push);
    Runtime.getRuntime().addShutdownHook(new Thread(Main::closeResources, "pagewright-exit"));
    if (!invocation.command().equals(Invocation.SERVE)) {
      return new Commands(new Toolbox(spec, Channel.LOCAL)).run(invocation);
    }
    InetSocketAddress http = spec.settings().find(Option.HTTP);
    if (http != null) {
      return serveHttp(spec, http);
    }
    Toolbox toolbox = new Toolbox(spec, Channel.LOCAL);
    toolbox.sweepInBackground();
    StdioServer server = new StdioServer(toolbox, StandardStreams.output());
    RESOURCES.push(server::stop);
    server.serve(StandardStreams.takeInput());
    return 0;
  }

  private static int serveHttp(ServerSpec spec, InetSocketAddress address) throws Exception {
    SetupException.requireLibrary(
        "org.eclipse.jetty.ee11.servlet.ServletHolder",
        "--http",
        "org.eclipse.jetty.ee11:jetty-ee11-servlet:12.1.15");
    JettyServer server = JettyServer.start(spec, address);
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
