package dev.pagewright.server.internal.http;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.runtime.Caller;
import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;

/**
 * A request that has been let in.
 *
 * @param caller null if authentication is off
 * @param resource the path, below the base URL, that an OAuth token is for
 */
record AuthenticatedRequest(
    Exchange exchange, @Nullable Caller caller, String baseUrl, String resource) {
  HttpServletRequest request() {
    return exchange.request();
  }

  /** Returns whose limits the request counts against: the caller's, or else its address's. */
  String account() {
    return caller != null ? Call.ownerOf(caller) : request().getRemoteAddr();
  }
}
