package dev.pagewright.runtime.auth;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.jwk.source.RateLimitReachedException;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.DefaultJOSEObjectTypeVerifier;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.jose.util.ResourceRetriever;
import com.nimbusds.jose.util.health.HealthStatus;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.proc.DefaultJWTClaimsVerifier;
import com.nimbusds.jwt.proc.DefaultJWTProcessor;
import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.config.SetupException;
import dev.pagewright.runtime.json.Json;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.text.ParseException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** OAuth access tokens in JWT form, checked for signature, issuer, audience and expiry. */
final class AccessTokens implements Authenticator {
  private static final int CLOCK_SKEW_SECONDS = 5;
  private static final ResourceRetriever HTTP = new DefaultResourceRetriever(5_000, 5_000, 1 << 20);

  private final DefaultJWTProcessor<SecurityContext> processor = new DefaultJWTProcessor<>();

  private volatile boolean lastFetchFailed;

  private AccessTokens(String issuer, URL jwksUrl, List<String> audiences) {
    JWKSource<SecurityContext> keys =
        JWKSourceBuilder.create(jwksUrl, HTTP)
            .refreshAheadCache(false)
            .retrying(true)
            .healthReporting(
                report -> lastFetchFailed = report.getHealthStatus() != HealthStatus.HEALTHY)
            .build();
    Set<JWSAlgorithm> asymmetric = new HashSet<>(JWSAlgorithm.Family.RSA);
    asymmetric.addAll(JWSAlgorithm.Family.EC);
    processor.setJWSKeySelector(new JWSVerificationKeySelector<>(asymmetric, keys));
    // RFC 9068 asks for at+jwt, but many issuers write JWT or no type.
    processor.setJWSTypeVerifier(
        new DefaultJOSEObjectTypeVerifier<>(
            new JOSEObjectType("at+jwt"),
            new JOSEObjectType("application/at+jwt"),
            JOSEObjectType.JWT,
            null));
    // Nimbus asks these sets whether they hold null, which Set.of does not allow.
    DefaultJWTClaimsVerifier<SecurityContext> claims =
        new DefaultJWTClaimsVerifier<>(
            new HashSet<>(audiences),
            new JWTClaimsSet.Builder().issuer(issuer).build(),
            new HashSet<>(List.of("sub", "exp")),
            null);
    claims.setMaxClockSkew(CLOCK_SKEW_SECONDS);
    processor.setJWTClaimsSetVerifier(claims);
  }

  static Authenticator create(URI issuer, @Nullable URI jwksUrl, List<String> audiences) {
    URI keys = requireTls(jwksUrl != null ? jwksUrl : discoverKeys(requireTls(issuer)));
    try {
      return new AccessTokens(issuer.toString(), keys.toURL(), audiences);
    } catch (MalformedURLException e) {
      throw new SetupException("The issuer's keys are at " + keys + ", which is no URL.", e);
    }
  }

  private static URI requireTls(URI url) {
    if (!"https".equals(url.getScheme()) && !Loopback.isName(String.valueOf(url.getHost()))) {
      throw new SetupException(
          url + " must use https, or anyone on the way could swap the issuer's keys.");
    }
    return url;
  }

  /** Reads the issuer's metadata from the places that RFC 8414 and OpenID Connect give it. */
  private static URI discoverKeys(URI issuer) {
    String path = issuer.getRawPath().replaceAll("/$", "");
    List<String> failures = new ArrayList<>();
    for (String place :
        List.of(
            "/.well-known/oauth-authorization-server" + path,
            path + "/.well-known/openid-configuration")) {
      URI url = issuer.resolve(place);
      try {
        Map<String, Object> metadata =
            Json.asObject(Json.read(HTTP.retrieveResource(url.toURL()).getContent()));
        if (metadata != null
            && issuer.toString().equals(metadata.get("issuer"))
            && metadata.get("jwks_uri") instanceof String keys) {
          return URI.create(keys);
        }
        failures.add(url + " has no jwks_uri for exactly this issuer");
      } catch (IOException | JacksonException e) {
        failures.add(url + " could not be read (" + e.getClass().getSimpleName() + ")");
      }
    }
    throw new SetupException(
        "The keys of "
            + issuer
            + " were not found: "
            + String.join("; ", failures)
            + ". Check --oauth-issuer, or give --oauth-jwks-url.");
  }

  @Override
  public @Nullable Caller authenticate(String token) throws IOException {
    try {
      JWTClaimsSet claims = processor.process(token, null);
      boolean complete = claims.getSubject() != null && claims.getExpirationTime() != null;
      return complete
          ? new Caller(
              claims.getIssuer(), claims.getSubject(), scopesOf(claims), claims.toJSONObject())
          : null;
    } catch (RateLimitReachedException e) {
      if (lastFetchFailed) {
        throw new IOException("The last attempt failed, and it is too soon for another", e);
      }
      // The keys were fetched a moment ago, and the token's is not among them.
      return null;
    } catch (KeySourceException e) {
      throw new IOException(e);
    } catch (ParseException | BadJOSEException | JOSEException e) {
      return null;
    }
  }

  /** RFC 9068 has the claim {@code scope}; Entra ID and Okta have {@code scp}. */
  private static Set<String> scopesOf(JWTClaimsSet claims) {
    Object claim = claims.getClaim(claims.getClaim("scope") != null ? "scope" : "scp");
    Stream<?> scopes =
        claim instanceof List<?> list
            ? list.stream()
            : claim instanceof String text ? Stream.of(text.split(" ", -1)) : Stream.empty();
    return scopes
        .map(String::valueOf)
        .filter(scope -> !scope.isEmpty())
        .collect(Collectors.toSet());
  }
}
