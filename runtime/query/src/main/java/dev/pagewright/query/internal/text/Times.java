package dev.pagewright.query.internal.text;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads dates and times: ISO 8601, and the looser year-first spellings that mean only one thing.
 */
public final class Times {
  private static final Pattern DATE = Pattern.compile("(\\d{4})([-/])(\\d{1,2})(?:\\2(\\d{1,2}))?");
  private static final Pattern TIME =
      Pattern.compile(
          "(\\d{1,2}):(\\d{2}(?::\\d{2}(?:\\.\\d{1,9})?)?) ?(?:([Zz]|UTC)|([+-]\\d{2}):?(\\d{2})?)?(\\[.+])?");
  private static final Pattern BETWEEN_DATE_AND_TIME =
      Pattern.compile("(?<=\\d)(?:[Tt]| +)(?=\\d)");

  private static final String WITH_OFFSET =
      "a date and time with an offset, such as 2031-01-31T17:00:00Z";

  private static final Map<Class<?>, Form> FORMS =
      Map.ofEntries(
          form(
              LocalDate.class,
              "a real date as YYYY-MM-DD, such as 2031-01-31",
              text -> LocalDate.parse(date(text))),
          form(
              LocalTime.class,
              "a time as HH:MM:SS, such as 17:00:00",
              text -> LocalTime.parse(time(text))),
          form(
              OffsetTime.class,
              "a time with an offset, such as 17:00:00Z",
              text -> OffsetTime.parse(time(text))),
          form(
              LocalDateTime.class,
              "a date and time without an offset, such as 2031-01-31T17:00:00",
              text -> LocalDateTime.parse(dateTime(text))),
          form(ZonedDateTime.class, WITH_OFFSET, Times::zoned),
          form(OffsetDateTime.class, WITH_OFFSET, text -> zoned(text).toOffsetDateTime()),
          form(Instant.class, WITH_OFFSET, text -> zoned(text).toInstant()),
          form(Date.class, WITH_OFFSET + ", to the millisecond at most", Times::legacyDate),
          form(Year.class, "a year such as 2031", Year::parse),
          form(
              YearMonth.class,
              "a month as YYYY-MM, such as 2031-01",
              text -> YearMonth.parse(date(text))),
          form(MonthDay.class, "a day of the year as --MM-DD, such as --01-31", MonthDay::parse),
          form(Duration.class, "an ISO 8601 duration such as PT1H30M", Duration::parse),
          form(Period.class, "an ISO 8601 period such as P1Y2M", Period::parse),
          form(ZoneId.class, "a time zone such as Europe/Paris or +02:00", Times::zone),
          form(ZoneOffset.class, "an offset such as +02:00", ZoneOffset::of));

  private record Form(String expected, Function<String, ?> parser) {}

  private Times() {}

  private static Map.Entry<Class<?>, Form> form(
      Class<?> type, String expected, Function<String, ?> parser) {
    return Map.entry(type, new Form(expected, parser));
  }

  public static String expected(Class<?> type) {
    return formOf(type).expected();
  }

  /** Reads a value, or refuses it with the form that is expected. */
  public static <T> T parse(Class<T> type, String text) {
    T value = parseOrNull(type, text);
    if (value == null) {
      throw InvalidArgumentException.expected(expected(type));
    }
    return value;
  }

  public static <T> @Nullable T parseOrNull(Class<T> type, String text) {
    Form form = formOf(type);
    try {
      return type.cast(form.parser().apply(text));
    } catch (DateTimeException | ArithmeticException e) {
      return null;
    }
  }

  /** Reads a date, a time of day, or both with or without an offset; null if it is none. */
  public static @Nullable Object parseMoment(String text) {
    for (Class<?> type :
        List.of(LocalDate.class, LocalDateTime.class, Instant.class, LocalTime.class)) {
      Object moment = parseOrNull(type, text);
      if (moment != null) {
        return moment;
      }
    }
    return null;
  }

  private static Form formOf(Class<?> type) {
    return requireNonNull(FORMS.get(type), () -> "No filter can have the type " + type.getName());
  }

  private static ZonedDateTime zoned(String text) {
    return ZonedDateTime.parse(dateTime(text));
  }

  private static Date legacyDate(String text) {
    Instant instant = zoned(text).toInstant();
    if (!instant.equals(Instant.ofEpochMilli(instant.toEpochMilli()))) {
      throw new DateTimeException("A Date holds only milliseconds");
    }
    return Date.from(instant);
  }

  private static ZoneId zone(String text) {
    return ZoneId.of(
        ZoneId.getAvailableZoneIds().stream()
            .filter(text::equalsIgnoreCase)
            .findAny()
            .orElse(text));
  }

  // Each of these gives the ISO spelling, or the text unchanged for java.time to judge.

  private static String dateTime(String text) {
    String[] parts = BETWEEN_DATE_AND_TIME.split(text, 2);
    return parts.length < 2 ? text : date(parts[0]) + "T" + time(parts[1]);
  }

  private static String date(String text) {
    Matcher date = DATE.matcher(text);
    if (!date.matches()) {
      return text;
    }
    String day = date.group(4) == null ? "" : "-" + twoDigits(date.group(4));
    return date.group(1) + "-" + twoDigits(date.group(3)) + day;
  }

  private static String time(String text) {
    Matcher time = TIME.matcher(text);
    if (!time.matches()) {
      return text;
    }
    String offset = time.group(3) == null ? "" : "Z";
    if (time.group(4) != null) {
      offset = time.group(4) + ":" + requireNonNullElse(time.group(5), "00");
    }
    return twoDigits(time.group(1))
        + ":"
        + time.group(2)
        + offset
        + requireNonNullElse(time.group(6), "");
  }

  private static String twoDigits(String digits) {
    return digits.length() == 1 ? "0" + digits : digits;
  }
}
