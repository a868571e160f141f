package dev.pagewright.server.internal.http;

import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.server.internal.auth.Loopback;
import jakarta.servlet.http.HttpServletRequest;
import java.net.URI;
import java.util.Collections;
import java.util.regex.Pattern;

/** Tells that a request to a loopback port was passed on, and so may come from anywhere. */
final class Proxies {
  /** The standard's headers, and those of common proxies, tunnels and content delivery networks. */
  private static final Pattern HEADER =
      Pattern.compile(
          "(?i).*forwarded.*|via|cdn-loop|cf-ray|(x-original|x-envoy|tailscale)-.*"
              + "|.*(real|client|connecting|originating|remote|user)-?(ip|addr).*");

  private Proxies() {}

  static boolean passedOn(HttpServletRequest request, Settings settings) {
    URI publicUrl = settings.find(HttpOptions.PUBLIC_URL);
    String host = request.getServerName();
    return (publicUrl != null
            && host.equalsIgnoreCase(publicUrl.getHost())
            && !Loopback.isName(host))
        || Collections.list(request.getHeaderNames()).stream().anyMatch(HEADER.asMatchPredicate());
  }
}
