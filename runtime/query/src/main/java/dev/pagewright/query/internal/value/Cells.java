package dev.pagewright.query.internal.value;

import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.ValueWriter;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.TemporalAccessor;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Orders and equates the values of a column as a database would. */
public final class Cells {
  // Between these, an instant falls on a day that LocalDate has, whatever the zone.
  private static final Instant EARLIEST =
      LocalDate.MIN.plusDays(1).atStartOfDay().toInstant(ZoneOffset.UTC);
  private static final Instant LATEST = LocalDate.MAX.atStartOfDay().toInstant(ZoneOffset.UTC);

  private Cells() {}

  /** Compares two values of one column: 1.0 equals 1.00, and an instant is the same in any zone. */
  @SuppressWarnings("unchecked") // Both come from one column, and each such type is Comparable.
  public static int compare(Object one, Object other) {
    // The usual cells come first, since a cast to an interface is slow where classes alternate.
    if (one instanceof String a && other instanceof String b) {
      return a.compareTo(b);
    }
    if (one instanceof LocalDate a && other instanceof LocalDate b) {
      return a.compareTo(b);
    }
    if (one instanceof Number a && other instanceof Number b && a.getClass() != b.getClass()) {
      return isFinite(a) && isFinite(b)
          ? exact(a).compareTo(exact(b))
          : Double.compare(isFinite(a) ? 0 : a.doubleValue(), isFinite(b) ? 0 : b.doubleValue());
    }
    return one instanceof BigDecimal decimal
        ? decimal.compareTo((BigDecimal) other)
        : ((Comparable<Object>) canonical(one)).compareTo(canonical(other));
  }

  /** Compares two cells in a direction, with nulls last in both. */
  public static int compare(@Nullable Object one, @Nullable Object other, boolean descending) {
    if (one == null || other == null) {
      return Boolean.compare(one == null, other == null);
    }
    return descending ? compare(other, one) : compare(one, other);
  }

  /** Returns a hash code that is the same for values of one column that compare as equal. */
  public static int hash(Object cell) {
    if (cell instanceof String text) {
      return text.hashCode();
    }
    // Not stripTrailingZeros, whose time grows with the square of the number of zeros.
    return cell instanceof BigDecimal decimal
        ? Double.hashCode(decimal.doubleValue())
        : canonical(cell).hashCode();
  }

  /** Returns what is equal for two keys that match, whatever their classes; null if a part is. */
  public static @Nullable Object matchableKey(@Nullable Object[] parts) {
    if (parts.length == 1) {
      return matchable(parts[0]);
    }
    List<@Nullable Object> key = Stream.of(parts).<@Nullable Object>map(Cells::matchable).toList();
    return key.stream().anyMatch(Objects::isNull) ? null : key;
  }

  /** Returns the one form of a cell that all cells equal to it have. */
  public static @Nullable Object matchable(@Nullable Object cell) {
    if (cell == null || cell instanceof Long || cell instanceof String) {
      return cell;
    }
    if (!(cell instanceof Number number) || !isFinite(number)) {
      return canonical(cell);
    }
    BigDecimal exact = exact(number).stripTrailingZeros();
    boolean isLong =
        exact.scale() <= 0
            && exact.precision() - exact.scale() <= 19
            && exact.toBigInteger().bitLength() < Long.SIZE;
    return isLong ? (Object) exact.longValue() : exact;
  }

  private static Object canonical(Object cell) {
    if (cell instanceof OffsetDateTime time) {
      return time.toInstant();
    }
    if (cell instanceof ZonedDateTime time) {
      return time.toInstant();
    }
    // Adding zero turns -0.0 into 0.0.
    if (cell instanceof Double number) {
      return number + 0.0;
    }
    return cell instanceof Float number ? (Object) (number + 0.0f) : cell;
  }

  /**
   * Returns the cell of a text field: its text, unless that would sort wrongly, as PT9M and PT10M.
   */
  public static Object ofText(Object value, FieldType type) {
    boolean keeps =
        type == FieldType.DURATION
            || type == FieldType.YEAR
            || type == FieldType.YEAR_MONTH
            || type == FieldType.OFFSET_TIME;
    return keeps ? value : value.toString();
  }

  /** Writes a cell, or a value that was computed from cells. */
  public static void write(@Nullable Object cell, ValueWriter out) {
    if (cell instanceof BigDecimal decimal) {
      out.decimal(decimal);
    } else if (cell instanceof Double || cell instanceof Float) {
      out.floating((Number) cell);
    } else if (cell instanceof Number integer) {
      out.integer(integer);
    } else if (cell instanceof Boolean bool) {
      out.bool(bool);
    } else if (cell instanceof TemporalAccessor time) {
      out.time(time);
    } else {
      out.text(cell);
    }
  }

  public static boolean isFinite(Number number) {
    return !(number instanceof Double || number instanceof Float)
        || Double.isFinite(number.doubleValue());
  }

  /** Returns a finite number as a decimal; a float or double as the digits that a page shows. */
  public static BigDecimal exact(Number number) {
    if (number instanceof BigDecimal decimal) {
      return decimal;
    }
    return number instanceof Long whole
        ? BigDecimal.valueOf(whole)
        : new BigDecimal(number.toString());
  }

  /**
   * Returns the day of a date, of a local date and time, or of an instant in a zone. An instant at
   * either end of time, as drivers give for infinity, is on the first or last day in every zone.
   */
  public static LocalDate day(Object cell, ZoneId zone) {
    if (!(canonical(cell) instanceof Instant instant)) {
      return LocalDate.from((TemporalAccessor) cell);
    }
    if (instant.isBefore(EARLIEST)) {
      return LocalDate.MIN;
    }
    return instant.isBefore(LATEST) ? LocalDate.ofInstant(instant, zone) : LocalDate.MAX;
  }
}
