package dev.pagewright.sql.internal.dialect;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.format.DateTimeFormatter.ISO_LOCAL_TIME;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Turns what {@link Dialect#read} gives into the type of a record's component, if that loses
 * nothing. A driver would round, cut or shift it without a word.
 */
public final class Conversion {
  static final int UUID_BYTES = 16;

  /** More than a database's decimal has. A text could ask for billions. */
  private static final int MOST_DIGITS = 200_000;

  private static final Map<Class<?>, Class<?>> WRAPPERS =
      Map.of(
          boolean.class, Boolean.class,
          short.class, Short.class,
          int.class, Integer.class,
          long.class, Long.class,
          float.class, Float.class,
          double.class, Double.class);

  private Conversion() {}

  /** Returns whether a value of the class can stand for a text. */
  public static boolean holds(Class<?> type, String text) {
    try {
      to(type, text, null);
      return true;
    } catch (UnreadableException e) {
      return false;
    }
  }

  public static Class<?> boxed(Class<?> type) {
    return type.isPrimitive() ? WRAPPERS.getOrDefault(type, type) : type;
  }

  /**
   * Returns a value as a class that is not primitive.
   *
   * @param zone that of a time which has none, or null if it is not known
   */
  static Object to(Class<?> type, Object value, @Nullable ZoneId zone) {
    if (type == value.getClass()) {
      return value;
    }
    Object converted;
    try {
      converted = convert(type, value, zone);
    } catch (ArithmeticException
        | IllegalArgumentException
        | DateTimeException
        | CharacterCodingException e) {
      converted = null;
    }
    if (converted == null) {
      throw refusal(type, value);
    }
    return converted;
  }

  private static UnreadableException refusal(Class<?> type, Object value) {
    boolean isFinite = !(value instanceof Double number) || Double.isFinite(number);
    return new UnreadableException(
        "has "
            + (isFinite ? "a value" : "a NaN or an infinity")
            + " that the row's "
            + type.getSimpleName()
            + " can't hold as it is",
        "declare the component as "
            + value.getClass().getSimpleName()
            + ", or convert the column in the query");
  }

  private static @Nullable Object convert(Class<?> type, Object value, @Nullable ZoneId zone)
      throws CharacterCodingException {
    if (Number.class.isAssignableFrom(type)) {
      return number(type, value);
    } else if (type.isEnum()) {
      return constant(type, text(value).stripTrailing());
    } else if (type == String.class) {
      return text(value);
    } else if (type == Boolean.class) {
      return truth(value);
    } else if (type == UUID.class) {
      return uuid(value);
    } else if (type == byte[].class) {
      return value instanceof String text ? text.getBytes(UTF_8) : null;
    }
    return time(type, value instanceof String text ? parseTime(type, text) : value, zone);
  }

  private static @Nullable Object number(Class<?> type, Object value) {
    if (type == Integer.class && value instanceof Long whole) {
      return Math.toIntExact(whole);
    }
    if (type == Double.class || type == Float.class) {
      return floating(type, value);
    }
    BigDecimal exact = decimal(value);
    if (type == BigDecimal.class) {
      return exact;
    } else if (type == Long.class) {
      return exact.longValueExact();
    } else if (type == Integer.class) {
      return exact.intValueExact();
    }
    return type == BigInteger.class ? exact.toBigIntegerExact() : (Object) exact.shortValueExact();
  }

  /** A float or a double stands for the digits that it is shown with. */
  private static BigDecimal decimal(Object value) {
    if (value instanceof BigDecimal decimal) {
      return decimal;
    } else if (value instanceof Boolean truth) {
      return truth ? BigDecimal.ONE : BigDecimal.ZERO;
    }
    BigDecimal parsed = new BigDecimal(value.toString().strip());
    if (Math.abs((long) parsed.scale()) > MOST_DIGITS) {
      throw new ArithmeticException();
    }
    return parsed;
  }

  private static @Nullable Object floating(Class<?> type, Object value) {
    boolean isFloating = value instanceof Double || value instanceof Float;
    String digits = (isFloating ? value : decimal(value)).toString();
    Number near = type == Float.class ? (Number) Float.valueOf(digits) : Double.valueOf(digits);
    boolean isSame =
        (isFloating && Double.compare(near.doubleValue(), ((Number) value).doubleValue()) == 0)
            || decimal(near).compareTo(decimal(value)) == 0;
    return isSame ? near : null;
  }

  private static String text(Object value) throws CharacterCodingException {
    if (value instanceof byte[] bytes) {
      return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } else if (value instanceof BigDecimal decimal) {
      return decimal.toPlainString();
    } else if (value instanceof LocalTime time) {
      return ISO_LOCAL_TIME.format(time);
    } else if (value instanceof LocalDateTime time) {
      return time.toLocalDate() + " " + ISO_LOCAL_TIME.format(time);
    } else if (value instanceof OffsetDateTime time) {
      return text(time.toLocalDateTime()) + time.getOffset();
    }
    return value.toString();
  }

  private static @Nullable Boolean truth(Object value) {
    String word = value.toString().strip().toLowerCase(Locale.ROOT);
    return switch (word) {
      case "1", "t", "true", "y", "yes" -> true;
      case "0", "f", "false", "n", "no" -> false;
      default ->
          decimal(value).signum() == 0
              ? Boolean.FALSE
              : decimal(value).compareTo(BigDecimal.ONE) == 0 ? Boolean.TRUE : null;
    };
  }

  private static @Nullable UUID uuid(Object value) throws CharacterCodingException {
    if (value instanceof byte[] bytes && bytes.length == UUID_BYTES) {
      ByteBuffer halves = ByteBuffer.wrap(bytes);
      return new UUID(halves.getLong(), halves.getLong());
    }
    // It would also take 1-1-1-1-1.
    String text = text(value);
    UUID parsed = UUID.fromString(text);
    return parsed.toString().equalsIgnoreCase(text) ? parsed : null;
  }

  @SuppressWarnings({"unchecked", "rawtypes"}) // The class is that of an enum.
  private static Object constant(Class<?> type, String name) {
    return Enum.valueOf((Class) type, name);
  }

  private static Object parseTime(Class<?> type, String text) {
    String iso = text.strip().replaceFirst(" ", "T");
    if (!iso.contains("T")) {
      return type == LocalTime.class ? LocalTime.parse(iso) : LocalDate.parse(iso);
    }
    return iso.matches(".*T.*[Z+-].*") ? OffsetDateTime.parse(iso) : LocalDateTime.parse(iso);
  }

  private static @Nullable Object time(Class<?> type, Object value, @Nullable ZoneId zone) {
    if (type.isInstance(value)) {
      return value;
    } else if (value instanceof OffsetDateTime time) {
      return type == Instant.class ? time.toInstant() : null;
    } else if (value instanceof LocalDate day) {
      return type == LocalDateTime.class ? day.atStartOfDay() : null;
    } else if (!(value instanceof LocalDateTime)) {
      return null;
    }
    LocalDateTime local = (LocalDateTime) value;
    if (type == Instant.class || type == OffsetDateTime.class) {
      return time(type, local.atOffset(offsetOf(local, zone)), zone);
    }
    boolean isMidnight = local.toLocalTime().equals(LocalTime.MIDNIGHT);
    return type == LocalDate.class && isMidnight ? local.toLocalDate() : null;
  }

  private static ZoneOffset offsetOf(LocalDateTime local, @Nullable ZoneId zone) {
    if (zone == null) {
      throw StoredZone.unknown();
    } else if (zone instanceof ZoneOffset fixed) {
      return fixed;
    } else if (zone.getRules().getTransition(local) != null) {
      throw StoredZone.noSingleInstant(zone);
    }
    return zone.getRules().getOffset(local);
  }
}
