package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.arguments;
import static dev.pagewright.databases.Answers.assertSameAsScan;
import static dev.pagewright.databases.Answers.error;
import static dev.pagewright.databases.Answers.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.sql.SqlQuery;
import dev.pagewright.testkit.LogCapture;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import javax.sql.DataSource;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** Statements as people write them, with columns that are computed or of a lax type. */
class StatementsTest {
  private static final String REF = "ABCDEF00-0000-4000-8000-00000000000A";
  private static final String COLUMNS = "region, id, code, ref, part, seen, born";

  record Entry(
      String region,
      int id,
      String code,
      UUID ref,
      @JsonProperty("share") BigDecimal part,
      OffsetDateTime seen,
      LocalDate born) {}

  private SqlQuery<Entry> query;

  /** Lists rows, computed in the database. */
  @PaginatedTool(
      name = "stored",
      key = {"region", "id"})
  SqlQuery<Entry> stored() {
    return query;
  }

  /** Lists the same rows, computed in the server. */
  @PaginatedTool(
      name = "scanned",
      key = {"region", "id"})
  SqlQuery<Scanned> scanned() {
    return Opaque.retyped(query);
  }

  record Scanned(
      String region,
      int id,
      String code,
      UUID ref,
      @JsonProperty("share") BigDecimal part,
      OffsetDateTime seen,
      LocalDate born) {
    Scanned {
      region = Opaque.same(region);
      id = Opaque.same(id);
      code = Opaque.same(code);
      ref = Opaque.same(ref);
      part = Opaque.same(part);
      seen = Opaque.same(seen);
      born = Opaque.same(born);
    }
  }

  private static void store(Database database, DataSource pool) {
    String first = database.literal(Instant.parse("2031-01-31T23:30:00Z"));
    String second = database.literal(Instant.parse("2031-02-01T00:30:00Z"));
    JdbcTemplate jdbc = new JdbcTemplate(pool);
    jdbc.execute("DROP TABLE IF EXISTS entry");
    jdbc.execute(
        "CREATE TABLE entry (region VARCHAR(9), id INTEGER, code CHAR(4), ref VARCHAR(36), part DECIMAL(10, 2), seen %s, born DATE)"
            .formatted(database.instantType));
    jdbc.execute(
        """
        INSERT INTO entry VALUES ('a', 1, 'ab', '%1$s', 1, %2$s, %4$s),
          ('B', 1, 'ab', LOWER('%1$s'), 1, %3$s, NULL), ('a', 2, NULL, NULL, 1, %2$s, NULL)
        """
            .formatted(REF, first, second, database.literal(LocalDate.of(2001, 2, 3))));
  }

  private void select(Database database, String select, Object... values) {
    store(database, database.pool());
    query = SqlQuery.<Entry>of(database.pool(), select, values).storedIn(ZoneOffset.UTC);
  }

  private PagewrightServer server() {
    return PagewrightServer.builder("entries").tools(StatementsTestTools.of(this)).build();
  }

  private void assertSame(String... questions) {
    try (PagewrightServer server = server()) {
      for (String question : questions) {
        json(server, "scanned_aggregate", question);
        assertSameAsScan(
            server, "stored", "_aggregate", arguments(question + ",`response_format`:`json`"));
      }
      assertThat(server.check("stored", Map.of()).findings()).isEmpty();
    }
  }

  @ParameterizedTest
  @MethodSource(Database.CHOSEN)
  void aStatementMayHaveAnyClause(Database database) {
    for (String select :
        List.of(
            "WITH mine AS (SELECT * FROM entry WHERE id >= ?) SELECT * FROM mine",
            "/* first */ SELECT * FROM entry WHERE id >= ? ORDER BY id, seen LIMIT 2;",
            "SELECT * FROM entry WHERE id = ? UNION ALL SELECT * FROM entry WHERE id = 2",
            "SELECT * FROM entry WHERE id < ?")) {
      select(database, select, 1);
      assertSame(
          "`where`:[`region = 'a'`],`sum`:[`share`],`avg`:[`id`]",
          "`group_by`:[`region`],`having`:[`count(*) > 0`],`limit`:1",
          "`group_by`:[`case when id > 0 then 'all' else 'none' end as k`],`max`:[`id`]");
      try (PagewrightServer server = server()) {
        assertThat(json(server, "stored_aggregate", "").at("/items/0/row_count").asInt())
            .as(select)
            .isEqualTo(select.contains("<") ? 0 : select.contains("LIMIT") ? 2 : 3);
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Database.CHOSEN)
  void aTimeWithAnOffsetIsAnInstant(Database database) {
    select(database, "SELECT * FROM entry");
    assertSame(
        "`min`:[`seen`],`count_distinct`:[`seen`]",
        "`group_by`:[`seen`]",
        "`group_by`:[`seen:month`],`time_zone`:`UTC`",
        "`where`:[`seen > 2031-02-01T00:00:00Z`]");
  }

  @ParameterizedTest
  @MethodSource(Database.CHOSEN)
  void aUuidInATextColumnMayBeInEitherCase(Database database) {
    select(database, "SELECT * FROM entry");
    assertSame("`where`:[`ref = '" + REF + "'`]", "`group_by`:[`ref`]", "`count_distinct`:[`ref`]");
  }

  @ParameterizedTest
  @MethodSource(Database.CHOSEN)
  void aQuotientHasOnlyTheDigitsThatAreRead(Database database) {
    select(database, "SELECT " + COLUMNS.replace("part", "part / 3 AS part") + " FROM entry");
    assertSame(
        "`sum`:[`share`]",
        "`select`:[`max(share * 3) as x`]",
        "`where`:[`share = 0.333333`]",
        "`where`:[`share in (0.333333, 2)`]",
        "`where`:[`share > 0.333333`]");
  }

  @ParameterizedTest
  @MethodSource(Database.CHOSEN)
  void aComputedCharKeepsTheSpacesThatAreRead(Database database) {
    select(
        database,
        "SELECT " + COLUMNS.replace("code", "COALESCE(code, 'x') AS code") + " FROM entry");
    assertSame(
        "`group_by`:[`code`]",
        "`where`:[`code = cast('x' as text)`]",
        "`where`:[`code = cast('ab' as text)`]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "MySQL",
        "PostgreSQL",
        "Oracle",
        "MSSQLServer",
        "LEGACY;COLLATION=ENGLISH STRENGTH PRIMARY"
      })
  void h2MayImitateAnotherDatabase(String mode) {
    DataSource h2 =
        new DriverManagerDataSource(
            "jdbc:h2:mem:" + mode + ";DB_CLOSE_DELAY=-1;MODE=" + mode.split(";", 2)[0]);
    store(Database.H2, h2);
    query = SqlQuery.of(h2, "SELECT * FROM entry");
    assertSame(
        "`group_by`:[`code`]",
        "`where`:[`code = cast('ab' as text)`]",
        "`where`:[`region != ''`]",
        "`where`:[`region = cast('b' as text)`]");
  }

  @ParameterizedTest
  @MethodSource(Database.CHOSEN)
  void aZeroDateIsNotReadAsNull(Database database) {
    if (!database.isMySqlKind()) {
      return;
    }
    select(database, "SELECT * FROM entry");
    database.execute("UPDATE IGNORE entry SET born = '0000-00-00' WHERE id = 2");
    try (PagewrightServer server = server();
        LogCapture log = new LogCapture()) {
      String page = error(server, "stored", "");
      error(server, "stored_aggregate", "`min`:[`born`]");
      // MySQL's own driver refuses it first.
      assertThat(page + log.lines()).containsIgnoringCase("zero date");
    }
  }
}
