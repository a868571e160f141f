package dev.pagewright.server.internal.http;

import dev.pagewright.engine.internal.common.config.Option;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.common.config.Syntax;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where HTTP is served, and to whom. */
public final class HttpOptions {
  public static final Option<InetSocketAddress> HTTP =
      Option.of(
          "http",
          Syntax.ADDRESS,
          null,
          "Serve HTTP instead of stdio. The host is 127.0.0.1 unless given.");
  public static final Option<URI> PUBLIC_URL =
      Option.of(
          "public-url",
          Syntax.URL,
          null,
          "Where clients reach this server, without /mcp, if that is through a proxy.");
  public static final Option<List<String>> ALLOWED_HOST =
      Option.of("allowed-host", Syntax.NAMES, "", "A further host name to answer to.");
  public static final Option<List<String>> ALLOWED_ORIGIN =
      Option.of(
          "allowed-origin", Syntax.NAMES, "", "A web origin whose pages may call this server.");
  public static final Option<Boolean> NO_AUTH =
      Option.of(
          "no-auth",
          Syntax.SWITCH,
          "false",
          "Serve beyond loopback, or through a proxy, without authentication.");
  public static final Option<Boolean> SIGNED_LINKS =
      Option.of(
          "signed-links",
          Syntax.SWITCH,
          "false",
          "Give export links that work without a token, for a short time.");
  public static final Option<Duration> LINK_LIFETIME =
      Option.of("link-lifetime", Syntax.DURATION, "5m", "How long a signed link works.");
  public static final Option<Integer> RATE_LIMIT =
      Option.of(
          "rate-limit",
          Syntax.COUNT_OR_NONE,
          "100",
          "Calls a second for each HTTP caller; 0 for no limit.");

  public static final List<Option<?>> ALL =
      List.of(
          HTTP,
          PUBLIC_URL,
          ALLOWED_HOST,
          ALLOWED_ORIGIN,
          NO_AUTH,
          SIGNED_LINKS,
          LINK_LIFETIME,
          RATE_LIMIT);

  private HttpOptions() {}

  /** Returns {@code --public-url} without a slash at its end, if it is set. */
  public static @Nullable String publicUrl(Settings settings) {
    URI stated = settings.find(PUBLIC_URL);
    return stated == null ? null : stated.toString().replaceAll("/+$", "");
  }
}
