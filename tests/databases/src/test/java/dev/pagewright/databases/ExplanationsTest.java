package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.arguments;
import static dev.pagewright.databases.Answers.assertSameAsScan;
import static dev.pagewright.databases.Answers.error;
import static dev.pagewright.databases.Answers.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.sql.SqlQuery;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a scan finds out on its way, a database is asked: near misses, empty fields and ties. */
class ExplanationsTest {
  /** Rows have ss, and no other spelling of it. */
  private static final List<String> NEAR_MISSES =
      List.of(
          "`where`:[`word=SS`]",
          "`where`:[`word!=Ss`]",
          "`where`:[`word in (a, 'SS ')`,`note != 'nowhere'`]",
          "`where`:[`word not like 'S%'`]",
          "`where`:[`word != note`]",
          "`select`:[`count(*) filter (where word = SS)`]",
          "`select`:[`sum(case when coalesce(word, '') = 'SS' then 1 end)`]",
          "`group_by`:[`word`],`having`:[`word != 'SS'`]");

  private Recorder recorder;

  private PagewrightServer recorded(Database database, String condition) {
    recorder = new Recorder(database.pool(), null);
    DataSource source = recorder.dataSource();
    return Queries.server(() -> Queries.own(source).where(condition)).build();
  }

  /**
   * Counts the statements that read the table, but for those that find its columns' types, and for
   * those that stop at the first row with a text.
   */
  private long reads(Supplier<?> call) {
    recorder.statements.clear();
    assertThat(call.get()).isNotNull();
    Predicate<String> seeksText =
        Pattern.compile("(?is)SELECT 1 FROM.*q\\..word.*").asMatchPredicate();
    assertThat(recorder.statements).filteredOn(seeksText).hasSizeLessThanOrEqualTo(2);
    return recorder.statements.stream()
        .filter(sql -> !sql.endsWith("1 = 0") && !sql.contains("typeof("))
        .filter(seeksText.negate())
        .count();
  }

  @ParameterizedTest
  @MethodSource(Database.CHOSEN)
  void aNearMissIsTheErrorOfAScanForOneMoreStatement(Database database) {
    try (PagewrightServer server = recorded(database, "1 = 1")) {
      for (String question : NEAR_MISSES) {
        // A scan needs no further statement.
        boolean isScanned = database == Database.SQLITE && question.contains("like");
        assertThat(reads(() -> error(server, "stored_aggregate", question)))
            .as("%s: %s", question, recorder.statements)
            .isEqualTo(isScanned ? 1 : 2);
        assertSameAsScan(server, "stored", "_aggregate", arguments(question));
      }
      assertThat(error(server, "stored", "`where`:[`word!=SS`],`limit`:1")).contains("'ss'");
      String absent = "`where`:[`word in (q0, q1, q2, q3, q4, q5, q6, q7, q8, q9)`]";
      assertThat(reads(() -> json(server, "stored_aggregate", absent))).isEqualTo(2);
      assertThat(reads(() -> json(server, "stored_aggregate", "`where`:[`word=ss`]"))).isOne();
      assertThat(reads(() -> json(server, "stored_aggregate", "`where`:[`word!=ss`]"))).isOne();
      assertThat(reads(() -> json(server, "stored_export", "`where`:[`word in (a, ss)`]"))).isOne();
    }
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void andSoItIsThroughASpecification(Database database) {
    try (PagewrightServer server = Entities.server(database).build()) {
      for (String question : NEAR_MISSES) {
        assertThat(error(server, "entities_aggregate", question)).contains("no row");
        assertSameAsScan(server, "entities", "_aggregate", arguments(question));
      }
    }
  }

  @Test
  void aValueOutsideTheQueryIsNoNearMiss() {
    try (PagewrightServer server = recorded(Database.H2, "1 = 1")) {
      for (String condition : List.of("word=FOREIGN", "word!=FOREIGN", "note=HUSH")) {
        assertThat(json(server, "stored_aggregate", "`where`:[`" + condition + "`]").toString())
            .doesNotContain(Readings.FOREIGN, Readings.SECRET);
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Database.CHOSEN)
  void anAnswerSaysWhichFieldNoRowFills(Database database) {
    try (PagewrightServer server = recorded(database, "born IS NULL")) {
      for (String tool : List.of("stored", "stored_aggregate", "stored_export")) {
        assertThat(json(server, tool, "`where`:[`born < today`,`id > 0`]").toString())
            .contains("born is null in every row")
            .doesNotContain("id is null");
      }
      assertThat(
              json(server, "stored_aggregate", "`select`:[`count(*) filter (where born < today)`]")
                  .toString())
          .contains("born is null in every row");
      assertThat(reads(() -> json(server, "stored_aggregate", "`where`:[`id < 0`]"))).isEqualTo(2);
    }
  }

  @ParameterizedTest
  @MethodSource(Database.CHOSEN)
  void aLimitThatPartsEqualsSaysSo(Database database) {
    try (PagewrightServer server = recorded(database, "id <= 5")) {
      String top = "`group_by`:[`id`],`sort`:[`-row_count`],`limit`:";
      assertThat(json(server, "stored_aggregate", top + 1).toString())
          .contains("More groups tie", "\"database\"", "\"count\":1");
      assertThat(json(server, "stored_aggregate", top + 5).has("warnings")).isFalse();
    }
    try (PagewrightServer server = recorded(database, "word IS NOT NULL")) {
      assertThat(json(server, "stored", "`sort`:[`state`],`limit`:1").toString())
          .contains("More rows tie");
      assertThat(json(server, "stored", "`sort`:[`state`,`id`],`limit`:1").has("warnings"))
          .isFalse();
    }
  }

  @Test
  void aWorkbookOfTooManyRowsIsRefusedBeforeOneIsRead(@TempDir Path folder) {
    SqlQuery<Reading> many =
        SqlQuery.<Reading>of(Database.H2.pool(), "SELECT x AS id FROM SYSTEM_RANGE(1, 5000000)")
            .map(
                row -> {
                  throw new IllegalStateException("A row was read");
                });
    try (PagewrightServer server = Queries.server(() -> many).exportDir(folder).build()) {
      assertThat(error(server, "stored_export", "`output`:`xlsx`"))
          .contains("1048575 rows", "output=csv");
    }
    assertThat(folder).isEmptyDirectory();
  }
}
