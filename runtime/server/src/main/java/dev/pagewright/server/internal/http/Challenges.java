package dev.pagewright.server.internal.http;

import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.tool.call.Descriptor;
import dev.pagewright.engine.internal.tool.call.ToolRegistry;
import dev.pagewright.runtime.Caller;
import dev.pagewright.server.internal.auth.InvalidTokenException;
import dev.pagewright.server.internal.auth.RefusalLog;
import dev.pagewright.server.internal.auth.Scopes;
import dev.pagewright.server.internal.mcp.Message;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The refusals that tell a client which token to get, as the MCP authorization spec has them. */
final class Challenges {
  private static final String BEARER = "Bearer ";

  private final ToolRegistry tools;
  private final Scopes scopes;
  private final RefusalLog refusals = new RefusalLog(System::nanoTime);

  Challenges(ToolRegistry tools, Settings settings) {
    this.tools = tools;
    this.scopes = new Scopes(settings);
  }

  static @Nullable String bearerToken(HttpServletRequest request) {
    String header = request.getHeader("Authorization");
    return header != null && header.regionMatches(true, 0, BEARER, 0, BEARER.length())
        ? header.substring(BEARER.length()).strip()
        : null;
  }

  HttpStatusException noToken(@Nullable String metadataUrl) {
    return challenge(
        401,
        "Send a bearer token in the Authorization header.",
        null,
        scopes.atSignIn(tools.scopes()),
        metadataUrl);
  }

  HttpStatusException invalidToken(InvalidTokenException reason, @Nullable String metadataUrl) {
    refusals.add(reason.check(), String.valueOf(reason.getMessage()));
    return challenge(
        401,
        "The token is not valid for this server, or has expired. The server's log says why.",
        "invalid_token",
        scopes.atSignIn(tools.scopes()),
        metadataUrl);
  }

  /** Throws one challenge for all the scopes that these requests need and the caller lacks. */
  void requireScopes(
      @Nullable Caller caller, List<Message.Request> requests, @Nullable String metadataUrl) {
    Set<String> needed = new TreeSet<>();
    for (Message.Request request : requests) {
      Descriptor tool = tools.find(request.toolName());
      if (tool != null && !tools.permits(tool, caller)) {
        needed.addAll(tool.scopes());
      }
    }
    if (!needed.isEmpty()) {
      String held = caller == null ? "" : String.join(" ", new TreeSet<>(caller.scopes()));
      refusals.add("scopes", "it has " + Log.quote(held) + ", and the call needs " + needed);
      throw challenge(
          403,
          "The token lacks a scope that this tool needs: " + String.join(" ", needed) + ".",
          "insufficient_scope",
          scopes.toGet(needed),
          metadataUrl);
    }
  }

  private static HttpStatusException challenge(
      int status,
      String message,
      @Nullable String error,
      Set<String> wanted,
      @Nullable String metadataUrl) {
    Map<String, Object> parameters =
        Json.object(
            "error",
            error,
            "scope",
            wanted.isEmpty() ? null : String.join(" ", wanted),
            "resource_metadata",
            metadataUrl,
            "realm",
            metadataUrl == null && status == 401 ? "mcp" : null);
    StringJoiner header = new StringJoiner(", ", BEARER, "");
    // A JSON string is also a quoted string of HTTP.
    parameters.forEach((name, value) -> header.add(name + "=" + Json.toText(value)));
    return new HttpStatusException(status, message).with("WWW-Authenticate", header.toString());
  }
}
