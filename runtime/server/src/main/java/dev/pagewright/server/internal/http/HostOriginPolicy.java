package dev.pagewright.server.internal.http;

import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.server.internal.auth.Loopback;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/** Keeps web pages out, by {@code Origin}, and DNS rebinding, by {@code Host}. */
final class HostOriginPolicy {
  private static final String ANY = "*";

  private final Set<String> hosts = new HashSet<>();
  private final Set<String> origins = new HashSet<>();

  HostOriginPolicy(Settings settings) {
    settings.get(HttpOptions.ALLOWED_HOST).forEach(host -> hosts.add(hostOf(host)));
    settings
        .get(HttpOptions.ALLOWED_ORIGIN)
        .forEach(origin -> origins.add(lower(origin).replaceAll("/$", "")));
    InetSocketAddress bound = settings.find(HttpOptions.HTTP);
    if (bound != null) {
      hosts.add(lower(bound.getHostString()));
    }
    URI publicUrl = settings.find(HttpOptions.PUBLIC_URL);
    if (publicUrl != null) {
      hosts.add(lower(publicUrl.getHost()));
      origins.add(lower(publicUrl.getScheme() + "://" + publicUrl.getRawAuthority()));
    }
  }

  /** Returns whether the request goes on to its route; a CORS preflight is answered here. */
  boolean admits(HttpServletRequest request, HttpServletResponse response) {
    String authority = authority(request);
    String host = hostOf(authority);
    if (!Loopback.isName(host) && !host.equals(request.getLocalAddr()) && !allows(hosts, host)) {
      throw new HttpStatusException(
          403,
          "This server does not answer to that host name. See --public-url and --allowed-host.");
    }
    String origin = request.getHeader("Origin");
    if (origin == null) {
      return true;
    }
    // With every host allowed, a rebound page would pass for one of this server's own.
    boolean own =
        !hosts.contains(ANY) && origin.equalsIgnoreCase(request.getScheme() + "://" + authority);
    if (!own && !allows(origins, lower(origin))) {
      throw new HttpStatusException(
          403, "Pages from that origin may not call this server. See --allowed-origin.");
    }
    response.setHeader("Access-Control-Allow-Origin", origin);
    response.setHeader(
        "Access-Control-Expose-Headers",
        "WWW-Authenticate, Content-Disposition, Content-Range, " + AppsSession.HEADER);
    if (!request.getMethod().equals("OPTIONS")) {
      return true;
    }
    response.setHeader("Access-Control-Allow-Methods", "GET, POST");
    response.setHeader(
        "Access-Control-Allow-Headers",
        "Authorization, Content-Type, Range, MCP-Protocol-Version, Mcp-Method, Mcp-Name, "
            + AppsSession.HEADER);
    response.setStatus(204);
    return false;
  }

  /** Returns the host and port that the client addressed. */
  private static String authority(HttpServletRequest request) {
    String header = request.getHeader("Host");
    return header != null ? header : request.getServerName() + ":" + request.getServerPort();
  }

  private static boolean allows(Set<String> allowed, String value) {
    return allowed.contains(value) || allowed.contains(ANY);
  }

  private static String hostOf(String authority) {
    int colon = authority.lastIndexOf(':');
    return lower(colon > authority.lastIndexOf(']') ? authority.substring(0, colon) : authority);
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
