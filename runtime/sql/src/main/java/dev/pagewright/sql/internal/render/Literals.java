package dev.pagewright.sql.internal.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pagewright.query.internal.store.NotPushedException;
import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.sql.internal.dialect.Dialect;
import dev.pagewright.sql.internal.dialect.Sql;
import dev.pagewright.sql.internal.dialect.Storage;
import dev.pagewright.sql.internal.dialect.UtcTime;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** A caller's values as bound parameters, if the database holds them exactly. */
final class Literals {
  private static final int FIRST_YEAR = 1000;
  private static final int LAST_YEAR = 9999;

  private final Dialect dialect;
  private final @Nullable ZoneId zone;

  Literals(Dialect dialect, @Nullable ZoneId zone) {
    this.zone = zone;
    this.dialect = dialect;
  }

  /** Returns a value that stands beside one that is stored so. */
  Operand of(Object value, Storage peer) {
    if (value instanceof Number number) {
      return peer == Storage.DOUBLE ? floating(number) : number(number, peer);
    }
    if (value instanceof String text) {
      return new Operand(
          dialect.exactText(text(text)), Storage.TEXT, text.length(), 0, String.class);
    }
    if (value instanceof Boolean truth) {
      return Operand.truth(Sql.of(truth ? "1 = 1" : "1 = 0"));
    }
    if (value instanceof LocalDate day) {
      return time(day, day.atStartOfDay(), Storage.DATE);
    }
    if (value instanceof LocalDateTime time) {
      // Hibernate and some drivers take it through the JVM's zone.
      if (ZoneId.systemDefault().getRules().getValidOffsets(time).isEmpty()) {
        throw new NotPushedException("a time is one that the server's clocks skip");
      }
      return time(time, time, Storage.LOCAL_TIMESTAMP);
    }
    if (value instanceof Instant instant
        && Math.abs(Cells.day(instant, ZoneOffset.UTC).getYear()) <= LAST_YEAR) {
      LocalDateTime utc = LocalDateTime.ofInstant(instant, ZoneOffset.UTC);
      return peer == Storage.INSTANT ? time(instant, utc, peer) : inStoredZone(instant);
    }
    throw new NotPushedException("a value has no exact type in SQL");
  }

  private Operand inStoredZone(Instant instant) {
    LocalDateTime local = zone == null ? null : LocalDateTime.ofInstant(instant, zone);
    if (zone == null || local == null || zone.getRules().getTransition(local) != null) {
      throw new NotPushedException("a time is in no known zone, or is one that its clocks repeat");
    }
    return time(new UtcTime(local.toInstant(ZoneOffset.UTC)), local, Storage.LOCAL_TIMESTAMP);
  }

  static Sql text(String text) {
    if (text.indexOf(0) >= 0 || !UTF_8.newEncoder().canEncode(text)) {
      throw new NotPushedException("a text has a character that a database may refuse or replace");
    }
    return Sql.value(text);
  }

  /** The server compares a double as the digits that it is shown with. */
  private Operand floating(Number number) {
    double near = number.doubleValue();
    if (!Double.isFinite(near) || Cells.compare(near, number) != 0) {
      throw new NotPushedException("a number has other digits than any double");
    }
    return new Operand(dialect.floating(near), Storage.DOUBLE, 0, 0, Double.class);
  }

  private Operand number(Number number, Storage peer) {
    BigDecimal exact = Cells.isFinite(number) ? Cells.exact(number) : null;
    if (exact == null || Math.abs((long) exact.scale()) > dialect.maxDigits()) {
      throw new NotPushedException("a number is beyond the database's range");
    }
    BigDecimal plain = exact.scale() < 0 ? exact.setScale(0) : exact;
    int whole = Math.max(1, plain.precision() - plain.scale());
    // As a long, it leaves a whole column as it is, for its index.
    if (peer == Storage.INTEGER
        && plain.scale() == 0
        && plain.unscaledValue().bitLength() < Long.SIZE) {
      return Operand.number(Sql.value(plain.longValue()), Storage.INTEGER, whole, 0);
    }
    return decimal(Sql.value(plain), whole, plain.scale());
  }

  /** Returns a number as a decimal of a size. */
  Operand decimal(Sql number, int whole, int scale) {
    return sized(
        Sql.of("CAST({} AS DECIMAL(" + (whole + scale) + ", " + scale + "))", number),
        whole,
        scale);
  }

  /** Returns a decimal, unless the database would round it or fail on it. */
  Operand sized(Sql number, int whole, int scale) {
    if (whole + scale > dialect.maxDigits() || scale > dialect.maxScale()) {
      throw new NotPushedException("a number may have more digits than the database keeps");
    }
    return Operand.number(number, Storage.DECIMAL, whole, scale);
  }

  private Operand time(Object value, LocalDateTime local, Storage storage) {
    if (local.getYear() < FIRST_YEAR
        || local.getYear() > LAST_YEAR
        || !local.equals(local.truncatedTo(ChronoUnit.MICROS))) {
      throw new NotPushedException(
          "a time is finer than a microsecond, or not within the years 1000 to 9999");
    }
    return new Operand(
        dialect.time(value, storage),
        storage,
        0,
        0,
        value instanceof UtcTime ? Instant.class : value.getClass());
  }
}
