package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.arguments;
import static dev.pagewright.databases.Answers.assertSameAsScan;
import static dev.pagewright.databases.Answers.error;
import static dev.pagewright.databases.Answers.json;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.sql.SqlQuery;
import dev.pagewright.testkit.LogCapture;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** A query that its database would run gives its rows, and any other gives the cause. */
class SoundQueriesTest {
  record Crate(long crateId, String street1) {}

  private SqlQuery<Crate> query;

  /** Lists crates. */
  @PaginatedTool(name = "crates", key = "crateId")
  SqlQuery<Crate> crates() {
    return query;
  }

  private PagewrightServer serverOn(Database database) {
    database.execute(
        "DROP TABLE IF EXISTS crate",
        "CREATE TABLE crate (crate_id BIGINT, street1 VARCHAR(20))",
        "INSERT INTO crate VALUES (1, 'a; -- b'), (2, 'it''s')");
    return PagewrightServer.builder("crates").tools(SoundQueriesTestTools.of(this)).build();
  }

  private static List<String> streets(PagewrightServer server) {
    return json(server, "crates", "").get("items").findValuesAsString("street1");
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_TRANSACTIONS)
  void aStatementMayEndInASemicolonAndComments(Database database) {
    try (PagewrightServer server = serverOn(database)) {
      for (String end :
          List.of(
              "; -- all of them",
              " ;\n/* that's\n all; */ ; -- really\n",
              " -- it's one; or two\n;",
              " /* ; */ WHERE street1 <> '; -- '; /**/",
              " WHERE street1 IN ('it''s', 'a; -- b')")) {
        query = SqlQuery.of(database.pool(), "select * from crate" + end);
        assertThat(streets(server)).as(end).containsExactly("a; -- b", "it's");
      }
      String quoted =
          database.isMySqlKind()
              ? "'it\\'s'; # one"
              : database == Database.POSTGRESQL ? "$a$it's$a$; -- one" : "'it''s';";
      query = SqlQuery.of(database.pool(), "select * from crate where street1 = " + quoted);
      assertThat(streets(server)).containsExactly("it's");
    }
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_TRANSACTIONS)
  void aColumnMayDifferFromItsComponentInUnderscores(Database database) {
    try (PagewrightServer server = serverOn(database)) {
      query =
          SqlQuery.of(
              database.pool(), "select crate_id AS crateId, street1 AS street_1 from crate");
      assertThat(streets(server)).containsExactly("a; -- b", "it's");
      JsonNode groups = json(server, "crates_aggregate", "`group_by`:[`street1`]");
      assertThat(groups.get("computed_in").asString()).isEqualTo("database");
      assertThat(groups.at("/items/1/street1").asString()).isEqualTo("it's");

      query = SqlQuery.of(database.pool(), "select 'x' AS street_1, crate.* from crate");
      assertThat(streets(server)).containsExactly("a; -- b", "it's");

      query =
          SqlQuery.of(
              database.pool(), "select crate_id, 'x' AS street_1, 'y' AS st_reet1 from crate");
      assertThat(error(server, "crates", "")).contains("no column street1");
    }
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_TRANSACTIONS)
  void aPlaceholderWithoutAValueIsNamed(Database database) {
    try (PagewrightServer server = serverOn(database)) {
      query = SqlQuery.of(database.pool(), "select * from crate where street1 in (?, ?)", "a");
      assertThat(error(server, "crates", "")).contains("more ? than values");
    }
  }

  @Test
  @EnabledIfSystemProperty(named = "databases", matches = ".*POSTGRESQL.*")
  void theQuestionMarkOfJsonbIsWrittenTwice() {
    try (PagewrightServer server = serverOn(Database.POSTGRESQL)) {
      SqlQuery<Crate> all = SqlQuery.of(Database.POSTGRESQL.pool(), "select * from crate");
      for (String test : List.of("? 'it''s'", "?| array['it''s']", "?& array['it''s']")) {
        query = all.where("to_jsonb(street1) " + test).where("crate_id > ?", 0);
        assertThat(error(server, "crates", "")).contains("??").doesNotContain("Try again");
        query = all.where("to_jsonb(street1) ?" + test).where("crate_id > ?", 0);
        assertThat(streets(server)).containsExactly("it's");
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_TRANSACTIONS)
  void moreFiguresOrConditionsThanAStatementTakesAreComputed(Database database) {
    String figures =
        IntStream.range(0, 1999)
            .mapToObj(i -> "`sum(id + %d) as s%1$d`".formatted(i))
            .collect(joining(","));
    String conditions =
        IntStream.range(0, 1100).mapToObj(i -> "`id != -" + i + "`").collect(joining(","));
    try (PagewrightServer server = Queries.server(() -> Queries.own(database.pool())).build()) {
      for (String question : List.of("`select`:[" + figures, "`where`:[" + conditions)) {
        Map<String, Object> arguments = arguments(question + "],`response_format`:`json`");
        assertThat(server.call("scanned_aggregate", arguments).isError()).isFalse();
        assertSameAsScan(server, "stored", "_aggregate", arguments);
      }
    }
  }

  /** PostgreSQL's driver keeps a plan from the fifth run on. */
  @ParameterizedTest
  @MethodSource(Database.WITH_TRANSACTIONS)
  void aTableMayChangeWhileTheServerRuns(Database database) {
    try (PagewrightServer server = serverOn(database);
        HikariDataSource one = database.newPool(1);
        LogCapture log = new LogCapture()) {
      query = SqlQuery.of(one, "select * from crate");
      for (int i = 0; i < 8; i++) {
        assertThat(streets(server)).hasSize(2);
      }
      database.execute("ALTER TABLE crate ADD COLUMN weight INTEGER");
      assertThat(streets(server)).containsExactly("a; -- b", "it's");
      database.execute(
          "DROP TABLE crate",
          "CREATE TABLE crate (crate_id INTEGER, street1 VARCHAR(30))",
          "INSERT INTO crate VALUES (3, 'new')");
      assertThat(streets(server)).containsExactly("new");

      database.execute("DROP TABLE crate");
      assertThat(error(server, "crates", ""))
          .contains("does not accept the tool's query", "incident")
          .doesNotContain("Try again");
      assertThat(log.lines()).anyMatch(line -> line.matches("(?is).*Exception.*crate.*"));
    }
  }
}
