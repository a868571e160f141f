package dev.pagewright.server.internal.http;

import dev.pagewright.server.internal.mcp.Message;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides who sent a request. It refuses one with an {@link HttpStatusException}. */
interface Authorizer {
  AuthenticatedRequest admit(Exchange exchange, String baseUrl, String resource);

  /** Refuses requests for which the caller could get more scopes. Otherwise each tool refuses. */
  void requireScopes(AuthenticatedRequest admitted, List<Message.Request> requests);

  /** Returns the protected-resource metadata of RFC 9728, or null without OAuth. */
  default @Nullable Map<String, Object> metadata(String baseUrl, String resource) {
    return null;
  }
}
