package dev.pagewright.sql.internal.dialect;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The forms of a test that an index of MySQL or MariaDB serves. */
final class MySqlIndexes {
  private static final int MAX_PATTERNS = 200;

  /** Each letter of a UUID's start doubles its patterns. */
  private static final Pattern UUID_START = Pattern.compile("([^a-f]*[a-f]){0,3}[^a-f]*");

  /** No clocks go back by more. */
  private static final Duration REPEATED = Duration.ofHours(3);

  /** {@code CONVERT_TZ} converts only between these. */
  private static final Instant FIRST = Instant.parse("1971-01-01T00:00:00Z");

  private static final Instant LAST = Instant.parse("2038-01-01T00:00:00Z");

  private MySqlIndexes() {}

  static Sql served(ColumnTest test, MySql dialect) {
    if (dialect.hidesInstants(test.column())) {
      return aroundInstant(test, dialect);
    }
    if (dialect.uuidIn(test.column(), test.name()) != null) {
      List<Sql> bytes =
          test.uuids().stream()
              .map(text -> Sql.of("UNHEX({})", Sql.value(text.replace("-", ""))))
              .toList();
      return bytes.isEmpty() ? test.exact() : test.against(bytes);
    }
    List<String> texts = test.equalTexts();
    // A text that the column's character set lacks would be an error, so only ASCII is sent.
    if (test.type() != UUID.class
        && !texts.isEmpty()
        && texts.stream().allMatch(text -> text.matches("[ -~]*"))) {
      return test.after(test.against(texts.stream().map(Sql::value).toList()));
    }
    List<Sql> patterns =
        texts.stream()
            .map(text -> text.split("[^ -~]|[%_\\\\]", 2)[0])
            .flatMap(
                start -> test.type() == UUID.class ? inEachCase(start).stream() : Stream.of(start))
            .limit(MAX_PATTERNS + 1)
            .map(start -> Sql.of("{} LIKE {}", test.name(), Sql.value(start + "%")))
            .toList();
    return patterns.isEmpty() || patterns.size() > MAX_PATTERNS
        ? test.exact()
        : test.after(Sql.join(" OR ", patterns));
  }

  /** Returns each spelling of a UUID's start, as the column's collation may tell them apart. */
  private static List<String> inEachCase(String uuid) {
    List<String> starts = List.of("");
    for (String next :
        UUID_START.matcher(uuid).results().findFirst().orElseThrow().group().split("", -1)) {
      starts =
          starts.stream()
              .flatMap(start -> Stream.of(start + next, start + next.toUpperCase(Locale.ROOT)))
              .distinct()
              .toList();
    }
    return starts;
  }

  /** The column itself is compared in the session's zone, where an hour may come twice. */
  private static Sql aroundInstant(ColumnTest test, MySql dialect) {
    if (test.values().size() > 1
        || !(test.values().get(0) instanceof Instant time)
        || time.isBefore(FIRST)
        || time.isAfter(LAST)) {
      return test.exact();
    }
    List<Sql> bounds = new ArrayList<>();
    if (!test.operator().accepts(-1)) {
      bounds.add(Sql.of("{} >= {}", test.name(), dialect.instant(time.minus(REPEATED))));
    }
    if (!test.operator().accepts(1)) {
      bounds.add(Sql.of("{} <= {}", test.name(), dialect.instant(time.plus(REPEATED))));
    }
    return bounds.isEmpty() ? test.exact() : test.after(Sql.join(" AND ", bounds));
  }
}
