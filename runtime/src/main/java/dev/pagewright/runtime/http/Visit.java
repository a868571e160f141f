package dev.pagewright.runtime.http;

import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.call.Call;
import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;

/**
 * A request that has been let in.
 *
 * @param caller null if authentication is off
 * @param resource the path, below the base URL, that an OAuth token is for
 */
record Visit(HttpServletRequest request, @Nullable Caller caller, String baseUrl, String resource) {
  /** Returns whose limits the request counts against: the caller's, or else its address's. */
  String account() {
    return caller != null ? Call.ownerOf(caller) : request.getRemoteAddr();
  }
}
