package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.arguments;
import static dev.pagewright.databases.Answers.assertSameAsScan;
import static dev.pagewright.databases.Answers.error;
import static dev.pagewright.databases.Answers.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.sql.SqlQuery;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.PostLoad;
import jakarta.persistence.Table;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.data.jpa.domain.Specification;
import org.springframework.jdbc.core.JdbcTemplate;

/** Times in columns without a zone. The JVM is in New York. */
class ZonesTest {
  private static final ZoneId BERLIN = ZoneId.of("Europe/Berlin");
  private static final Instant TEN = Instant.parse("2031-07-01T10:00:00Z");

  record Visit(int id, Instant seen) {}

  @Entity(name = "LocalVisit")
  @Table(name = "zoned_visit")
  static class LocalVisit {
    @Id public int id;
    public LocalDateTime seen;
  }

  @Entity(name = "ScannedVisit")
  @Table(name = "zoned_visit")
  static class ScannedVisit {
    @Id public int id;
    public LocalDateTime seen;

    @PostLoad
    void keepInServer() {}
  }

  private SqlQuery<Visit> query;

  /** Lists visits, computed in the database. */
  @PaginatedTool(name = "stored")
  SqlQuery<Visit> stored() {
    return query;
  }

  /** Lists the same visits, computed in the server. */
  @PaginatedTool(name = "scanned")
  SqlQuery<Scanned> scanned() {
    return Opaque.retyped(query);
  }

  record Scanned(int id, Instant seen) {
    Scanned {
      id = Opaque.same(id);
      seen = Opaque.same(seen);
    }
  }

  static final class LocalVisits {
    /** Lists entities, computed in the database. */
    @PaginatedTool(name = "entities")
    Specification<LocalVisit> stored() {
      return (root, query, builder) -> null;
    }

    /** Lists the same entities, computed in the server. */
    @PaginatedTool(name = "scanned")
    Specification<ScannedVisit> scanned() {
      return (root, query, builder) -> null;
    }
  }

  private PagewrightServer server() {
    return PagewrightServer.builder("visits").tools(ZonesTestTools.of(this)).build();
  }

  private static SqlQuery<Visit> visits(Database database, String... times) {
    database.execute(
        "DROP TABLE IF EXISTS zoned_visit",
        "CREATE TABLE zoned_visit (id INTEGER, seen " + database.localTimeType + ")");
    for (int i = 0; i < times.length; i++) {
      database.execute(
          "INSERT INTO zoned_visit VALUES (%d, %s)"
              .formatted(i, database.literal(LocalDateTime.parse(times[i]))));
    }
    return SqlQuery.of(database.pool(), "SELECT * FROM zoned_visit");
  }

  private static int count(PagewrightServer server) {
    return json(server, "stored_aggregate", "").at("/items/0/row_count").asInt();
  }

  @ParameterizedTest
  @MethodSource(Database.TYPED)
  void whatSetTimestampWroteIsAnInstantOnlyInAKnownZone(Database database) {
    query = visits(database);
    new JdbcTemplate(database.pool())
        .update("INSERT INTO zoned_visit VALUES (1, ?)", Timestamp.from(TEN));
    try (PagewrightServer server = server()) {
      String fix = ".storedIn(ZoneId.of(\"America/New_York\"))";
      assertThat(error(server, "stored", "")).contains("column seen", fix);
      assertThat(error(server, "stored_aggregate", "`where`:[`seen > 2031-01-01`]")).contains(fix);
      query = query.storedIn(ZoneId.of("America/New_York"));
      assertThat(json(server, "stored", "").at("/items/0/seen").asString())
          .isEqualTo(TEN.toString());
    }
  }

  @Test
  void aJvmInUtcNeedsNoZone() {
    visits(Database.H2, "2031-07-01T10:00");
    TimeZone before = TimeZone.getDefault();
    TimeZone.setDefault(TimeZone.getTimeZone("Etc/UTC"));
    try (PagewrightServer server = server()) {
      query = SqlQuery.of(Database.H2.pool(), "SELECT * FROM zoned_visit");
      assertThat(json(server, "stored", "").at("/items/0/seen").asString())
          .isEqualTo(TEN.toString());
    } finally {
      TimeZone.setDefault(before);
    }
  }

  @ParameterizedTest
  @MethodSource(Database.TYPED)
  void theDatabaseComputesInTheStoredZone(Database database) {
    SqlQuery<Visit> all =
        visits(
            database,
            "2031-03-09T02:30",
            "2031-03-30T00:30",
            "2031-03-30T01:59:59.999999",
            "2031-03-30T03:00",
            "2031-10-26T01:59:59",
            "2031-10-26T03:00",
            "2031-10-26T19:29",
            "2031-10-26T19:31");
    try (PagewrightServer server = server()) {
      for (ZoneId zone : List.of(BERLIN, ZoneOffset.ofHours(-3), ZoneOffset.UTC)) {
        query = all.storedIn(zone);
        for (String question :
            List.of(
                "`min`:[`seen`],`max`:[`seen`],`count_distinct`:[`seen`]",
                "`where`:[`seen >= 2031-03-30T01:00:00Z`]",
                "`where`:[`seen = 2031-03-09T02:30:00Z`]",
                "`where`:[`seen in (2031-03-09T01:30:00Z, 2031-10-26T02:00:00Z)`]",
                "`group_by`:[`seen:day`],`time_zone`:`UTC`",
                "`group_by`:[`seen:day`],`time_zone`:`Europe/Berlin`",
                "`group_by`:[`seen:day`],`time_zone`:`Asia/Kolkata`")) {
          assertThat(isSame(server, "stored", "_aggregate", question)).as(question).isTrue();
        }
        isSame(server, "stored", "_aggregate", "`where`:[`seen > 2031-10-26T01:30:00Z`]");
      }
      query = all.storedIn(BERLIN);
      assertThat(json(server, "stored", "").findValuesAsString("seen"))
          .containsSequence("2031-03-30T01:00:00Z", "2031-10-25T23:59:59Z", "2031-10-26T02:00:00Z");
    }
  }

  private static boolean isSame(
      PagewrightServer server, String tool, String suffix, String question) {
    return assertSameAsScan(
        server, tool, suffix, arguments(question + ",`response_format`:`json`"));
  }

  @ParameterizedTest
  @MethodSource(Database.TYPED)
  void aTimeThatIsSkippedOrRepeatedIsNoInstant(Database database) {
    for (String time : List.of("2031-03-30T02:00", "2031-10-26T02:59:59")) {
      query = visits(database, "2031-01-01T00:00", time, "2031-12-31T00:00").storedIn(BERLIN);
      try (PagewrightServer server = server()) {
        for (String tool : List.of("stored", "scanned")) {
          assertThat(error(server, tool, "")).contains("column seen", "LocalDateTime");
          assertThat(error(server, tool + "_aggregate", "`count_distinct`:[`seen`]"))
              .contains("column seen", "LocalDateTime");
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Database.TYPED)
  void anInstantInTheUsersOwnSqlIsComparedInTheStoredZone(Database database) {
    SqlQuery<Visit> all = visits(database, "2031-07-01T12:00");
    try (PagewrightServer server = server()) {
      query = all.storedIn(BERLIN).where("seen = ?", TEN);
      assertThat(count(server)).isOne();
      query =
          all.storedIn(BERLIN)
              .where("'?' <> 'seen' AND ? <= seen AND seen BETWEEN ? AND ?", TEN, TEN, TEN);
      assertThat(count(server)).isOne();
      String own = "SELECT * FROM zoned_visit v WHERE id = ? AND v.seen IN (?, ?)";
      query = SqlQuery.<Visit>of(database.pool(), own, 0, Instant.EPOCH, TEN).storedIn(BERLIN);
      assertThat(count(server)).isOne();
      query = all.where("seen = ?", TEN);
      assertThat(error(server, "stored_aggregate", "")).contains("column seen", "storedIn");
      query = all.storedIn(BERLIN).where("COALESCE(seen, seen) = ?", TEN);
      assertThat(error(server, "stored_aggregate", "")).contains("LocalDateTime");
    }
  }

  @ParameterizedTest
  @MethodSource(Database.TYPED)
  void anInstantFindsItsRowInAColumnWithAZoneInAnySession(Database database) {
    boolean mySql = database.isMySqlKind();
    database.execute(
        "DROP TABLE IF EXISTS zoned_visit",
        "CREATE TABLE zoned_visit (id INTEGER, seen %s)"
            .formatted(mySql ? "TIMESTAMP NULL" : database.instantType),
        "INSERT INTO zoned_visit VALUES (1, %s)"
            .formatted(
                mySql ? "FROM_UNIXTIME(" + TEN.getEpochSecond() + ")" : database.literal(TEN)));
    try (HikariDataSource pool = database.newPool(1);
        PagewrightServer server = server()) {
      pool.setConnectionInitSql(mySql ? "SET time_zone = '+02:00'" : "SET TIME ZONE 'Asia/Tokyo'");
      query = SqlQuery.<Visit>of(pool, "SELECT * FROM zoned_visit").where("seen = ?", TEN);
      assertThat(json(server, "stored", "").at("/items/0/seen").asString())
          .isEqualTo(TEN.toString());
    }
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void anEntitysTimeThatTheJvmsClocksSkipIsTheSamePushedAndScanned(Database database) {
    visits(
        database, "2031-03-09T03:10", "2031-03-09T02:30", "2031-03-09T03:30", "2031-03-09T01:00");
    try (PagewrightServer server =
        Entities.inTransaction(
                PagewrightServer.builder("visits")
                    .tools(ZonesTest_LocalVisitsTools.of(new LocalVisits())),
                Entities.factory(database, LocalVisit.class, ScannedVisit.class))
            .build()) {
      if (database == Database.MYSQL) {
        // Its driver refuses to read that time.
        error(server, "scanned_aggregate", "`count_distinct`:[`seen`]");
        error(server, "entities_aggregate", "`count_distinct`:[`seen`]");
      } else {
        isSame(server, "entities", "", "`sort`:[`seen`]");
        isSame(server, "entities", "_aggregate", "`where`:[`seen > 2031-03-09T03:15:00`]");
        isSame(server, "entities", "_aggregate", "`count_distinct`:[`seen`]");
      }
      database.execute("DELETE FROM zoned_visit WHERE id = 1");
      assertThat(isSame(server, "entities", "_aggregate", "`max`:[`seen`]")).isTrue();
    }
  }
}
