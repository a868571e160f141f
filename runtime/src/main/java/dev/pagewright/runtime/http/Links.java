package dev.pagewright.runtime.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pagewright.runtime.call.Call;
import dev.pagewright.runtime.config.Option;
import dev.pagewright.runtime.config.Secret;
import dev.pagewright.runtime.config.Settings;
import dev.pagewright.runtime.export.ExportFile;
import dev.pagewright.runtime.tool.Channel;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The URLs of exports, signed if the operator wants them to work without a token. */
final class Links implements Channel.Delivery {
  static final String PATH = "/exports/";

  private final @Nullable Secret secret;
  private final Duration lifetime;

  Links(Settings settings) {
    secret = settings.get(Option.SIGNED_LINKS) ? Secret.of(settings) : null;
    lifetime = settings.get(Option.LINK_LIFETIME);
  }

  @Override
  public Channel.Link linkTo(ExportFile file, Call call) {
    String name = file.id() + "." + file.format();
    String url = call.baseUrl() + PATH + name;
    if (secret == null) {
      return new Channel.Link("url", url, file.expiresAt());
    }
    long expires =
        Collections.min(List.of(Instant.now().plus(lifetime), file.expiresAt())).getEpochSecond();
    // One parameter, since an & in a URL is easily lost in a shell.
    return new Channel.Link(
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
