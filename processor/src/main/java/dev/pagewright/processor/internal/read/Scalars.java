package dev.pagewright.processor.internal.read;

import dev.pagewright.processor.internal.model.Accessor;
import dev.pagewright.processor.internal.model.Conversion;
import dev.pagewright.processor.internal.model.ValueType;
import dev.pagewright.processor.internal.model.ValueType.Scalar;
import dev.pagewright.runtime.spi.FieldType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.Date;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** The classes that are written as one value. */
final class Scalars {
  private static final Map<String, Scalar> PLAIN = new HashMap<>();

  /** Their {@code toString()} is their value, but a cursor can't hold them. */
  private static final Set<String> PRINTED =
      Set.of(
          "java.lang.CharSequence",
          "java.lang.StringBuilder",
          "java.lang.StringBuffer",
          "java.net.URI",
          "java.net.URL",
          "java.io.File",
          "java.nio.file.Path",
          "java.nio.charset.Charset",
          "java.util.Currency",
          "java.util.Locale",
          "org.bson.types.ObjectId");

  private static final Set<String> NEVER_KEYS =
      Set.of("java.time.Period", "java.time.MonthDay", "java.time.ZoneId", "java.time.ZoneOffset");
  private static final Set<String> JDBC_KEYS =
      Set.of("java.sql.Date", "java.sql.Time", "java.sql.Timestamp");

  static {
    for (FieldType type : FieldType.values()) {
      Class<?> spelled = type.spelled();
      if (spelled != null && spelled != String.class) {
        plain(Scalar.of(type), spelled);
      }
    }
    plain(Scalar.of(FieldType.TEXT), String.class, Character.class, ZoneId.class);
    plain(Scalar.of(FieldType.BOOLEAN), Boolean.class);
    plain(Scalar.INT, Byte.class, Short.class, Integer.class);
    plain(Scalar.of(FieldType.INTEGER), Long.class, BigInteger.class);
    plain(Scalar.of(FieldType.DECIMAL), BigDecimal.class);
    plain(Scalar.of(FieldType.FLOATING), Float.class, Double.class);
    plain(Scalar.of(FieldType.DATE), LocalDate.class);
    plain(Scalar.of(FieldType.TIME), LocalTime.class);
    plain(Scalar.of(FieldType.DATE_TIME), LocalDateTime.class);
    plain(
        Scalar.of(FieldType.INSTANT),
        Instant.class,
        OffsetDateTime.class,
        ZonedDateTime.class,
        Date.class);
  }

  private Scalars() {}

  private static void plain(Scalar scalar, Class<?>... classes) {
    for (Class<?> type : classes) {
      PLAIN.put(type.getName(), scalar);
    }
  }

  /** Returns how a class is written, or null if it is not one of those known here. */
  static @Nullable ValueType of(TypeMirror type) {
    String name = Mirrors.nameOf(type);
    return switch (name) {
      case "java.sql.Date" -> via(type, "toLocalDate", Scalar.of(FieldType.DATE));
      case "java.sql.Time" -> via(type, "toLocalTime", Scalar.of(FieldType.TIME));
      case "java.sql.Timestamp", "java.util.Calendar", "java.util.GregorianCalendar" ->
          via(type, "toInstant", Scalar.of(FieldType.INSTANT));
      case "java.util.TimeZone" -> via(type, "getID", Scalar.of(FieldType.TEXT));
      case "java.util.concurrent.atomic.AtomicBoolean" ->
          via(type, "get", Scalar.of(FieldType.BOOLEAN));
      case "java.util.concurrent.atomic.AtomicInteger" -> via(type, "get", Scalar.INT);
      case "java.util.concurrent.atomic.AtomicLong" ->
          via(type, "get", Scalar.of(FieldType.INTEGER));
      case "java.util.OptionalInt" -> optional(type, "getAsInt", Scalar.INT);
      case "java.util.OptionalLong" -> optional(type, "getAsLong", Scalar.of(FieldType.INTEGER));
      case "java.util.OptionalDouble" ->
          optional(type, "getAsDouble", Scalar.of(FieldType.FLOATING));
      default -> PRINTED.contains(name) ? Scalar.of(FieldType.TEXT) : PLAIN.get(name);
    };
  }

  /** Returns whether a cursor can hold a value of this boxed type and give it back as it was. */
  static boolean fitsCursor(TypeMirror type) {
    if (type.getKind() != TypeKind.DECLARED) {
      return false;
    }
    String name = Mirrors.nameOf(type);
    return (PLAIN.containsKey(name) && !NEVER_KEYS.contains(name))
        || JDBC_KEYS.contains(name)
        || Mirrors.elementOf(type).getKind() == ElementKind.ENUM;
  }

  private static ValueType via(TypeMirror type, String method, Scalar result) {
    return new ValueType.Converted(
        new Conversion.Member(TypeNames.of(type), new Accessor(method, true)), result);
  }

  private static ValueType optional(TypeMirror type, String getter, Scalar result) {
    return new ValueType.Converted(
        new Conversion.IfPresent(TypeNames.of(type), "isPresent", getter), result);
  }
}
