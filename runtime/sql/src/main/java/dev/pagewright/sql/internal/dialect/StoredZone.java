package dev.pagewright.sql.internal.dialect;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The zone of the times in columns that have none. */
public final class StoredZone {
  private static final Instant FIRST = Instant.parse("1900-01-01T00:00:00Z");
  private static final Instant LAST = Instant.parse("2060-01-01T00:00:00Z");
  private static final DateTimeFormatter SECONDS =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

  /** Local times, from the first up to but not including the other. */
  public record Span(LocalDateTime from, LocalDateTime until) {
    /** Returns the times that a change of clocks skips or repeats. */
    public static Span of(ZoneOffsetTransition change) {
      return change.isGap()
          ? new Span(change.getDateTimeBefore(), change.getDateTimeAfter())
          : new Span(change.getDateTimeAfter(), change.getDateTimeBefore());
    }
  }

  private StoredZone() {}

  /** Returns UTC if the JVM is in it, as drivers then write UTC whatever they are given. */
  public static @Nullable ZoneId byDefault() {
    return ZoneId.systemDefault().normalized().equals(ZoneOffset.UTC) ? ZoneOffset.UTC : null;
  }

  public static UnreadableException unknown() {
    return new UnreadableException(
        "has times without a zone, which are instants only in a known one",
        "add .storedIn(ZoneId.of(\""
            + ZoneId.systemDefault().getId()
            + "\")) to the SqlQuery if they were written in the JVM's zone, as setTimestamp does, or .storedIn(ZoneOffset.UTC) if in UTC");
  }

  public static UnreadableException noSingleInstant(ZoneId zone) {
    return new UnreadableException(
        "has a time that the clocks of " + zone + " skip or repeat, so its instant is not known",
        "declare the component as LocalDateTime, or give the column a zone in the query");
  }

  /** Returns a zone's changes of clocks, in their order. */
  public static List<ZoneOffsetTransition> changes(ZoneId zone) {
    ZoneRules rules = zone.getRules();
    List<ZoneOffsetTransition> changes = new ArrayList<>();
    for (ZoneOffsetTransition next = rules.nextTransition(FIRST);
        next != null && next.getInstant().isBefore(LAST);
        next = rules.nextTransition(next.getInstant())) {
      changes.add(next);
    }
    return changes;
  }

  /**
   * Returns whether a time is in one of some spans, which are in order. It asks by halves, so that
   * a row costs few comparisons, and an index serves it too.
   */
  public static Sql isWithin(Sql time, List<Span> spans) {
    Span middle = spans.get(spans.size() / 2);
    String from = literal(middle.from());
    if (spans.size() == 1) {
      return Sql.of("{} >= " + from + " AND {} < " + literal(middle.until()), time, time);
    }
    return Sql.of(
        "({} < " + from + " AND {} OR {} >= " + from + " AND {})",
        time,
        isWithin(time, spans.subList(0, spans.size() / 2)),
        time,
        isWithin(time, spans.subList(spans.size() / 2, spans.size())));
  }

  private static String literal(LocalDateTime time) {
    return "TIMESTAMP '" + SECONDS.format(time) + "'";
  }
}
