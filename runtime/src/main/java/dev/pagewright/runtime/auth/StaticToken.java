package dev.pagewright.runtime.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.config.Secret;
import java.security.MessageDigest;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One shared token. Everyone who has it is the same caller. */
final class StaticToken implements Authenticator {
  private static final Caller HOLDER = new Caller("pagewright", "token", Set.of());

  private final byte[] digest;

  StaticToken(String token) {
    digest = digestOf(token);
  }

  @Override
  public @Nullable Caller authenticate(String token) {
    // Digests of equal length are compared in constant time.
    return MessageDigest.isEqual(digest, digestOf(token)) ? HOLDER : null;
  }

  private static byte[] digestOf(String token) {
    return Secret.sha256().digest(token.getBytes(UTF_8));
  }
}
