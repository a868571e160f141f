package dev.pagewright.engine.internal.source.cursor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pagewright.engine.internal.common.config.Secret;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;
import java.util.NoSuchElementException;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * Seals and opens cursors. Formats 1 and 2, in unpadded URL-safe Base64:
 *
 * <pre>
 * version (1) | nonce (12) | AES-GCM of: filter hash (4), sort hash (2), position | tag (12)
 * </pre>
 *
 * <p>The tool and the caller are authenticated data, so for any other the cursor does not open. The
 * hashes are inside, so that an error can say which of them differs. The sizes keep a cursor over a
 * number key within 64 characters.
 */
public final class Cursors {
  private static final byte VERSION = 2;
  private static final int NONCE = 12;
  private static final int TAG = 12;
  private static final int FILTER_HASH = 4;
  private static final int SORT_HASH = 2;
  private static final String START_AGAIN = "start again without a cursor.";

  private final SecretKeySpec key;
  private final boolean lasting;

  /**
   * What a cursor is good for. Filters and sort are in their canonical text.
   *
   * @param now what {@code now()} stands for; null if the call does not have it
   */
  public record Scope(
      String tool, String owner, String filters, String sort, @Nullable Instant now) {}

  public Cursors(Secret secret) {
    this.key = new SecretKeySpec(secret.derive("pagewright cursor 1"), "AES");
    this.lasting = secret.isLasting();
  }

  public String seal(Position position, Scope scope) {
    byte[] encoded = PositionCodec.encode(position);
    ByteBuffer plain = ByteBuffer.allocate(FILTER_HASH + SORT_HASH + encoded.length);
    plain.put(filterHash(scope)).put(hash(scope.sort(), SORT_HASH)).put(encoded);
    byte[] nonce = Secret.randomBytes(NONCE);
    try {
      byte[] sealed = cipher(Cipher.ENCRYPT_MODE, VERSION, nonce, scope).doFinal(plain.array());
      return toText(
              ByteBuffer.allocate(1 + NONCE + sealed.length)
                  .put(VERSION)
                  .put(nonce)
                  .put(sealed)
                  .array())
          + CursorTime.mark(scope.now());
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every Java platform has AES-GCM", e);
    }
  }

  /** Returns a cursor's position, or refuses it. {@code types} loads the enums in a key. */
  public Position open(String cursor, Scope scope, @Nullable ClassLoader types) {
    ByteBuffer plain = ByteBuffer.wrap(decrypt(CursorTime.without(scope.now(), cursor), scope));
    if (!takes(plain, filterHash(scope))) {
      throw new InvalidArgumentException(
          "it was made for other filters. Send the filters and any where of the first page, or "
              + START_AGAIN);
    }
    if (!takes(plain, hash(scope.sort(), SORT_HASH))) {
      throw new InvalidArgumentException(
          "it was made for another sort. Send the sort of the first page, or " + START_AGAIN);
    }
    try {
      return PositionCodec.decode(plain, types);
    } catch (ClassNotFoundException | NoSuchElementException e) {
      throw new InvalidArgumentException("the tool has changed since it was made; " + START_AGAIN);
    }
  }

  private byte[] decrypt(String cursor, Scope scope) {
    try {
      byte[] bytes = Base64.getUrlDecoder().decode(cursor);
      // The decoder ignores the spare bits of the last character, so compare the text too.
      if (bytes.length > 1 + NONCE + TAG
          && bytes[0] >= 1
          && bytes[0] <= VERSION
          && toText(bytes).equals(cursor)) {
        Cipher cipher =
            cipher(Cipher.DECRYPT_MODE, bytes[0], Arrays.copyOfRange(bytes, 1, 1 + NONCE), scope);
        return cipher.doFinal(bytes, 1 + NONCE, bytes.length - 1 - NONCE);
      }
    } catch (IllegalArgumentException | GeneralSecurityException e) {
      throw invalid();
    }
    throw invalid();
  }

  private InvalidArgumentException invalid() {
    return new InvalidArgumentException(
        "it is not valid: it was changed, or is from another tool or caller"
            + (lasting ? "" : ", or from before the server restarted")
            + ". Send next_cursor exactly as it came, or "
            + START_AGAIN);
  }

  private Cipher cipher(int mode, byte version, byte[] nonce, Scope scope)
      throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
    cipher.init(mode, key, new GCMParameterSpec(TAG * Byte.SIZE, nonce));
    cipher.updateAAD((version + "\n" + scope.tool() + "\n" + scope.owner()).getBytes(UTF_8));
    return cipher;
  }

  private static byte[] filterHash(Scope scope) {
    return hash(scope.filters() + CursorTime.mark(scope.now()), FILTER_HASH);
  }

  private static byte[] hash(String text, int length) {
    return Arrays.copyOf(Secret.sha256().digest(text.getBytes(UTF_8)), length);
  }

  private static boolean takes(ByteBuffer plain, byte[] expected) {
    byte[] actual = new byte[expected.length];
    plain.get(actual);
    return Arrays.equals(actual, expected);
  }

  private static String toText(byte[] bytes) {
    return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
  }
}
