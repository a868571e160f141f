package dev.pagewright.query.internal.language;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.DateCut;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.function.CalendarUnit;
import dev.pagewright.runtime.ToolException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** The parts that one call takes of each date. Around New Year, two kinds of year differ. */
final class CalendarParts {
  private final Map<Expression, Parts> byDate = new LinkedHashMap<>();

  private record Parts(String date, Set<String> names) {}

  void note(String part, Expression date) {
    if (date instanceof DateCut cut && cut.unit() == CalendarUnit.DAY) {
      note(part, cut.value());
    } else if (date.type().hasDay() && !date.fields().isEmpty()) {
      String name = date instanceof FieldValue field ? field.column().path() : "date";
      byDate.computeIfAbsent(date, unused -> new Parts(name, new HashSet<>())).names().add(part);
    }
  }

  /** Refuses parts that would put the first and the last days of a year together. */
  void requireOneCalendar() {
    for (Parts parts : byDate.values()) {
      Set<String> names = parts.names();
      boolean hasMonths = names.contains("month") || names.contains("quarter");
      if (names.contains("year")
          && names.contains("week")
          && !names.contains("isoyear")
          && !hasMonths) {
        throw new ToolException(
            ("week(%s) does not go with the calendar's year: the last days of December can be in week 1 of the next, so one number would stand for two weeks."
                    + " Write isoyear(%1$s) for the year, or %1$s:week for each week's Monday.")
                .formatted(parts.date()));
      }
      if (names.contains("isoyear")
          && hasMonths
          && !names.contains("year")
          && !names.contains("week")) {
        throw new ToolException(
            "isoyear(%s) is the year of a week, and does not go with months or quarters. Write year(%1$s), or %1$s:month."
                .formatted(parts.date()));
      }
    }
  }
}
