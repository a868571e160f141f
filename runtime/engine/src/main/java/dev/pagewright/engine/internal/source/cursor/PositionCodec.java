package dev.pagewright.engine.internal.source.cursor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.pagewright.runtime.spi.Key;
import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A position as bytes: a letter for its kind, then its values, each behind a letter for its type.
 * Stored cursors depend on every letter here. Format 2 adds to format 1 a count of rows, alone or
 * before a key, and zeros at the end, so that a cursor's length does not give away a hidden key's.
 */
final class PositionCodec {
  private static final char TOKEN = 't';
  private static final char KEY = 'k';
  private static final char NAMED_KEY = 'n';
  private static final char ROWS = 'r';

  /** The most that keeps a cursor within 64 characters. */
  private static final int SHORT_BYTES = 17;

  /** The least for a position with text. Longer ones take the next power of two. */
  private static final int LONG_BYTES = 64;

  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private boolean hasText;

  private PositionCodec() {}

  static byte[] encode(Position position) {
    PositionCodec codec = new PositionCodec();
    if (position instanceof Position.Token token) {
      codec.hasText = true;
      codec.out.write(TOKEN);
      codec.text(requireNonNullElse(token.token(), ""));
      codec.number(token.skip());
      codec.number(token.size());
    } else if (position instanceof Position.After after) {
      codec.rows(after.rows());
      codec.key(after.key());
    } else {
      codec.rows(((Position.Offset) position).rows());
    }
    return codec.padded();
  }

  private byte[] padded() {
    int length =
        out.size() <= SHORT_BYTES && !hasText
            ? SHORT_BYTES
            : Math.max(LONG_BYTES, 2 * Integer.highestOneBit(out.size() - 1));
    return Arrays.copyOf(out.toByteArray(), length);
  }

  private void rows(long rows) {
    if (rows != Position.After.UNCOUNTED) {
      out.write(ROWS);
      number(rows);
    }
  }

  private void key(Key key) {
    out.write(key.names().isEmpty() ? KEY : NAMED_KEY);
    @Nullable Object[] values = key.toArray();
    for (int i = 0; i < values.length; i++) {
      if (!key.names().isEmpty()) {
        text(key.names().get(i));
      }
      value(requireNonNull(values[i]));
    }
  }

  @SuppressWarnings("JavaUtilDate") // Keys may hold them.
  private void value(Object value) {
    char type = letterOf(value);
    out.write(type);
    hasText |= type == 'T' || type == '[' || type == 'E';
    switch (type) {
      case 'B', 'S', 'I', 'J' -> number(((Number) value).longValue());
      case 'F', 'D' -> number(Double.doubleToLongBits(((Number) value).doubleValue()));
      case 'N' -> bytes(((BigInteger) value).toByteArray());
      case 'M' -> {
        number(((BigDecimal) value).scale());
        bytes(((BigDecimal) value).unscaledValue().toByteArray());
      }
      case 'E' -> {
        text(((Enum<?>) value).getDeclaringClass().getName());
        text(((Enum<?>) value).name());
      }
      case '[' -> bytes((byte[]) value);
      case 'a', 'q', 'r' -> number(((Date) value).getTime());
      case 'p' -> text(((Date) value).toInstant().toString());
      default -> text(value.toString());
    }
  }

  private static char letterOf(Object value) {
    return switch (value instanceof Enum ? "enum" : value.getClass().getName()) {
      case "enum" -> 'E';
      case "[B" -> '[';
      case "java.lang.Byte" -> 'B';
      case "java.lang.Short" -> 'S';
      case "java.lang.Integer" -> 'I';
      case "java.lang.Long" -> 'J';
      case "java.lang.Float" -> 'F';
      case "java.lang.Double" -> 'D';
      case "java.lang.Boolean" -> 'Z';
      case "java.lang.Character" -> 'C';
      case "java.lang.String" -> 'T';
      case "java.math.BigInteger" -> 'N';
      case "java.math.BigDecimal" -> 'M';
      case "java.util.UUID" -> 'U';
      case "java.util.Date" -> 'a';
      case "java.sql.Timestamp" -> 'p';
      case "java.sql.Date" -> 'q';
      case "java.sql.Time" -> 'r';
      case "java.time.Instant" -> 'i';
      case "java.time.LocalDate" -> 'd';
      case "java.time.LocalTime" -> 't';
      case "java.time.LocalDateTime" -> 'l';
      case "java.time.OffsetDateTime" -> 'o';
      case "java.time.OffsetTime" -> 'f';
      case "java.time.ZonedDateTime" -> 'z';
      case "java.time.Year" -> 'y';
      case "java.time.YearMonth" -> 'm';
      case "java.time.Duration" -> 'u';
      default ->
          throw new IllegalArgumentException(
              "A cursor can't hold a key of " + value.getClass() + "; page by plain values");
    };
  }

  /** Writes seven bits a byte, with the sign in the lowest bit, so small numbers are short. */
  private void number(long value) {
    long rest = (value << 1) ^ (value >> 63);
    for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
      out.write((int) (rest & 0x7F) | 0x80);
    }
    out.write((int) rest);
  }

  private void text(String value) {
    bytes(value.getBytes(UTF_8));
  }

  private void bytes(byte[] value) {
    number(value.length);
    out.writeBytes(value);
  }

  static Position decode(ByteBuffer in, @Nullable ClassLoader types) throws ClassNotFoundException {
    int kind = in.get();
    if (kind == TOKEN) {
      String token = readText(in);
      return new Position.Token(
          token.isEmpty() ? null : token, (int) readNumber(in), (int) readNumber(in));
    }
    long rows = Position.After.UNCOUNTED;
    if (kind == ROWS) {
      rows = readNumber(in);
      if (isAtEnd(in)) {
        return new Position.Offset(rows);
      }
      kind = in.get();
    }
    Map<String, Object> values = new LinkedHashMap<>();
    while (!isAtEnd(in)) {
      values.put(kind == NAMED_KEY ? readText(in) : "#" + values.size(), readValue(in, types));
    }
    return new Position.After(
        kind == NAMED_KEY ? Key.named(values) : Key.of(values.values().toArray()), rows);
  }

  private static boolean isAtEnd(ByteBuffer in) {
    return !in.hasRemaining() || in.get(in.position()) == 0;
  }

  @SuppressWarnings("JavaUtilDate") // Keys may hold them.
  private static Object readValue(ByteBuffer in, @Nullable ClassLoader types)
      throws ClassNotFoundException {
    return switch (in.get()) {
      case 'E' -> constant(Class.forName(readText(in), false, types), readText(in));
      case '[' -> readBytes(in);
      case 'B' -> (byte) readNumber(in);
      case 'S' -> (short) readNumber(in);
      case 'I' -> (int) readNumber(in);
      case 'J' -> readNumber(in);
      case 'F' -> (float) Double.longBitsToDouble(readNumber(in));
      case 'D' -> Double.longBitsToDouble(readNumber(in));
      case 'Z' -> Boolean.parseBoolean(readText(in));
      case 'C' -> readText(in).charAt(0);
      case 'T' -> readText(in);
      case 'N' -> new BigInteger(readBytes(in));
      case 'M' -> {
        int scale = (int) readNumber(in);
        yield new BigDecimal(new BigInteger(readBytes(in)), scale);
      }
      case 'U' -> UUID.fromString(readText(in));
      case 'a' -> new Date(readNumber(in));
      case 'p' -> java.sql.Timestamp.from(Instant.parse(readText(in)));
      case 'q' -> new java.sql.Date(readNumber(in));
      case 'r' -> new java.sql.Time(readNumber(in));
      case 'i' -> Instant.parse(readText(in));
      case 'd' -> LocalDate.parse(readText(in));
      case 't' -> LocalTime.parse(readText(in));
      case 'l' -> LocalDateTime.parse(readText(in));
      case 'o' -> OffsetDateTime.parse(readText(in));
      case 'f' -> OffsetTime.parse(readText(in));
      case 'z' -> ZonedDateTime.parse(readText(in));
      case 'y' -> Year.of(Integer.parseInt(readText(in)));
      case 'm' -> YearMonth.parse(readText(in));
      case 'u' -> Duration.parse(readText(in));
      default -> throw new NoSuchElementException("A type from a later release");
    };
  }

  private static Object constant(Class<?> type, String name) {
    return Arrays.stream(type.getEnumConstants())
        .filter(constant -> ((Enum<?>) constant).name().equals(name))
        .findAny()
        .orElseThrow();
  }

  private static long readNumber(ByteBuffer in) {
    long bits = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = in.get();
      bits |= (next & 0x7FL) << shift;
      if (next >= 0) {
        return (bits >>> 1) ^ -(bits & 1);
      }
    }
  }

  private static String readText(ByteBuffer in) {
    return new String(readBytes(in), UTF_8);
  }

  private static byte[] readBytes(ByteBuffer in) {
    byte[] bytes = new byte[(int) readNumber(in)];
    in.get(bytes);
    return bytes;
  }
}
