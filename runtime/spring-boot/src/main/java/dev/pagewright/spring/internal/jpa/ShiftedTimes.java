package dev.pagewright.spring.internal.jpa;

import dev.pagewright.sql.internal.dialect.StoredZone;
import dev.pagewright.sql.internal.dialect.StoredZone.Span;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/**
 * Hibernate reads a {@code LocalDateTime} as a {@code Timestamp}, which is an instant. Around a
 * change of clocks, entities are then in another order than their rows.
 */
final class ShiftedTimes {
  private ShiftedTimes() {}

  /**
   * Returns the stored times of which that is so, in their order.
   *
   * @param jdbcZone {@code hibernate.jdbc.time_zone}
   */
  static List<Span> of(@Nullable TimeZone jdbcZone) {
    ZoneId shown = ZoneId.systemDefault();
    ZoneId stored = jdbcZone == null ? shown : jdbcZone.toZoneId();
    List<Span> spans = new ArrayList<>();
    StoredZone.changes(stored).stream()
        .filter(ZoneOffsetTransition::isGap)
        .forEach(gap -> spans.add(Span.of(gap)));
    if (!stored.getRules().equals(shown.getRules())) {
      for (ZoneOffsetTransition change : StoredZone.changes(shown)) {
        if (change.isOverlap()) {
          Duration repeated = change.getDuration().abs();
          LocalDateTime first =
              LocalDateTime.ofInstant(change.getInstant().minus(repeated), stored);
          spans.add(new Span(first, first.plus(repeated.multipliedBy(2))));
        }
      }
    }
    spans.sort(Comparator.comparing(Span::from));
    return spans;
  }
}
