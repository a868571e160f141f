package dev.pagewright.engine.internal.common.config;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** The server's one secret, from which each use derives a key of its own. */
public final class Secret {
  public static final Option<String> OPTION = Option.secret("secret");

  private static final int ADVISED_LENGTH = 32;

  private final byte[] material;
  private final boolean lasting;

  private Secret(byte[] material, boolean lasting) {
    this.material = material;
    this.lasting = lasting;
  }

  /** Returns {@code PAGEWRIGHT_SECRET}, or else a random secret that ends with this process. */
  public static Secret of(Settings settings) {
    String text = settings.find(OPTION);
    return text == null ? OfProcess.SECRET : new Secret(text.getBytes(UTF_8), true);
  }

  /** Returns whether another process can have the same secret. */
  public boolean isLasting() {
    return lasting;
  }

  public boolean isGuessable() {
    return material.length < ADVISED_LENGTH;
  }

  /** Returns the HMAC-SHA256 of a message that starts with its purpose. */
  public byte[] derive(String message) {
    try {
      Mac mac = Mac.getInstance("HmacSHA256");
      mac.init(new SecretKeySpec(material, "HmacSHA256"));
      return mac.doFinal(message.getBytes(UTF_8));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every Java platform has HMAC-SHA256", e);
    }
  }

  public static byte[] randomBytes(int length) {
    byte[] bytes = new byte[length];
    OfProcess.RANDOM.nextBytes(bytes);
    return bytes;
  }

  public static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every Java platform has SHA-256", e);
    }
  }

  private static final class OfProcess {
    static final SecureRandom RANDOM = new SecureRandom();
    static final Secret SECRET = new Secret(randomBytes(ADVISED_LENGTH), false);
  }
}
