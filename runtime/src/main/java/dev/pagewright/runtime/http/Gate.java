package dev.pagewright.runtime.http;

import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.auth.Authenticator;
import dev.pagewright.runtime.call.Log;
import dev.pagewright.runtime.config.Option;
import dev.pagewright.runtime.json.Json;
import dev.pagewright.runtime.mcp.Message;
import dev.pagewright.runtime.tool.Tool;
import dev.pagewright.runtime.tool.Toolbox;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Authentication and scopes, with the challenges and metadata of the MCP authorization spec. */
final class Gate {
  static final String METADATA_PATH = "/.well-known/oauth-protected-resource";

  private static final String BEARER = "Bearer ";

  private final @Nullable Authenticator authenticator;
  private final Toolbox toolbox;
  private final @Nullable URI issuer;

  Gate(@Nullable Authenticator authenticator, Toolbox toolbox) {
    this.authenticator = authenticator;
    this.toolbox = toolbox;
    this.issuer = toolbox.spec().settings().find(Option.OAUTH_ISSUER);
  }

  /** Identifies the caller, or throws the challenge. */
  Visit admit(HttpServletRequest request, String baseUrl, String resource) {
    Visit anonymous = new Visit(request, null, baseUrl, resource);
    if (authenticator == null) {
      return anonymous;
    }
    String header = request.getHeader("Authorization");
    if (header == null || !header.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
      throw challenge(
          401,
          "Send a bearer token in the Authorization header.",
          anonymous,
          null,
          toolbox.scopes());
    }
    Caller caller;
    try {
      caller = authenticator.authenticate(header.substring(BEARER.length()).strip());
    } catch (IOException e) {
      throw new Rejection(
          503,
          "The token can't be checked now (incident "
              + Log.incident("fetching the issuer's keys", e)
              + ").");
    }
    if (caller == null) {
      throw challenge(
          401,
          "The token is not valid for this server, or has expired.",
          anonymous,
          "invalid_token",
          toolbox.scopes());
    }
    return new Visit(request, caller, baseUrl, resource);
  }

  /** Throws one challenge for all the scopes that these requests need and the caller lacks. */
  void requireScopes(Visit visit, List<Message.Request> requests) {
    Set<String> needed = new TreeSet<>();
    for (Message.Request request : requests) {
      String name = request.toolName();
      Tool tool = name == null ? null : toolbox.find(name);
      if (tool != null && !toolbox.permits(tool, visit.caller())) {
        needed.addAll(tool.card().scopes());
      }
    }
    if (!needed.isEmpty()) {
      throw challenge(
          403,
          "The token lacks a scope that this tool needs.",
          visit,
          "insufficient_scope",
          needed);
    }
  }

  private Rejection challenge(
      int status, String message, Visit visit, @Nullable String error, Set<String> scopes) {
    Map<String, Object> parameters =
        Json.object(
            "error", error,
            "scope", scopes.isEmpty() ? null : String.join(" ", scopes),
            "resource_metadata",
                issuer == null ? null : visit.baseUrl() + METADATA_PATH + visit.resource(),
            "realm", issuer == null ? "mcp" : null);
    StringJoiner header = new StringJoiner(", ", BEARER, "");
    // A JSON string is also a quoted string of HTTP.
    parameters.forEach((name, value) -> header.add(name + "=" + Json.toText(value)));
    return new Rejection(status, message).with("WWW-Authenticate", header.toString());
  }

  /** Returns the protected-resource metadata of RFC 9728. */
  Map<String, Object> metadata(String baseUrl, String resource) {
    if (issuer == null) {
      throw new Rejection(404, "This server does not use OAuth.");
    }
    Set<String> scopes = toolbox.scopes();
    return Json.object(
        "resource", baseUrl + resource,
        "authorization_servers", List.of(issuer.toString()),
        "scopes_supported", scopes.isEmpty() ? null : scopes,
        "bearer_methods_supported", List.of("header"),
        "resource_name", toolbox.spec().name());
  }
}
