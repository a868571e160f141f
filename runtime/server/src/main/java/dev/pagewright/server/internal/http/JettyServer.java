package dev.pagewright.server.internal.http;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.engine.internal.tool.host.Engine;
import dev.pagewright.runtime.internal.SetupException;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.stream.Stream;
import org.eclipse.jetty.ee11.servlet.ServletContextHandler;
import org.eclipse.jetty.ee11.servlet.ServletHolder;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;

/** The handler in an embedded Jetty. */
public final class JettyServer {
  /**
   * Longer than a load balancer keeps an idle connection, or it would send requests into one that
   * is closing. A slow reader needs it too: a socket takes more only when a megabyte or so has
   * drained.
   */
  private static final Duration IDLE_TIME = Duration.ofMinutes(5);

  /** So that a reader who has stalled does not hold up a shutdown. */
  private static final Duration IDLE_TIME_AT_STOP = Duration.ofSeconds(30);

  /** A token that lists a user's groups passes Jetty's 8 KiB. */
  private static final int MAX_HEADER_BYTES = 64 << 10;

  private final Server server;
  private final HttpHandler handler;
  private final String url;

  private JettyServer(Server server, HttpHandler handler, String url) {
    this.server = server;
    this.handler = handler;
    this.url = url;
  }

  /** Starts to serve. The handler refuses an unsafe setup before any request is taken. */
  public static JettyServer start(Engine engine, InetSocketAddress address) throws Exception {
    Server server = new Server();
    HttpConfiguration http = new HttpConfiguration();
    http.setSendServerVersion(false);
    http.setRequestHeaderSize(MAX_HEADER_BYTES);
    ServerConnector connector = new ServerConnector(server, new HttpConnectionFactory(http));
    String host = address.getHostString();
    connector.setHost(host);
    connector.setPort(address.getPort());
    connector.setAcceptQueueSize(1024);
    connector.setIdleTimeout(IDLE_TIME.toMillis());
    server.addConnector(connector);
    try {
      boolean loopback =
          Stream.of(InetAddress.getAllByName(host)).allMatch(InetAddress::isLoopbackAddress);
      if (loopback) {
        // The handler needs the port, which may be chosen only now.
        connector.open();
      }
      HttpHandler handler =
          HttpHandler.withBearerTokens(
              engine, engine.settings(), loopback ? urlOf(connector) : null);
      server.setHandler(context(handler));
      server.start();
      return new JettyServer(server, handler, urlOf(connector));
    } catch (IOException e) {
      server.stop();
      throw new SetupException(
          "Can't listen on "
              + host
              + ":"
              + address.getPort()
              + ": "
              + requireNonNullElse(e.getCause(), e).getMessage()
              + ".",
          e);
    } catch (RuntimeException e) {
      connector.close();
      throw e;
    }
  }

  private static String urlOf(ServerConnector connector) {
    String host = connector.getHost();
    return "http://"
        + (host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host)
        + ":"
        + connector.getLocalPort();
  }

  private static ServletContextHandler context(HttpHandler handler) {
    ServletHolder servlet =
        new ServletHolder(
            new HttpServlet() {
              @Override
              protected void service(HttpServletRequest request, HttpServletResponse response)
                  throws IOException {
                handler.handle(request, response);
              }
            });
    servlet.setAsyncSupported(true);
    ServletContextHandler context = new ServletContextHandler("/");
    context.addServlet(servlet, "/*");
    return context;
  }

  /** Returns where the server listens, without a path. */
  public String url() {
    return url;
  }

  public void awaitStop() throws InterruptedException {
    server.join();
  }

  /** Finishes the running calls, and then stops. */
  public void stop() throws Exception {
    for (EndPoint connection : server.getConnectors()[0].getConnectedEndPoints()) {
      connection.setIdleTimeout(IDLE_TIME_AT_STOP.toMillis());
    }
    handler.drain();
    server.stop();
  }
}
