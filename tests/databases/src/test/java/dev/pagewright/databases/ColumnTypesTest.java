package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.arguments;
import static dev.pagewright.databases.Answers.assertSameAsScan;
import static dev.pagewright.databases.Answers.error;
import static dev.pagewright.databases.Answers.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.sql.SqlQuery;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.annotation.JsonSerialize;
import tools.jackson.databind.util.StdConverter;

/** Columns that a driver reads otherwise than its database compares them. */
class ColumnTypesTest {
  private static final UUID LOW = UUID.fromString("10000000-ffff-4000-8000-00000000000f");
  private static final UUID HIGH = UUID.fromString("f0000000-0000-4000-8000-000000000001");

  record Odd(
      int id,
      String code,
      UUID refCode,
      Instant stamp,
      String essay,
      long amount,
      @JsonSerialize(converter = YearAlone.class) LocalDate born) {}

  static final class YearAlone extends StdConverter<LocalDate, String> {
    @Override
    public String convert(LocalDate day) {
      return String.valueOf(day.getYear());
    }
  }

  private Database database;
  private String select = "SELECT * FROM odd";

  /** Lists rows, computed in the database. */
  @PaginatedTool(name = "stored")
  SqlQuery<Odd> stored() {
    return SqlQuery.of(database.pool(), select);
  }

  /** Lists the same rows, computed in the server. */
  @PaginatedTool(name = "scanned")
  SqlQuery<Scanned> scanned() {
    return Opaque.retyped(stored());
  }

  record Scanned(
      int id,
      String code,
      UUID refCode,
      Instant stamp,
      String essay,
      long amount,
      @JsonSerialize(converter = YearAlone.class) LocalDate born) {
    Scanned {
      id = Opaque.same(id);
      code = Opaque.same(code);
      refCode = Opaque.same(refCode);
      stamp = Opaque.same(stamp);
      essay = Opaque.same(essay);
      amount = Opaque.same(amount);
      born = Opaque.same(born);
    }
  }

  private PagewrightServer serverOn(Database chosen) {
    database = chosen;
    boolean mySql = chosen.isMySqlKind();
    String uuid =
        chosen == Database.MYSQL || chosen == Database.SQLITE ? "'%s'" : "CAST('%s' AS UUID)";
    String essay = "x".repeat(1500);
    Instant first = Instant.parse("2031-10-26T00:30:00Z");
    chosen.execute(
        "DROP TABLE IF EXISTS odd",
        "CREATE TABLE odd (id INTEGER, code CHAR(4), ref_code %s, stamp %s, essay VARCHAR(2000), amount DECIMAL(10, 2), born DATE)"
            .formatted(
                chosen == Database.MYSQL ? "CHAR(36)" : "UUID",
                mySql ? "TIMESTAMP(6) NULL" : chosen.instantType),
        ("INSERT INTO odd VALUES (1, 'ab', "
                + uuid
                + ", %s, '%sb', 1, %s), (2, 'AB', "
                + uuid
                + ", %s, '%sa', 2, %s), (3, 'abcd', NULL, NULL, NULL, 3, NULL)")
            .formatted(
                HIGH,
                stamp(first),
                essay,
                chosen.literal(LocalDate.of(2001, 2, 3)),
                LOW,
                stamp(first.plusSeconds(3600)),
                essay,
                chosen.literal(LocalDate.of(2001, 3, 4))));
    return PagewrightServer.builder("odd").tools(ColumnTypesTestTools.of(this)).build();
  }

  private String stamp(Instant instant) {
    return database.isMySqlKind()
        ? "FROM_UNIXTIME(" + instant.getEpochSecond() + ")"
        : database.literal(instant);
  }

  @ParameterizedTest
  @MethodSource(Database.CHOSEN)
  void theyGiveAScansAnswers(Database chosen) {
    try (PagewrightServer server = serverOn(chosen)) {
      assertThat(json(server, "stored", "").at("/items/1/stamp").asString())
          .isEqualTo("2031-10-26T01:30:00Z");
      for (String question :
          List.of(
              "`where`:[`code = cast('ab' as text)`]",
              "`where`:[`code = cast('ab  ' as text)`]",
              "`where`:[`code like '%b'`]",
              "`group_by`:[`code`,`ref_code`]",
              "`where`:[`ref_code = '" + LOW + "'`]",
              "`where`:[`stamp > 2031-10-26T01:00:00Z`],`min`:[`stamp`]",
              "`group_by`:[`stamp:day`],`time_zone`:`-01:00`",
              "`group_by`:[`essay`],`sum`:[`amount`]",
              "`where`:[`amount > 1.5`]")) {
        assertSameAsScan(
            server, "stored", "_aggregate", arguments(question + ",`response_format`:`json`"));
      }
      for (String field : List.of("code", "ref_code", "-stamp", "essay")) {
        assertSameAsScan(
            server,
            "stored",
            "",
            arguments("`sort`:[`" + field + "`],`fields`:[`id`],`response_format`:`json`"));
      }
    }
  }

  @Test
  void aMaskedFieldIsNeverPushed() {
    try (PagewrightServer server = serverOn(Database.H2);
        DebugLog log = new DebugLog()) {
      JsonNode groups = json(server, "stored_aggregate", "`where`:[`born is not null`]");
      assertThat(groups.get("computed_in").asString()).isEqualTo("server");
      assertThat(json(server, "stored", "").toString()).contains("2001").doesNotContain("2001-");
      assertThat(log.lines()).anyMatch(line -> line.contains("has a mask"));
    }
  }

  @Test
  void aValueThatTheRowCanNotHoldIsAnError() {
    try (PagewrightServer server = serverOn(Database.H2)) {
      select = "SELECT id, code, ref_code, stamp, essay, born FROM odd";
      assertThat(error(server, "stored", "")).contains("no column amount");
      select =
          "SELECT id, code, ref_code, stamp, essay, born, CAST(NULL AS BIGINT) AS amount FROM odd";
      assertThat(error(server, "stored", "")).contains("amount has a null");
      select = "SELECT id, code, ref_code, stamp, essay, born, 1.5 AS amount FROM odd";
      assertThat(error(server, "stored", "")).contains("column amount", "as BigDecimal");
    }
  }
}
