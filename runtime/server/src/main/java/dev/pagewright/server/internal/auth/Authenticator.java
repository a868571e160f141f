package dev.pagewright.server.internal.auth;

import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.internal.SetupException;
import java.io.IOException;
import java.net.URI;
import java.time.InstantSource;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Checks bearer tokens. */
public interface Authenticator {
  /**
   * Returns the holder of a token.
   *
   * @throws IOException if the issuer's keys can't be had, so that there is no telling
   */
  Caller authenticate(String token) throws InvalidTokenException, IOException;

  /**
   * Returns what the settings ask for, or null for no authentication.
   *
   * @param ownUrl the server's URL if that is fixed, from which the audience follows
   */
  static @Nullable Authenticator of(Settings settings, @Nullable String ownUrl) {
    String token = settings.find(AuthOptions.TOKEN);
    URI issuer = settings.find(AuthOptions.OAUTH_ISSUER);
    if (issuer == null) {
      if (settings.find(AuthOptions.OAUTH_AUDIENCE) != null
          || settings.find(AuthOptions.OAUTH_JWKS_URL) != null
          || !settings.get(AuthOptions.OAUTH_SCOPES).isEmpty()
          || settings.get(AuthOptions.OAUTH_ROLES)) {
        throw new SetupException(
            "--oauth-audience, --oauth-jwks-url, --oauth-scopes and --oauth-roles need --oauth-issuer.");
      }
      return token == null ? null : new StaticToken(token);
    }
    if (token != null) {
      throw new SetupException("Set PAGEWRIGHT_TOKEN or --oauth-issuer, not both.");
    }
    SetupException.requireLibrary("com.nimbusds.jwt.JWT", "OAuth", "com.nimbusds:nimbus-jose-jwt");
    return AccessTokens.create(settings, audiences(settings, ownUrl), InstantSource.system());
  }

  /** Returns whether any option for checking tokens is set. */
  static boolean isAskedFor(Settings settings) {
    return AuthOptions.ALL.stream()
        .filter(option -> !option.equals(AuthOptions.OAUTH_SCOPES))
        .anyMatch(option -> !Objects.equals(settings.find(option), Settings.DEFAULTS.find(option)));
  }

  /** The audience never comes from a request's Host header, which the caller chooses. */
  private static List<String> audiences(Settings settings, @Nullable String ownUrl) {
    String audience = settings.find(AuthOptions.OAUTH_AUDIENCE);
    if (audience != null) {
      return List.of(audience);
    }
    if (ownUrl == null) {
      throw new SetupException(
          "OAuth needs --public-url or --oauth-audience, to know which tokens are meant for this server.");
    }
    return List.of(ownUrl + "/mcp", ownUrl, ownUrl + "/");
  }
}
