package dev.pagewright.engine.internal.common.config;

import java.math.BigDecimal;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** How the value of an option is written. */
public enum Syntax {
  SWITCH("", "true or false"),
  TEXT("TEXT", "some text"),
  NAMES("NAME", "names with commas between them"),
  SCOPES(
      "SCOPE",
      "scopes in ASCII, without quotes or backslashes, with commas or spaces between them"),
  COUNT("N", "a whole number from 1 to " + Integer.MAX_VALUE),
  COUNT_OR_NONE("N", "a whole number from 0 to " + Integer.MAX_VALUE),
  BYTES("SIZE", "a size such as 500000, 9MiB or 2GB, from 1 to " + Long.MAX_VALUE + " bytes"),
  BYTES_OR_NONE(
      "SIZE", "0 or a size such as 500000, 9MiB or 2GB, up to " + Long.MAX_VALUE + " bytes"),
  DURATION("TIME", "a time such as 500ms, 30s, 10m or 1h, from 1ms to 3650d"),
  STYLE("STYLE", "each or compact"),
  ZONE("ZONE", "a time zone such as Europe/Paris"),
  PATH("DIR", "the path of a folder"),
  URL("URL", "an http or https URL with no query"),
  ADDRESS("[HOST:]PORT", "a port from 0 to 65535, or a host and a port such as 0.0.0.0:8080");

  private static final Duration LONGEST = Duration.ofDays(3650);

  private final String label;
  private final String expected;

  Syntax(String label, String expected) {
    this.label = label;
    this.expected = expected;
  }

  /** Returns what stands for the value in the help text. */
  public String label() {
    return label;
  }

  public boolean isList() {
    return this == NAMES || this == SCOPES;
  }

  String expected() {
    return expected;
  }

  Object parse(String text) {
    require(isList() || !text.isEmpty());
    return switch (this) {
      case SWITCH -> onOrOff(text);
      case TEXT -> text;
      case NAMES -> names(text);
      case SCOPES -> scopes(text);
      case COUNT, COUNT_OR_NONE -> Math.toIntExact(inRange(Long.parseLong(text.replace("_", ""))));
      case BYTES, BYTES_OR_NONE -> inRange(bytes(text));
      case DURATION -> duration(text);
      case STYLE -> isCompact(text);
      // ZoneId.of would load the zone database for the default too.
      case ZONE -> text.equals("UTC") ? ZoneId.ofOffset("UTC", ZoneOffset.UTC) : ZoneId.of(text);
      case PATH -> Path.of(text).toAbsolutePath().normalize();
      case URL -> url(text);
      case ADDRESS -> address(text);
    };
  }

  private long inRange(long value) {
    require(value >= (this == COUNT_OR_NONE || this == BYTES_OR_NONE ? 0 : 1));
    return value;
  }

  private static boolean isCompact(String style) {
    require(style.equalsIgnoreCase("each") || style.equalsIgnoreCase("compact"));
    return style.equalsIgnoreCase("compact");
  }

  private static boolean onOrOff(String text) {
    return switch (text.toLowerCase(Locale.ROOT)) {
      case "true", "1", "yes", "on" -> true;
      case "false", "0", "no", "off" -> false;
      default -> throw new IllegalArgumentException();
    };
  }

  private static List<String> names(String text) {
    List<String> names = new ArrayList<>();
    for (String name : text.split(",", -1)) {
      if (!name.isBlank()) {
        names.add(name.strip());
      }
    }
    return List.copyOf(names);
  }

  /** These are the characters that RFC 6749 allows, and that a challenge can hold. */
  private static List<String> scopes(String text) {
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      require(next >= ' ' && next <= '~' && next != '"' && next != '\\');
    }
    return names(text.replace(' ', ','));
  }

  private static long bytes(String text) {
    long unit =
        switch (unit(text)) {
          case "", "b" -> 1;
          case "kb" -> 1_000;
          case "mb" -> 1_000_000;
          case "gb" -> 1_000_000_000;
          case "k", "kib" -> 1L << 10;
          case "m", "mib" -> 1L << 20;
          case "g", "gib" -> 1L << 30;
          default -> throw new IllegalArgumentException();
        };
    return times(text, unit);
  }

  private static Duration duration(String text) {
    Duration duration =
        text.regionMatches(true, 0, "P", 0, 1)
            ? Duration.parse(text)
            : Duration.ofMillis(times(text, millisPer(unit(text))));
    require(duration.toMillis() > 0 && duration.compareTo(LONGEST) <= 0);
    return duration;
  }

  private static long millisPer(String unit) {
    return switch (unit) {
      case "ms" -> 1;
      case "", "s", "sec" -> 1_000;
      case "m", "min" -> 60_000;
      case "h" -> 3_600_000;
      case "d" -> 86_400_000;
      default -> throw new IllegalArgumentException();
    };
  }

  /** Returns the number at the start of the text, multiplied. */
  private static long times(String text, long factor) {
    BigDecimal number = new BigDecimal(text.substring(0, numberEnd(text)).replace("_", ""));
    return number.multiply(BigDecimal.valueOf(factor)).toBigInteger().longValueExact();
  }

  private static String unit(String text) {
    return text.substring(numberEnd(text)).strip().toLowerCase(Locale.ROOT);
  }

  private static int numberEnd(String text) {
    int end = 0;
    while (end < text.length() && "0123456789._".indexOf(text.charAt(end)) >= 0) {
      end++;
    }
    return end;
  }

  private static URI url(String text) {
    URI url = URI.create(text);
    require("http".equals(url.getScheme()) || "https".equals(url.getScheme()));
    require(url.getHost() != null && url.getQuery() == null && url.getFragment() == null);
    return url;
  }

  private static InetSocketAddress address(String text) {
    int colon = text.lastIndexOf(':');
    String host = colon <= 0 ? "127.0.0.1" : text.substring(0, colon);
    return InetSocketAddress.createUnresolved(host, Integer.parseInt(text.substring(colon + 1)));
  }

  private static void require(boolean condition) {
    if (!condition) {
      throw new IllegalArgumentException();
    }
  }
}
