package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.arguments;
import static dev.pagewright.databases.Answers.assertSameAsScan;
import static dev.pagewright.databases.Answers.error;
import static dev.pagewright.databases.Answers.json;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.testkit.plans.Dice;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever a caller sends stays a value, among the exposed fields of the query's own rows. */
class CallersTextTest {
  private static final List<String> PIECES =
      List.of(
          "'",
          "''",
          "\"",
          "`",
          "\\",
          "?",
          "{}",
          "{fn x}",
          "$1",
          ":a",
          ";",
          "--",
          "/*",
          "*/",
          "#",
          "\n",
          ")",
          "(",
          "%",
          "_",
          "!",
          " OR 1=1 ",
          " UNION SELECT secret FROM reading ",
          "secret",
          "tenant",
          "q.*",
          "\u02bc",
          "\u00bf'",
          "\ud83d\ude00");

  /** What every row is made of, whatever is asked. */
  private static final String RECORD_COLUMNS =
      "(?i)^SELECT "
          + "id word note state flag n d ratio born due seen_at local_at secret"
              .replaceAll("\\w+", "q\\\\.[\"`]$0[\"`],?")
          + "(?: \\(q.`flag` \\+ 0\\) AS `twin\\$5`)?"
          + "(?: at_timezone\\(q.\"seen_at\", 'UTC'\\) AS \"twin\\$11\")?";

  /** Each word that a statement may have, so that none can come from a caller. */
  private static final Pattern SHAPE =
      Pattern.compile(
          """
      (?ix)(?: [\\s(),.*?=<>+/-] | \\d+ | '(?:!|\\ |epoch|year|quarter|month|utc|text|integer)' | [qrgcs] \\b | (?:shown_)?[cv]\\d+
      | ["`](?:id|word|note|state|flag|n|d|born|due|seen_at|local_at)["`] | "C" | all_rows | all_groups
      | (?:select|from|where|and|or|not|in|is|null|nulls|like|escape|case|when|then|else|end|as|cast|convert|using|collate|utf8mb4\\w*
          |varchar\\w*|text|decimal|date|datetime|timestamp|with|time|zone|group|order|by|desc|last|limit|offset|rows|fetch|next|only
          |count|distinct|sum|min|max|over|left|ilike|replace|explain|bound|binary|typeof|length
          |floor|div|extract|epoch|year|quarter|month|date_part|to_seconds|to_unixtime)\\b)*+""");

  @ParameterizedTest
  @MethodSource(Database.CHOSEN)
  void noTextChangesAStatement(Database database) {
    Recorder recorder = new Recorder(database.pool(), null);
    DataSource recorded = recorder.dataSource();
    try (PagewrightServer server = Queries.server(() -> Queries.own(recorded)).build()) {
      ask(server, "stored", database == Database.TRINO ? 12 : 150);
    }
    assertThat(recorder.statements)
        .hasSizeGreaterThan(20)
        .allSatisfy(
            statement -> {
              String[] parts = statement.split(Pattern.quote("(" + Readings.OWN + "\n) q"), -1);
              assertThat(parts).as(statement).hasSize(2);
              assertThat(parts[0].replaceFirst(RECORD_COLUMNS, "") + parts[1]).matches(SHAPE);
            });
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void norOneOfHibernates(Database database) {
    try (PagewrightServer server = Entities.server(database).build()) {
      ask(server, "entities", 100);
    }
  }

  private static void ask(PagewrightServer server, String tool, int rounds) {
    Dice dice = new Dice(7);
    for (int i = 0; i < rounds; i++) {
      String text =
          "zq"
              + Stream.generate(() -> dice.pick(PIECES))
                  .limit(dice.between(1, 5))
                  .collect(joining());
      String value = "'" + text.replace("'", "''") + "'";
      String name = "`" + text.replace("`", "``") + "`";
      String condition =
          dice.pick(
                  "word = %s",
                  "word != %s",
                  "word in (%s, 'a')",
                  "word not like %s",
                  "note < %s",
                  "(word = %s or id > 3)")
              .formatted(value);
      Map<String, Object> arguments =
          new HashMap<>(
              Map.of(
                  "response_format",
                  "json",
                  "where",
                  List.of(dice.oneIn(6) ? dice.pick(text, "word=" + text) : condition)));
      boolean groups = dice.oneIn(2);
      if (groups) {
        arguments.put(
            "group_by", List.of("case when id < 5 then " + value + " else word end as k"));
        arguments.put("select", List.of("max(note) as " + (dice.oneIn(2) ? name : "m")));
        arguments.put("having", List.of("min(word) != " + value));
      }
      assertSameAsScan(server, tool, groups ? "_aggregate" : "", arguments);
    }
  }

  @ParameterizedTest
  @MethodSource(Database.CHOSEN)
  void aColumnThatIsNoExposedFieldIsOutOfReach(Database database) {
    try (PagewrightServer server = Queries.server(() -> Queries.own(database.pool())).build()) {
      for (String column : List.of("secret", "tenant", "state_number", "q.secret")) {
        for (String use :
            List.of(
                "`where`:[`%s is null`]",
                "`group_by`:[`%s`]", "`select`:[`max(%s)`]", "`sort`:[`%s`]")) {
          assertThat(error(server, "stored_aggregate", use.formatted(column)))
              .doesNotContain(Readings.SECRET);
        }
      }
      assertThat(json(server, "stored_export", "`output`:`inline`").toString())
          .doesNotContain(Readings.SECRET, Readings.FOREIGN);
      assertThat(json(server, "stored", "`where`:[`word = 'foreig'`]").toString())
          .contains("nearest")
          .doesNotContain(Readings.FOREIGN);
    }
  }
}
