package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.arguments;
import static dev.pagewright.databases.Answers.assertSameAsScan;
import static dev.pagewright.databases.Answers.error;
import static dev.pagewright.databases.Answers.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pagewright.runtime.CheckReport;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.sql.SqlQuery;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.plans.RandomPlan;
import dev.pagewright.testkit.plans.RandomPlans;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What goes to the database, and what a developer sees of it. */
class PushDownTest {
  private static final List<String> PUSHED =
      """
      `where`:[`word = 'a'`],`group_by`:[`state`],`sum`:[`d`,`n`],`avg`:[`d`,`n`]
      `where`:[`word in ('a ', '\u00e1', 'ss')`,`state != PAID`],`group_by`:[`word`],`min`:[`note`]
      `where`:[`word like 'a%' or not (n between 0 and 3)`,`d is not null`],`count_distinct`:[`word`]
      `where`:[`seen_at >= 2031-03-30`],`group_by`:[`seen_at:day`],`time_zone`:`Europe/Paris`
      `where`:[`year(born) = 2031`],`group_by`:[`born:quarter`,`seen_at:week`],`time_zone`:`+02:00`
      `group_by`:[`local_at:month`,`flag`],`max`:[`seen_at`,`local_at`],`count_distinct`:[`state`]
      `group_by`:[`case when d > 1 then 'much' else 'little' end as size`],`sort`:[`-size`],`limit`:1
      `group_by`:[`word`],`select`:[`sum(d * 3 - n) as x`],`having`:[`count(*) > 2`],`sort`:[`-x`],`limit`:3
      `group_by`:[`flag`],`having`:[`count(*) > 1000`]
      `group_by`:[`state`],`select`:[`median(d)`,`percentile(n, 0.9)`,`count(distinct word)`]
      `group_by`:[`state`],`select`:[`sum(d) / sum(sum(d)) over () as share`],`limit`:2
      `group_by`:[`state`,`word`],`having`:[`rank() over (partition by state order by sum(d) desc) <= 2`]
      `group_by`:[`seen_at:month as m`],`fill_gaps`:true,`select`:[`lag(sum(d)) over (order by m)`],`limit`:9
      `select`:[`sum(d) filter (where state = OPEN) as open`]
      `where`:[`seen_at > now() - interval '9 days'`],`group_by`:[`seen_at:month`],`select`:[`stddev(d)`]
      `group_by`:[`state`],`select`:[`var_pop(d) filter (where flag) as v`],`sort`:[`-v`],`limit`:2
      `where`:[`word = cast('SS' as text)`]
      `where`:[`word = 'sss'`]
      `group_by`:[`isoyear(born)`,`week(born)`,`dow(due)`]
      `where`:[`word contains 'A' or note ilike '%S'`,`d * 2 - n < 7`],`group_by`:[`word`],`select`:[`median(d)`]
      """
          .lines()
          .toList();

  /** SQLite has no decimals or times, and its {@code like} ignores case. */
  private static final List<String> PUSHED_TO_SQLITE =
      """
      `where`:[`word = 'a'`],`group_by`:[`state`],`sum`:[`id`],`avg`:[`id`]
      `where`:[`word in ('a ', '\u00e1', 'ss')`,`state != PAID`],`group_by`:[`word`],`min`:[`note`]
      `where`:[`flag or not (id between 0 and 3)`,`due is not null`],`count_distinct`:[`word`]
      `where`:[`year(born) = 2031`],`group_by`:[`born:quarter`,`due:week`]
      `group_by`:[`born:month`,`flag`],`max`:[`due`],`count_distinct`:[`state`]
      `group_by`:[`case when id > 9 then 'much' else 'little' end as size`],`sort`:[`-size`],`limit`:1
      `group_by`:[`word`],`select`:[`sum(id * 3 - 7) as x`],`having`:[`count(*) > 2`],`sort`:[`-x`],`limit`:3
      `group_by`:[`state`],`select`:[`median(id)`,`sum(id) filter (where flag) as flagged`]
      `where`:[`word = 'sss'`]
      """
          .lines()
          .toList();

  private static final Map<String, String> KEPT =
      Map.of(
          "`where`:[`d % 2 > 1`]",
          "remainders",
          "`where`:[`ratio = 0.10000000000000000001`]",
          "other digits",
          "`where`:[`length(word) = 1`]",
          "the function length",
          "`sum`:[`ratio`]",
          "not exact in a column",
          "`select`:[`sum(d / 3)`]",
          "division");

  @ParameterizedTest
  @MethodSource(Database.CHOSEN)
  void ordinaryQuestionsAreComputedInTheDatabase(Database database) {
    assertPushed(
        Queries.server(() -> Queries.own(database.pool())),
        "stored",
        database == Database.SQLITE ? PUSHED_TO_SQLITE : PUSHED);
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void andSoTheyAreThroughASpecification(Database database) {
    assertPushed(Entities.server(database), "entities", PUSHED);
  }

  private static void assertPushed(
      PagewrightServer.Builder builder, String tool, List<String> questions) {
    try (PagewrightServer server = builder.build()) {
      for (String question : questions) {
        assertThat(
                assertSameAsScan(
                    server, tool, "_aggregate", arguments(question + ",`response_format`:`json`")))
            .as(question)
            .isTrue();
      }
      assertThat(
              json(server, tool + "_aggregate", "`where`:[`id <= 7`]").get("rows_scanned").asInt())
          .isEqualTo(7);
      assertThat(error(server, tool + "_aggregate", "`where`:[`word=a,b`]"))
          .contains("word in ('a', 'b')");
    }
  }

  @Test
  void theLogSaysWhyAPartStaysInTheServer() {
    try (PagewrightServer server = onH2(query -> query).build()) {
      KEPT.forEach(
          (question, reason) -> {
            try (DebugLog log = new DebugLog()) {
              assertThat(json(server, "stored_aggregate", question).get("computed_in").asString())
                  .isEqualTo("server");
              assertThat(log.lines())
                  .anyMatch(line -> line.contains("to the server") && line.contains(reason));
            }
          });
    }
  }

  @Test
  void theLogHasTheStatementAndNoneOfItsValues() {
    try (PagewrightServer server = onH2(query -> query).build();
        DebugLog log = new DebugLog()) {
      json(
          server,
          "stored",
          "`where`:[`word != 'personal'`,`n < 987654`,`upper(note) != 'private'`],`sort`:[`-d`]");
      json(server, "stored", "`where`:[`n < 987654`]");

      assertThat(String.join("\n", log.lines()))
          .contains(Readings.OWN, "ORDER BY", "FETCH NEXT")
          .doesNotContain("personal", "987654", "private", "'own'");
    }
  }

  @Test
  void aFieldThatCodeMayChangeIsNotPushed() {
    try (PagewrightServer server = onH2(SqlQuery::pushDownAll).build();
        DebugLog log = new DebugLog()) {
      assertThat(
              assertSameAsScan(
                  server,
                  "opaque",
                  "_aggregate",
                  arguments("`group_by`:[`word`],`response_format`:`json`")))
          .isFalse();
      assertThat(log.lines()).anyMatch(line -> line.contains("word is not named in pushDown"));
    }
  }

  @Test
  void aMisspeltOrHiddenNameInPushDownIsAnError() {
    for (String name : List.of("wrod", "secret")) {
      try (PagewrightServer server = onH2(query -> query.pushDown(name)).build()) {
        assertThat(error(server, "stored", "")).contains("pushDown names", name);
      }
    }
  }

  @Test
  void aSiblingTakesOverScansAndLeavesPlainPagesToTheMethod() {
    try (PagewrightServer server = onH2(query -> query).build();
        DebugLog log = new DebugLog()) {
      assertThat(Client.ids(json(server, "beside", "`limit`:2"))).containsExactly(1L, 2L);
      assertThat(log.lines()).isEmpty();
      assertThat(
              assertSameAsScan(
                  server,
                  "beside",
                  "_aggregate",
                  arguments("`sum`:[`d`],`response_format`:`json`")))
          .isTrue();
      assertSameAsScan(
          server, "beside", "", arguments("`sort`:[`-d`],`offset`:3,`response_format`:`json`"));
      assertThat(log.lines()).anyMatch(line -> line.contains("DESC"));
    }
  }

  @Test
  void anUnknownDatabaseGetsOnlyThePlainSubquery() {
    DataSource unknown = new Recorder(Database.H2.pool(), "Another").dataSource();
    try (PagewrightServer server = Queries.server(() -> Queries.own(unknown)).build();
        DebugLog log = new DebugLog()) {
      RandomPlans plans = new RandomPlans(5, false);
      for (int i = 0; i < 60; i++) {
        RandomPlan plan = plans.next();
        assertThat(assertSameAsScan(server, "stored", plan.suffix(), plan.arguments())).isFalse();
      }
      server.check("stored", Map.of()).assertPassed();
      assertThat(log.lines())
          .filteredOn(line -> line.contains(" runs: "))
          .isNotEmpty()
          .allMatch(
              line ->
                  line.matches(
                      ".* runs: SELECT (q\\.\\*|(q\\.\"\\w+\"(, )?)+|1|COUNT\\(\\*\\)) FROM \\(.*\\) q( WHERE 1 = 0| ORDER BY q.\"ID\")?"));
    }
  }

  @Test
  void aMissingValueNeverMeansEveryRow() {
    SqlQuery<Reading> all =
        SqlQuery.of(Database.H2.pool(), "SELECT * FROM reading -- of all tenants");
    assertThatThrownBy(() -> SqlQuery.of(Database.H2.pool(), Readings.OWN, (Object) null))
        .hasMessageContaining("whereIfPresent");
    assertThatThrownBy(() -> all.where("tenant = ?", (Object) null))
        .hasMessageContaining("tenant = ?");
    SqlQuery<Reading> narrowed =
        all.where("tenant = ?", "own")
            .whereIfPresent("word = ?", null)
            .where("id = ? OR id > ?", 1, 59)
            .whereIfPresent("id <> ?", 2);
    try (PagewrightServer server = Queries.server(() -> narrowed).build()) {
      assertThat(Client.ids(json(server, "stored", ""))).containsExactly(1L, 60L);
    }
  }

  static List<Database> withTimes() {
    return Database.chosen().stream().filter(database -> database != Database.SQLITE).toList();
  }

  @ParameterizedTest
  @MethodSource("withTimes")
  void aFilterTakesEnumsDatesAndInstants(Database database) {
    Instant from = Instant.parse("2031-03-30T01:00:00Z");
    LocalDate day = LocalDate.parse("2031-01-01");
    List<Long> expected =
        Readings.ROWS.stream()
            .filter(
                row ->
                    row.state() == Reading.State.PAID
                        && row.born() != null
                        && !row.born().isBefore(day)
                        && row.seenAt() != null
                        && !row.seenAt().isBefore(from))
            .map(Reading::id)
            .toList();
    SqlQuery<Reading> query =
        Queries.own(database.pool())
            .where("state = ?", Reading.State.PAID)
            .where("born >= ?", day)
            .where("seen_at >= ?", from);
    try (PagewrightServer server = Queries.server(() -> query).build()) {
      assertThat(Client.ids(json(server, "stored", ""))).isNotEmpty().isEqualTo(expected);
    }
  }

  @Test
  void checkPassesASoundQueryAndNamesAFieldThatAMapperChanges() {
    try (PagewrightServer server = onH2(query -> query).build()) {
      CheckReport report = server.check("stored", Map.of());
      report.assertPassed();
      assertThat(report.toString())
          .contains("compared with their columns: id, word, note, state, flag, n, d, ratio, born");
      server.check("beside", Map.of()).assertPassed();
    }
    // Each value of the one column is in the other, so only rows tell them apart.
    SqlQuery.RowMapper<Reading> mirrored =
        row ->
            new Reading(
                row.getLong("id"),
                row.getString("word"),
                null,
                null,
                null,
                61 - row.getLong("id"),
                null,
                null,
                null,
                null,
                null,
                null,
                null);
    SqlQuery<Reading> query =
        SqlQuery.<Reading>of(
                Database.H2.pool(), "SELECT id, word, id AS n FROM reading WHERE id <= 60")
            .pushDown("id", "word", "n")
            .map(mirrored);
    try (PagewrightServer server = Queries.server(() -> query).build()) {
      assertThat(server.check("stored", Map.of()).findings())
          .singleElement()
          .satisfies(
              finding -> {
                assertThat(finding.kind()).isEqualTo(CheckReport.Kind.FIELD_DIFFERS);
                assertThat(finding.message()).contains("disagree on n, so");
              });
    }
  }

  private static PagewrightServer.Builder onH2(UnaryOperator<SqlQuery<Reading>> change) {
    return Queries.server(() -> change.apply(Queries.own(Database.H2.pool())));
  }
}
