package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.error;
import static dev.pagewright.databases.Answers.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.spring.internal.PagewrightAutoConfiguration;
import dev.pagewright.sql.SqlQuery;
import dev.pagewright.testkit.LogCapture;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** A database without a dialect is read rightly, or refused. The JVM is in New York. */
class OtherDatabasesTest {
  private static final DataSource DUCK_DB =
      new DriverManagerDataSource(
          "jdbc:duckdb:;autoinstall_known_extensions=false;autoload_known_extensions=false");

  /** Both are at half past one on the JVM's clocks. */
  private static final String REPEATED_HOUR =
      "SELECT 1 AS id, TIMESTAMP WITH TIME ZONE '2031-11-02 07:30:00+02:00' AS seen"
          + " UNION ALL SELECT 2, TIMESTAMP WITH TIME ZONE '2031-11-02 01:30:00-05:00'";

  record Event(int id, Instant seen) {}

  private final PagewrightServer server =
      PagewrightServer.builder("events").tools(OtherDatabasesTestTools.of(this)).build();
  private SqlQuery<Event> query;

  /** Lists events. */
  @PaginatedTool(name = "events")
  SqlQuery<Event> events() {
    return query.storedIn(ZoneOffset.UTC);
  }

  @AfterEach
  void close() {
    server.close();
  }

  private List<String> times() {
    return json(server, "events", "").get("items").findValuesAsString("seen");
  }

  @Test
  void duckDbGivesBothInstantsOfARepeatedHour() {
    query = SqlQuery.of(DUCK_DB, REPEATED_HOUR);
    assertThat(times()).containsExactly("2031-11-02T05:30:00Z", "2031-11-02T06:30:00Z");
  }

  @Test
  void andSoItDoesUnderTheStarter() {
    new ApplicationContextRunner()
        .withConfiguration(AutoConfigurations.of(PagewrightAutoConfiguration.class))
        .withBean(DataSource.class, () -> DUCK_DB)
        .withBean(DataSourceTransactionManager.class, DUCK_DB)
        .withBean(OtherDatabasesTest.class, () -> this)
        .run(
            context -> {
              query = SqlQuery.of(context.getBean(DataSource.class), REPEATED_HOUR);
              assertThat(json(context.getBean(PagewrightServer.class), "events", "").toString())
                  .contains("05:30:00Z", "06:30:00Z");
            });
  }

  @Test
  void aStrangersDriverThatMayHaveMixedThemUpIsRefused() {
    DataSource stranger = new Recorder(DUCK_DB, "Another").dataSource();
    query = SqlQuery.of(stranger, REPEATED_HOUR);
    assertThat(error(server, "events", "")).contains("The column seen ", "repeat");
    query = SqlQuery.of(stranger, REPEATED_HOUR.replace("11-02", "11-03"));
    assertThat(times()).containsExactly("2031-11-03T05:30:00Z", "2031-11-03T06:30:00Z");
  }

  @Test
  void duckDbsRefusalOfAQueryAdvisesNoOtherTry() {
    query = SqlQuery.of(DUCK_DB, "SELECT * FROM missing");
    try (LogCapture log = new LogCapture()) {
      assertThat(error(server, "events", "")).contains("does not accept");
      assertThat(log.lines()).anyMatch(line -> line.contains("missing"));
    }
  }

  /** H2 stands in, with the codes that these drivers give to their types. */
  @ParameterizedTest
  @CsvSource({"Microsoft SQL Server, -155", "Oracle, -101", "Oracle, -102"})
  void aVendorsOwnZonedTypeIsAnInstant(String product, int type) {
    Recorder vendor = new Recorder(Database.H2.pool(), product);
    vendor.answers.putAll(Map.of("getColumnType[2]", type, "getColumnTypeName[2]", "zoned"));
    query = SqlQuery.of(vendor.dataSource(), REPEATED_HOUR);
    assertThat(times()).containsExactly("2031-11-02T05:30:00Z", "2031-11-02T06:30:00Z");

    vendor.answers.put("getDatabaseProductName", "Another");
    assertThat(error(server, "events", "")).contains("The column seen ");
  }

  @Test
  @EnabledIfSystemProperty(named = "databases", matches = ".*MYSQL.*")
  void anOldMySqlGivesInstantsWhateverItsSessionsZone() {
    Database.MYSQL.execute(
        "DROP TABLE IF EXISTS event",
        "CREATE TABLE event (id INT, seen TIMESTAMP NULL)",
        "INSERT INTO event VALUES (1, FROM_UNIXTIME(36000))");
    try (HikariDataSource pool = Database.MYSQL.newPool(1)) {
      pool.setConnectionInitSql("SET time_zone = '+02:00'");
      Recorder old = new Recorder(pool, null);
      old.answers.putAll(
          Map.of("getDatabaseMajorVersion", 5, "getDatabaseProductVersion", "5.7.44"));
      query = SqlQuery.of(old.dataSource(), "SELECT * FROM event");
      assertThat(times()).containsExactly("1970-01-01T10:00:00Z");
      assertThat(json(server, "events_aggregate", "`min`:[`seen`]").get("computed_in").asString())
          .isEqualTo("server");
      // Its driver streams only with this size.
      assertThat(old.fetchSizes).contains(Integer.MIN_VALUE);
    }
  }
}
