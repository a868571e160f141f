package dev.pagewright.server.internal.auth;

import dev.pagewright.engine.internal.common.config.Option;
import dev.pagewright.engine.internal.common.config.Syntax;
import java.net.URI;
import java.util.List;

/** Which bearer tokens are accepted. */
public final class AuthOptions {
  public static final Option<URI> OAUTH_ISSUER =
      Option.of("oauth-issuer", Syntax.URL, null, "Accept this issuer's OAuth access tokens.");
  public static final Option<String> OAUTH_AUDIENCE =
      Option.of(
          "oauth-audience",
          Syntax.TEXT,
          null,
          "The audience that tokens must name. By default the URL of /mcp.");
  public static final Option<URI> OAUTH_JWKS_URL =
      Option.of(
          "oauth-jwks-url", Syntax.URL, null, "The issuer's keys. By default from its metadata.");
  public static final Option<List<String>> OAUTH_SCOPES =
      Option.of(
          "oauth-scopes",
          Syntax.SCOPES,
          "",
          "A scope that clients are told to ask the issuer for. By default those of the tools.");
  public static final Option<Boolean> OAUTH_ROLES =
      Option.of(
          "oauth-roles", Syntax.SWITCH, "false", "Count a token's roles claim among its scopes.");
  public static final Option<String> TOKEN = Option.secret("token");

  public static final List<Option<?>> ALL =
      List.of(OAUTH_ISSUER, OAUTH_AUDIENCE, OAUTH_JWKS_URL, OAUTH_SCOPES, OAUTH_ROLES, TOKEN);

  private AuthOptions() {}
}
