package dev.pagewright.server.internal.auth;

import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKMatcher;
import com.nimbusds.jose.jwk.JWKSelector;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.source.JWKSetBasedJWKSource;
import com.nimbusds.jose.jwk.source.JWKSetCacheRefreshEvaluator;
import com.nimbusds.jose.jwk.source.JWKSetSource;
import com.nimbusds.jose.jwk.source.JWKSetSourceWithHealthStatusReporting;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.jwk.source.RateLimitReachedException;
import com.nimbusds.jose.jwk.source.RetryingJWKSetSource;
import com.nimbusds.jose.jwk.source.URLBasedJWKSetSource;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.jose.util.ResourceRetriever;
import com.nimbusds.jose.util.health.HealthReport;
import com.nimbusds.jose.util.health.HealthStatus;
import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.runtime.internal.SetupException;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;

/** An issuer's public keys: found through its metadata, kept fresh, and kept through an outage. */
final class IssuerKeys implements JWKSource<SecurityContext> {
  private static final ResourceRetriever HTTP = new DefaultResourceRetriever(5_000, 5_000, 1 << 20);

  private static final Duration FRESH = Duration.ofMinutes(5);

  /** Outlasts two attempts that time out, so that whoever waits for them gets the last keys. */
  private static final Duration WAIT = Duration.ofSeconds(25);

  /** Not for ever, since a key may have been withdrawn meanwhile. */
  private static final Duration OUTAGE = Duration.ofHours(6);

  private final URL url;
  private final InstantSource clock;
  private final JWKSetSource<SecurityContext> sets;

  // Nimbus fetches on one thread at a time.
  private volatile boolean unreachable;
  private volatile Instant usableUntil = Instant.MIN;

  private IssuerKeys(URL url, InstantSource clock) {
    this.url = url;
    this.clock = clock;
    // The builder would report health from above its outage tolerance, where an outage is unseen.
    JWKSetSource<SecurityContext> fetches =
        new JWKSetSourceWithHealthStatusReporting<>(
            new RetryingJWKSetSource<>(new URLBasedJWKSetSource<>(url, HTTP), null), this::fetched);
    JWKSource<SecurityContext> built =
        JWKSourceBuilder.create(fetches)
            .cache(FRESH.toMillis(), WAIT.toMillis())
            .refreshAheadCache(false)
            .outageTolerant(OUTAGE.toMillis())
            .build();
    this.sets = ((JWKSetBasedJWKSource<SecurityContext>) built).getJWKSetSource();
  }

  /** Finds the keys and fetches them, to have some if an outage comes before the first caller. */
  static IssuerKeys of(URI issuer, @Nullable URI jwksUrl, InstantSource clock) {
    URI url = requireTls(jwksUrl != null ? jwksUrl : discover(requireTls(issuer)));
    IssuerKeys keys;
    try {
      keys = new IssuerKeys(url.toURL(), clock);
    } catch (MalformedURLException e) {
      throw new SetupException("The issuer's keys are at " + url + ", which is no URL.", e);
    }
    try {
      keys.get(new JWKSelector(new JWKMatcher.Builder().build()), null);
    } catch (KeySourceException e) {
      Log.debug("Starting without the issuer's keys", e);
    }
    return keys;
  }

  /** Returns the keys that match, and throws if there is no telling whether the issuer has one. */
  @Override
  public List<JWK> get(JWKSelector selector, @Nullable SecurityContext context)
      throws KeySourceException {
    long now = clock.millis();
    JWKSet known = sets.getJWKSet(JWKSetCacheRefreshEvaluator.noRefresh(), now, context);
    List<JWK> keys = selector.select(known);
    if (keys.isEmpty()) {
      keys = selector.select(newerThan(known, now));
    }
    if (keys.isEmpty() && unreachable) {
      throw new KeySourceException("The key may be newer than the last fetch");
    }
    return keys;
  }

  private JWKSet newerThan(JWKSet known, long now) throws KeySourceException {
    try {
      return sets.getJWKSet(JWKSetCacheRefreshEvaluator.referenceComparison(known), now, null);
    } catch (RateLimitReachedException askedAMomentAgo) {
      return known;
    }
  }

  /** Logs one line when an outage begins, and one when it ends. */
  private void fetched(HealthReport<?, ?> report) {
    boolean failed = report.getHealthStatus() != HealthStatus.HEALTHY;
    Instant now = clock.instant();
    if (!failed) {
      usableUntil = now.plus(OUTAGE).truncatedTo(ChronoUnit.SECONDS);
    }
    if (failed && !unreachable) {
      Log.warning(
          "The issuer's keys can't be fetched from "
              + url
              + ": "
              + Log.quote(String.valueOf(report.getException().getCause()))
              + (now.isBefore(usableUntil)
                  ? ". The last keys serve until about " + usableUntil + "; then tokens get 503."
                  : ". Tokens get 503 meanwhile."));
    } else if (!failed && unreachable) {
      Log.info("The issuer's keys were fetched again.");
    }
    unreachable = failed;
  }

  private static URI requireTls(URI url) {
    if (!"https".equals(url.getScheme()) && !Loopback.isName(String.valueOf(url.getHost()))) {
      throw new SetupException(
          url + " must use https, or anyone on the way could swap the issuer's keys.");
    }
    return url;
  }

  /** Reads the issuer's metadata from the places that RFC 8414 and OpenID Connect give it. */
  private static URI discover(URI issuer) {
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
}
