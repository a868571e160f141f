package dev.pagewright.server.internal.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pagewright.engine.internal.common.config.Secret;
import dev.pagewright.runtime.Caller;
import java.security.MessageDigest;
import java.util.Set;

/** One shared token. Everyone who has it is the same caller. */
final class StaticToken implements Authenticator {
  private static final Caller HOLDER = new Caller("pagewright", "token", Set.of());

  private final byte[] digest;

  StaticToken(String token) {
    digest = digestOf(token);
  }

  @Override
  public Caller authenticate(String token) throws InvalidTokenException {
    // Digests of equal length are compared in constant time.
    if (!MessageDigest.isEqual(digest, digestOf(token))) {
      throw new InvalidTokenException("value", "it is not PAGEWRIGHT_TOKEN");
    }
    return HOLDER;
  }

  private static byte[] digestOf(String token) {
    return Secret.sha256().digest(token.getBytes(UTF_8));
  }
}
