package dev.pagewright.query.internal.value;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.temporal.TemporalAccessor;

/**
 * Writes dates and times in ISO 8601, always with seconds, into a reused buffer. {@code
 * DateTimeFormatter} would take more time than all the rest of a typical row.
 */
public final class IsoText {
  private final byte[] bytes = new byte[64];
  private int length;

  /** Formats a value into {@link #bytes}, and returns its length. */
  public int format(TemporalAccessor value) {
    length = 0;
    if (value instanceof LocalDate date) {
      date(date);
    } else if (value instanceof Instant instant && isOrdinary(instant)) {
      dateTime(
          LocalDateTime.ofEpochSecond(instant.getEpochSecond(), instant.getNano(), ZoneOffset.UTC));
      put('Z');
    } else if (value instanceof LocalDateTime dateTime) {
      dateTime(dateTime);
    } else if (value instanceof OffsetDateTime dateTime) {
      dateTime(dateTime.toLocalDateTime());
      put(dateTime.getOffset().getId());
    } else if (value instanceof ZonedDateTime dateTime) {
      return format(dateTime.toOffsetDateTime());
    } else if (value instanceof LocalTime time) {
      time(time);
    } else {
      put(value.toString());
    }
    return length;
  }

  public byte[] bytes() {
    return bytes;
  }

  /** {@code Instant.MIN} and {@code MAX} lie outside the range of {@code LocalDateTime}. */
  private static boolean isOrdinary(Instant instant) {
    return Math.abs(instant.getEpochSecond()) < 1L << 50;
  }

  private void dateTime(LocalDateTime dateTime) {
    date(dateTime.toLocalDate());
    put('T');
    time(dateTime.toLocalTime());
  }

  private void date(LocalDate date) {
    if (date.getYear() < 0 || date.getYear() > 9999) {
      put(date.toString());
      return;
    }
    digits(date.getYear(), 4);
    put('-');
    digits(date.getMonthValue(), 2);
    put('-');
    digits(date.getDayOfMonth(), 2);
  }

  private void time(LocalTime time) {
    digits(time.getHour(), 2);
    put(':');
    digits(time.getMinute(), 2);
    put(':');
    digits(time.getSecond(), 2);
    int fraction = time.getNano();
    if (fraction != 0) {
      int width = 9;
      for (; fraction % 1000 == 0; width -= 3) {
        fraction /= 1000;
      }
      put('.');
      digits(fraction, width);
    }
  }

  private void digits(int value, int width) {
    int rest = value;
    for (int i = width - 1; i >= 0; i--) {
      bytes[length + i] = (byte) ('0' + rest % 10);
      rest /= 10;
    }
    length += width;
  }

  private void put(String ascii) {
    for (int i = 0; i < ascii.length(); i++) {
      put(ascii.charAt(i));
    }
  }

  private void put(char ascii) {
    bytes[length++] = (byte) ascii;
  }
}
