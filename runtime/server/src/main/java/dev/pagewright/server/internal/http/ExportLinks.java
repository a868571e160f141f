package dev.pagewright.server.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pagewright.engine.internal.common.call.FileDelivery;
import dev.pagewright.engine.internal.common.config.Secret;
import dev.pagewright.engine.internal.common.config.Settings;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The URLs of exports, signed if the operator wants them to work without a token. */
final class ExportLinks {
  static final String PATH = "/exports/";

  private final @Nullable Secret secret;
  private final Duration lifetime;

  ExportLinks(Settings settings) {
    secret = settings.get(HttpOptions.SIGNED_LINKS) ? Secret.of(settings) : null;
    lifetime = settings.get(HttpOptions.LINK_LIFETIME);
  }

  /** Returns the delivery to a caller that reaches the server at this URL. */
  FileDelivery below(String baseUrl) {
    return (file, expiresAt, call) -> linkTo(file.getFileName().toString(), expiresAt, baseUrl);
  }

  private FileDelivery.Link linkTo(String name, Instant expiresAt, String baseUrl) {
    String url = baseUrl + PATH + name;
    if (secret == null) {
      return new FileDelivery.Link("url", url, expiresAt);
    }
    long expires =
        Collections.min(List.of(Instant.now().plus(lifetime), expiresAt)).getEpochSecond();
    // One parameter, since an & in a URL is easily lost in a shell.
    return new FileDelivery.Link(
        "url", url + "?key=" + key(secret, name, expires), Instant.ofEpochSecond(expires));
  }

  /** Returns whether a link's key is ours, for this file, and has not expired. */
  boolean opens(String name, String key) {
    String expires = key.split("\\.", 2)[0];
    if (secret == null || !expires.matches("[0-9]{1,12}")) {
      return false;
    }
    long time = Long.parseLong(expires);
    return MessageDigest.isEqual(key(secret, name, time).getBytes(UTF_8), key.getBytes(UTF_8))
        && Instant.now().getEpochSecond() < time;
  }

  private static String key(Secret secret, String name, long expires) {
    return expires
        + "."
        + HexFormat.of().formatHex(secret.derive("pagewright link 1\n" + name + "\n" + expires));
  }
}
