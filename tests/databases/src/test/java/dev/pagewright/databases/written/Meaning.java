package dev.pagewright.databases.written;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.ZoneId;
import java.time.temporal.Temporal;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** Says whether a cell of an answer means what was written. It uses nothing of the product. */
final class Meaning {
  /** The zone of the columns that have none. */
  static final ZoneId STORED = ZoneId.of("Europe/Berlin");

  private Meaning() {}

  static boolean isSame(Object written, JsonNode shown, boolean isPadded) {
    if (written == null || shown.isNull() || shown.isMissingNode()) {
      return written == null && (shown.isNull() || shown.isMissingNode());
    }
    String text = shown.isBoolean() ? (shown.asBoolean() ? "1" : "0") : shown.asString();
    try {
      return isSame(written, text)
          || (isPadded && isSame(written, text.stripTrailing()))
          || (isPadded && isSame(written, new String(decoded(text), UTF_8).stripTrailing()));
    } catch (IllegalArgumentException | DateTimeException e) {
      return false;
    }
  }

  private static boolean isSame(Object written, String shown) {
    String time = shown.replaceFirst(" ", "T");
    if (written.toString().equals(shown)) {
      return true;
    } else if (written instanceof Boolean truth) {
      return isSame(truth ? 1 : 0, shown);
    } else if (written instanceof Number) {
      String digits = shown.replace("$", "").replace(",", "");
      return new BigDecimal(written.toString()).compareTo(new BigDecimal(digits)) == 0;
    } else if (written instanceof String text) {
      return Arrays.equals(text.getBytes(UTF_8), decoded(shown))
          || (text.matches("-?[0-9.]+") && isSame(new BigDecimal(text), shown));
    } else if (written instanceof byte[] bytes) {
      return Arrays.equals(bytes, decoded(shown))
          || Arrays.equals(bytes, shown.getBytes(UTF_8))
          || HexFormat.of().formatHex(bytes).equals(shown.replace("-", ""));
    } else if (written instanceof UUID id) {
      return HexFormat.of().formatHex(decoded(shown)).equals(id.toString().replace("-", ""))
          || isSame(id.toString(), shown);
    } else if (written instanceof Temporal && !shown.matches(".*[:-].*")) {
      // A time that comes as a text may be shown as that text's bytes.
      String text = new String(decoded(shown), UTF_8);
      return text.contains(":") && isSame(written, text);
    } else if (written instanceof LocalTime) {
      return written.equals(LocalTime.parse(shown));
    } else if (written instanceof OffsetTime) {
      return written.equals(OffsetTime.parse(withMinutes(shown)));
    } else if (written instanceof LocalDate day) {
      return day.atStartOfDay().equals(LocalDateTime.parse(time));
    } else if (written instanceof LocalDateTime local) {
      return hasOffset(time)
          ? local.atZone(STORED).toInstant().equals(instant(time))
          : local.equals(LocalDateTime.parse(time.contains("T") ? time : time + "T00:00"));
    } else if (written instanceof OffsetDateTime zoned) {
      return zoned.toInstant().equals(instant(time));
    }
    // A column that takes an instant as the session's time gives it back so.
    return written.equals(
        hasOffset(time)
            ? instant(time)
            : LocalDateTime.parse(time).atZone(Subject.SESSION).toInstant());
  }

  private static byte[] decoded(String base64) {
    try {
      return Base64.getDecoder().decode(base64);
    } catch (IllegalArgumentException e) {
      return new byte[] {-1};
    }
  }

  private static boolean hasOffset(String time) {
    return time.matches(".*T.*[Z+-].*");
  }

  private static Instant instant(String time) {
    return OffsetDateTime.parse(withMinutes(time)).toInstant();
  }

  private static String withMinutes(String time) {
    return time.replaceFirst("([+-]\\d\\d)$", "$1:00");
  }

  /** Orders values of one column. Texts are in the order of their characters. */
  @SuppressWarnings("unchecked") // Both are of one class.
  static int compare(Object one, Object other) {
    if (one instanceof Number a && other instanceof Number b) {
      return Double.isFinite(a.doubleValue()) && Double.isFinite(b.doubleValue())
          ? new BigDecimal(a.toString()).compareTo(new BigDecimal(b.toString()))
          : Double.compare(a.doubleValue(), b.doubleValue());
    }
    return ((Comparable<Object>) one).compareTo(other);
  }
}
