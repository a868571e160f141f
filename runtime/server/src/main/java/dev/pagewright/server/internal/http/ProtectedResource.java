package dev.pagewright.server.internal.http;

import dev.pagewright.engine.internal.common.json.Json;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What leads a client to its token, by RFC 9728.
 *
 * @param scopes those that a client should ask the issuer for
 */
public record ProtectedResource(String name, String issuer, Set<String> scopes) {
  public static final String METADATA_PATH = "/.well-known/oauth-protected-resource";

  /** Returns the metadata of the resource, for a client that reaches it at this URL. */
  public Map<String, Object> metadata(String url) {
    return Json.object(
        "resource",
        url,
        "authorization_servers",
        List.of(issuer),
        "scopes_supported",
        scopes.isEmpty() ? null : scopes,
        "bearer_methods_supported",
        List.of("header"),
        "resource_name",
        name);
  }
}
