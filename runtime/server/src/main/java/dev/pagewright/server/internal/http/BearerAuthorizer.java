package dev.pagewright.server.internal.http;

import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.tool.call.ToolRegistry;
import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.internal.SetupException;
import dev.pagewright.server.internal.auth.AuthOptions;
import dev.pagewright.server.internal.auth.Authenticator;
import dev.pagewright.server.internal.auth.InvalidTokenException;
import dev.pagewright.server.internal.auth.Scopes;
import dev.pagewright.server.internal.mcp.Message;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Takes the caller from a bearer token that the server checks itself. */
final class BearerAuthorizer implements Authorizer {
  private final @Nullable Authenticator authenticator;
  private final @Nullable ProtectedResource oauth;
  private final Challenges challenges;
  private final Settings settings;

  /** Refuses a setup that is not safe. Takes the server's URL if it listens on loopback only. */
  BearerAuthorizer(
      String serverName, ToolRegistry tools, Settings settings, @Nullable String loopbackUrl) {
    String publicUrl = HttpOptions.publicUrl(settings);
    this.authenticator = Authenticator.of(settings, publicUrl != null ? publicUrl : loopbackUrl);
    this.challenges = new Challenges(tools, settings);
    this.settings = settings;
    URI issuer = settings.find(AuthOptions.OAUTH_ISSUER);
    Scopes scopes = new Scopes(settings);
    Set<String> scopesToAskFor = scopes.atSignIn(tools.scopes());
    this.oauth =
        issuer == null
            ? null
            : new ProtectedResource(serverName, issuer.toString(), scopesToAskFor);
    if (authenticator == null && loopbackUrl == null && !settings.get(HttpOptions.NO_AUTH)) {
      throw new SetupException(
          "Refusing to serve beyond loopback without authentication. Set PAGEWRIGHT_TOKEN or --oauth-issuer, or give --no-auth.");
    }
    if (!tools.scopes().isEmpty() && issuer == null) {
      throw new SetupException(
          "Some tools need the scopes "
              + tools.scopes()
              + ", which over HTTP only OAuth can grant. Give --oauth-issuer.");
    }
    Set<String> unlisted = scopes.unlisted(tools.scopes());
    if (!scopesToAskFor.containsAll(unlisted)) {
      Log.warning(
          "--oauth-scopes lacks "
              + unlisted
              + ", so a client that asks only for what it is told won't see the tools that need them.");
    }
  }

  @Override
  public AuthenticatedRequest admit(Exchange exchange, String baseUrl, String resource) {
    if (authenticator == null) {
      if (!settings.get(HttpOptions.NO_AUTH) && Proxies.passedOn(exchange.request(), settings)) {
        throw new HttpStatusException(
            403,
            "This request came through a proxy, and without authentication the server answers only its own machine. Set PAGEWRIGHT_TOKEN or --oauth-issuer, or give --no-auth.");
      }
      return new AuthenticatedRequest(exchange, null, baseUrl, resource);
    }
    String token = Challenges.bearerToken(exchange.request());
    if (token == null) {
      throw challenges.noToken(metadataUrl(baseUrl, resource));
    }
    try {
      Caller caller = authenticator.authenticate(token);
      return new AuthenticatedRequest(exchange, caller, baseUrl, resource);
    } catch (IOException e) {
      throw new HttpStatusException(
              503, "The token can't be checked now, since the issuer's keys can't be fetched.")
          .with("Retry-After", "30");
    } catch (InvalidTokenException e) {
      throw challenges.invalidToken(e, metadataUrl(baseUrl, resource));
    }
  }

  @Override
  public void requireScopes(AuthenticatedRequest admitted, List<Message.Request> requests) {
    challenges.requireScopes(
        admitted.caller(), requests, metadataUrl(admitted.baseUrl(), admitted.resource()));
  }

  private @Nullable String metadataUrl(String baseUrl, String resource) {
    return oauth == null ? null : baseUrl + ProtectedResource.METADATA_PATH + resource;
  }

  @Override
  public @Nullable Map<String, Object> metadata(String baseUrl, String resource) {
    return oauth == null ? null : oauth.metadata(baseUrl + resource);
  }
}
