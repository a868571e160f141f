package dev.pagewright.server.internal.auth;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JOSEObjectType;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.BadJWSException;
import com.nimbusds.jose.proc.DefaultJOSEObjectTypeVerifier;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jwt.JWT;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.JWTParser;
import com.nimbusds.jwt.proc.BadJWTException;
import com.nimbusds.jwt.proc.DefaultJWTClaimsVerifier;
import com.nimbusds.jwt.proc.DefaultJWTProcessor;
import com.nimbusds.jwt.proc.ExpiredJWTException;
import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.runtime.Caller;
import java.io.IOException;
import java.net.URI;
import java.text.ParseException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** OAuth access tokens in JWT form, checked for signature, issuer, audience and expiry. */
final class AccessTokens implements Authenticator {
  private static final int CLOCK_SKEW_SECONDS = 5;

  /** RFC 9068 asks for at+jwt, but many issuers write JWT or no type. */
  private static final DefaultJOSEObjectTypeVerifier<SecurityContext> TYPES =
      new DefaultJOSEObjectTypeVerifier<>(
          new JOSEObjectType("at+jwt"),
          new JOSEObjectType("application/at+jwt"),
          JOSEObjectType.JWT,
          null);

  private final DefaultJWTProcessor<SecurityContext> processor = new DefaultJWTProcessor<>();
  private final Set<JWSAlgorithm> algorithms = new HashSet<>(JWSAlgorithm.Family.RSA);
  private final String issuer;
  private final List<String> audiences;
  private final Scopes scopes;

  private AccessTokens(String issuer, IssuerKeys keys, List<String> audiences, Scopes scopes) {
    this.issuer = issuer;
    this.audiences = audiences;
    this.scopes = scopes;
    algorithms.addAll(JWSAlgorithm.Family.EC);
    processor.setJWSKeySelector(new JWSVerificationKeySelector<>(algorithms, keys));
    processor.setJWSTypeVerifier(TYPES);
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

  static Authenticator create(Settings settings, List<String> audiences, InstantSource keyClock) {
    URI issuer = settings.get(AuthOptions.OAUTH_ISSUER);
    IssuerKeys keys = IssuerKeys.of(issuer, settings.find(AuthOptions.OAUTH_JWKS_URL), keyClock);
    return new AccessTokens(issuer.toString(), keys, audiences, new Scopes(settings));
  }

  @Override
  public Caller authenticate(String token) throws InvalidTokenException, IOException {
    JWT jwt;
    JWTClaimsSet claims;
    try {
      jwt = JWTParser.parse(token);
      claims = jwt.getJWTClaimsSet();
    } catch (ParseException | RuntimeException e) {
      // The parser's message may show some of the token, which may be good elsewhere.
      throw new InvalidTokenException("form", "it is no JWT, and opaque tokens are not supported");
    }
    if (!(jwt.getHeader() instanceof JWSHeader header)
        || !algorithms.contains(header.getAlgorithm())) {
      throw new InvalidTokenException(
          "algorithm",
          has("alg", jwt.getHeader().getAlgorithm()) + ", and must be signed with RSA or ECDSA");
    }
    if (claims.getSubject() == null || claims.getExpirationTime() == null) {
      throw new InvalidTokenException(
          "claims", "it has no " + (claims.getSubject() == null ? "sub" : "exp"));
    }
    try {
      processor.process(jwt, null);
    } catch (KeySourceException e) {
      throw new IOException(e);
    } catch (BadJOSEException | JOSEException e) {
      throw explain(e, header, claims);
    }
    Map<String, Object> json = claims.toJSONObject();
    return new Caller(issuer, claims.getSubject(), scopes.grantedBy(json), json);
  }

  /**
   * Says what Nimbus does not: the value that it refused, and the one that it wanted. Issuer and
   * audience come first, since a token that is meant for elsewhere often has another key too.
   */
  private InvalidTokenException explain(Exception refusal, JWSHeader header, JWTClaimsSet claims) {
    if (!issuer.equals(claims.getIssuer())) {
      return new InvalidTokenException(
          "issuer", has("iss", claims.getClaim("iss")) + ", and --oauth-issuer is " + issuer);
    }
    List<String> named = claims.getAudience();
    if (Collections.disjoint(new HashSet<>(audiences), named)) {
      return new InvalidTokenException(
          "audience",
          has("aud", named.isEmpty() ? null : String.join(" ", named))
              + ", and must name "
              + audiences.get(0)
              + " (--oauth-audience)");
    }
    if (!TYPES.getAllowedTypes().contains(header.getType())) {
      return new InvalidTokenException(
          "type", has("typ", header.getType()) + ", and an access token has at+jwt, JWT or none");
    }
    if (refusal instanceof ExpiredJWTException) {
      return untimely("expiry", "it expired at " + claims.getExpirationTime().toInstant());
    }
    if (refusal instanceof BadJWTException && claims.getNotBeforeTime() != null) {
      return untimely("start", "it is not valid before " + claims.getNotBeforeTime().toInstant());
    }
    String key = has("kid", header.getKeyID()) + " for " + header.getAlgorithm();
    return refusal instanceof BadJWSException
        ? new InvalidTokenException("signature", key + ", and the issuer's key did not sign it")
        : new InvalidTokenException("key", key + ", and the issuer publishes no such key");
  }

  private static InvalidTokenException untimely(String check, String reason) {
    return new InvalidTokenException(check, reason + ", and this clock says " + Instant.now());
  }

  private static String has(String name, @Nullable Object value) {
    return value == null
        ? "it has no " + name
        : "it has " + name + " " + Log.quote(value.toString());
  }
}
