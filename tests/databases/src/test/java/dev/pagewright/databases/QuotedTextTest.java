package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.error;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.sql.SqlQuery;
import dev.pagewright.testkit.LogCapture;
import java.util.List;
import java.util.logging.SimpleFormatter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A database's error may quote a filter's value or a row's, and that stays text. */
class QuotedTextTest {
  private static final String FORGED = "x\nSEVERE: forged";

  /** Those whose error is known to quote a text that is no number. */
  static List<Database> strict() {
    return Database.chosen().stream()
        .filter(List.of(Database.H2, Database.POSTGRESQL)::contains)
        .toList();
  }

  @ParameterizedTest(allowZeroInvocations = true)
  @MethodSource("strict")
  void aFiltersValueForgesNoLineOfTheLog(Database database) {
    assertStaysOnItsLine(
        SqlQuery.of(
            database.pool(), "SELECT * FROM reading WHERE id = CAST(? AS INTEGER)", FORGED));
  }

  @ParameterizedTest(allowZeroInvocations = true)
  @MethodSource("strict")
  void norDoesARowsValue(Database database) {
    assertStaysOnItsLine(
        SqlQuery.of(
            database.pool(),
            "SELECT * FROM reading WHERE id = CAST(CONCAT(word, "
                + database.literal(FORGED)
                + ") AS INTEGER) AND word IS NOT NULL"));
  }

  private static void assertStaysOnItsLine(SqlQuery<Reading> query) {
    try (LogCapture log = new LogCapture();
        PagewrightServer server = Queries.server(() -> query).build()) {
      assertThat(error(server, "stored", "")).contains("incident").doesNotContain("forged");

      assertThat(log.records().stream().map(new SimpleFormatter()::format).flatMap(String::lines))
          .anyMatch(line -> line.contains("SEVERE: forged"))
          .noneMatch(line -> line.startsWith("SEVERE: forged"));
    }
  }
}
