package dev.pagewright.databases;

import static java.util.stream.Collectors.joining;

import dev.pagewright.testkit.plans.RandomRows;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The same rows in Java and in a table, where another tenant has rows too. */
final class Readings {
  static final String SECRET = "hush";
  static final String FOREIGN = "foreign";
  static final String OWN = "SELECT * FROM reading WHERE tenant = ?";
  static final List<Reading> ROWS = rows();

  private Readings() {}

  private static List<Reading> rows() {
    List<Map<String, Object>> rows = new RandomRows(13, false).next(60);
    change(rows, "word", 0, "\u00e1", "a\u0301", "\u00df", "ss", "a  ", "a\t", "\u4e2d", "A", "0");
    change(rows, "word", 30, "a", "a", "b");
    change(
        rows,
        "d",
        5,
        new BigDecimal("0.0001"),
        new BigDecimal("1.5"),
        new BigDecimal("1.5000"),
        new BigDecimal("3"),
        new BigDecimal("9999999999.9999"));
    change(rows, "n", 10, Long.MAX_VALUE, Long.MAX_VALUE, Long.MIN_VALUE);
    // Around the changes of clocks in Paris, and in New York, which is the zone of the JVM.
    change(
        rows,
        "seen_at",
        15,
        Stream.of(
                "2031-03-30T00:59:59.999999Z",
                "2031-03-30T01:00:00Z",
                "2031-10-26T00:30:00Z",
                "2031-10-26T01:30:00Z",
                "2031-10-26T22:59:59.999999Z",
                "2031-10-26T23:00:00Z",
                "2031-11-02T05:30:00Z",
                "2031-11-02T06:30:00Z",
                "2031-03-09T02:30:00Z")
            .map(Instant::parse)
            .toArray());
    return rows.stream().map(Readings::readingOf).toList();
  }

  private static void change(
      List<Map<String, Object>> rows, String field, int first, Object... values) {
    for (int i = 0; i < values.length; i++) {
      rows.get(first + i).put(field, values[i]);
    }
  }

  private static Reading readingOf(Map<String, Object> row) {
    String state = (String) row.get("state");
    return new Reading(
        (Long) row.get("id"),
        (String) row.get("word"),
        (String) row.get("note"),
        state == null ? null : Reading.State.valueOf(state),
        (Boolean) row.get("flag"),
        (Long) row.get("n"),
        (BigDecimal) row.get("d"),
        (Double) row.get("ratio"),
        (LocalDate) row.get("born"),
        (LocalDate) row.get("due"),
        (Instant) row.get("seen_at"),
        (LocalDateTime) row.get("local_at"),
        SECRET);
  }

  static void store(Database database) {
    database.execute("DROP TABLE IF EXISTS reading", "DROP TABLE IF EXISTS reading_label");
    if (database == Database.POSTGRESQL) {
      database.execute(
          "DROP TYPE IF EXISTS reading_state",
          "CREATE TYPE reading_state AS ENUM ('OPEN', 'PAID', 'DRAFT')");
    }
    List<String> rows = new ArrayList<>();
    List<String> labels = new ArrayList<>();
    // Backwards, so that the order of the table is not that of the key.
    for (int i = ROWS.size() - 1; i >= 0; i--) {
      Reading row = ROWS.get(i);
      rows.add(values(database, row, row.id(), row.word(), "own"));
      rows.add(values(database, row, row.id() + 1000, FOREIGN, "other"));
      labels.add("(%d, 'x'), (%1$d, 'y')".formatted(row.id()));
    }
    database.execute(
        """
        CREATE TABLE reading (
          id BIGINT, word VARCHAR(20), note %s, state %s, state_number SMALLINT, flag BOOLEAN, n BIGINT, d %s,
          ratio DOUBLE PRECISION, born DATE, due DATE, seen_at %s, local_at %s,
          secret VARCHAR(20), tenant VARCHAR(20))
        """
            .formatted(
                database == Database.H2 ? "VARCHAR_IGNORECASE(20)" : "VARCHAR(20)",
                database.enumType,
                database.decimalType,
                database.instantType,
                database.localTimeType),
        "INSERT INTO reading VALUES " + String.join(", ", rows),
        "CREATE TABLE reading_label (reading_id BIGINT, label VARCHAR(20))",
        "INSERT INTO reading_label VALUES " + String.join(", ", labels));
  }

  private static String values(
      Database database, Reading row, long id, String word, String tenant) {
    Integer ordinal =
        row.state() == null ? null : List.of(Reading.State.values()).indexOf(row.state());
    return Stream.of(
            id,
            word,
            row.note(),
            row.state(),
            ordinal,
            row.flag(),
            row.n(),
            row.d(),
            row.ratio(),
            row.born(),
            row.due(),
            row.seenAt(),
            row.localAt(),
            row.secret(),
            tenant)
        .map(database::literal)
        .collect(joining(", ", "(", ")"));
  }
}
