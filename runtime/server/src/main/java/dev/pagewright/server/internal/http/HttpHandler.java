package dev.pagewright.server.internal.http;

import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.engine.internal.common.call.ServerThreads;
import dev.pagewright.engine.internal.common.config.Secret;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.engine.internal.tool.call.Channel;
import dev.pagewright.engine.internal.tool.call.ToolOptions;
import dev.pagewright.engine.internal.tool.call.ToolRegistry;
import dev.pagewright.engine.internal.tool.host.Engine;
import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.internal.ServletProvider;
import dev.pagewright.server.internal.mcp.Dispatcher;
import dev.pagewright.server.internal.mcp.Sender;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Routes requests, after checking where they come from and who sends them. */
final class HttpHandler implements ServletProvider.Handler {
  /** Clients disconnect at 16 MiB. */
  private static final Channel CHANNEL = new Channel(15L << 20, true, true);

  private final Settings settings;
  private final ServerThreads threads;
  private final boolean onRequestThreads;
  private final @Nullable String publicUrl;
  private final ActiveWork active = new ActiveWork();
  private final UnsentBytes unsentBytes;
  private final HostOriginPolicy hostOriginPolicy;
  private final Authorizer authorizer;
  private final Downloads downloads;
  private final StreamableEndpoint streamable;
  private final SseEndpoint sse;

  private HttpHandler(
      Engine engine,
      Settings settings,
      ToolRegistry tools,
      Authorizer authorizer,
      boolean onRequestThreads) {
    if (Secret.of(settings).isGuessable()) {
      Log.warning("PAGEWRIGHT_SECRET is short enough to guess. Use at least 32 random characters.");
    }
    this.settings = settings;
    this.authorizer = authorizer;
    this.onRequestThreads = onRequestThreads;
    threads = engine.threads();
    publicUrl = HttpOptions.publicUrl(settings);
    unsentBytes = new UnsentBytes(Runtime.getRuntime().maxMemory() / 4, threads);
    hostOriginPolicy = new HostOriginPolicy(settings);
    ExportLinks links = new ExportLinks(settings);
    downloads = new Downloads(engine.exports(), tools, links, authorizer);
    Dispatcher dispatcher = new Dispatcher(engine, tools);
    CallLimiter limiter = new CallLimiter(settings, active);
    Function<AuthenticatedRequest, Sender> senders =
        admitted ->
            new Sender(
                admitted.caller(), links.below(admitted.baseUrl()), limiter.schedulerFor(admitted));
    RequestBodyReader bodies = new RequestBodyReader(settings, authorizer, threads);
    streamable = new StreamableEndpoint(dispatcher, senders, bodies, threads);
    sse = new SseEndpoint(dispatcher, senders, bodies, active, unsentBytes, threads);
    engine.sweepInBackground();
  }

  /**
   * Returns a handler that checks tokens itself, or refuses a setup that is not safe.
   *
   * @param loopbackUrl the server's URL if it is known to listen on loopback only
   */
  static HttpHandler withBearerTokens(
      Engine engine, Settings settings, @Nullable String loopbackUrl) {
    ToolRegistry tools = engine.toolsFor(CHANNEL);
    Authorizer bearer = new BearerAuthorizer(engine.spec().name(), tools, settings, loopbackUrl);
    return new HttpHandler(engine, settings, tools, bearer, false);
  }

  /** Returns a handler that asks the container who calls, and runs calls on its threads. */
  static HttpHandler behindSignIn(
      Engine engine, Settings settings, Function<HttpServletRequest, @Nullable Caller> callers) {
    ToolRegistry tools = engine.toolsFor(CHANNEL);
    return new HttpHandler(
        engine, settings, tools, new ContainerAuthorizer(callers, tools, settings), true);
  }

  @Override
  public void handle(HttpServletRequest request, HttpServletResponse response) throws IOException {
    Exchange exchange =
        onRequestThreads
            ? new BlockingExchange(request, response, active, threads)
            : new AsyncExchange(request, response, active, unsentBytes, threads);
    // Under a mapping such as /tools/*, the routes lie below the servlet's own path.
    String below = request.getPathInfo();
    String path = below != null ? below : request.getServletPath();
    response.setHeader("Cache-Control", "no-store");
    response.setHeader("X-Content-Type-Options", "nosniff");
    try {
      if (active.isDraining()) {
        throw new HttpStatusException(503, "The server is shutting down.")
            .with("Connection", "close");
      }
      // Probes address a replica by whatever name the platform gave it.
      if (path.equals("/health")) {
        HttpStatusException.requireMethod(request, "GET", "HEAD");
        sendJson(response, Map.of("status", "ok"));
      } else if (hostOriginPolicy.admits(request, response)) {
        String own =
            originOf(request)
                + request.getContextPath()
                + (below == null ? "" : request.getServletPath());
        route(path, publicUrl != null ? publicUrl : own, exchange);
      }
    } catch (HttpStatusException refusal) {
      if (request.getMethod().equals("POST")) {
        // The body is unread, so the container may close the connection. A client must not reuse
        // it.
        refusal.with("Connection", "close");
      }
      refusal.describe(response);
      sendJson(response, refusal.body(null, request.getHeader(HeaderRules.VERSION)));
    } finally {
      exchange.leave();
    }
  }

  /** Not from the Host header, which stays as it is when a container applies forwarded headers. */
  private static String originOf(HttpServletRequest request) {
    String scheme = request.getScheme();
    String host = request.getServerName();
    int port = request.getServerPort();
    return scheme
        + "://"
        + (host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host)
        + (port == (scheme.equals("https") ? 443 : 80) ? "" : ":" + port);
  }

  private void route(String path, String baseUrl, Exchange exchange) throws IOException {
    if (path.equals("/mcp")) {
      streamable.handle(authorizer.admit(exchange, baseUrl, "/mcp"));
    } else if (path.equals(SseEndpoint.PATH)) {
      sse.open(authorizer.admit(exchange, baseUrl, ""));
    } else if (path.startsWith(SseEndpoint.PATH + "/")) {
      sse.post(
          path.substring(SseEndpoint.PATH.length() + 1), authorizer.admit(exchange, baseUrl, ""));
    } else if (path.startsWith(ExportLinks.PATH)) {
      downloads.handle(path.substring(ExportLinks.PATH.length()), baseUrl, exchange);
    } else if (path.startsWith(ProtectedResource.METADATA_PATH)) {
      HttpStatusException.requireMethod(exchange.request(), "GET", "HEAD");
      Map<String, Object> metadata =
          authorizer.metadata(baseUrl, path.endsWith("/mcp") ? "/mcp" : "");
      if (metadata == null) {
        throw new HttpStatusException(404, "This server does not use OAuth.");
      }
      sendJson(exchange.response(), metadata);
    } else {
      throw new HttpStatusException(404, "Not found. MCP is served at " + baseUrl + "/mcp.");
    }
  }

  private static void sendJson(HttpServletResponse response, Object tree) throws IOException {
    Utf8Buffer json = Json.encode(tree);
    response.setContentType("application/json");
    response.setContentLength(json.size());
    json.writeTo(response.getOutputStream());
  }

  @Override
  public void drain() {
    Duration patience =
        Collections.max(
            List.of(settings.get(ToolOptions.TIMEOUT), settings.get(ToolOptions.SCAN_TIMEOUT)));
    if (!active.drain(patience)) {
      Log.warning("Stopping with requests still under way.");
    }
    sse.closeAll();
  }
}
