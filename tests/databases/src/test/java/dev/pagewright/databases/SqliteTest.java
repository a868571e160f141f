package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.error;
import static dev.pagewright.databases.Answers.json;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.spring.internal.PagewrightAutoConfiguration;
import dev.pagewright.sql.SqlQuery;
import dev.pagewright.testkit.Client;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.sqlite.Function;
import tools.jackson.databind.JsonNode;

/** SQLite gives a type to each value, and has none for a decimal or a time. */
class SqliteTest {
  private static final String ALL = "SELECT * FROM stock";

  record Stock(long id, Long n, String word, LocalDate day, Instant seen) {}

  @TempDir Path folder;
  private String url;
  private DataSource file;
  private JdbcTemplate jdbc;
  private SqlQuery<Stock> query;
  private PagewrightServer server;

  /** Lists the stock. */
  @PaginatedTool(name = "stock")
  SqlQuery<Stock> stock() {
    return query.storedIn(ZoneOffset.UTC);
  }

  @BeforeEach
  void store() {
    url = "jdbc:sqlite:" + folder.resolve("stock.db") + "?journal_mode=WAL&synchronous=OFF";
    file = new DriverManagerDataSource(url);
    jdbc = new JdbcTemplate(file);
    jdbc.execute(
        "CREATE TABLE stock (id INTEGER PRIMARY KEY, n INT, word TEXT COLLATE NOCASE, day DATE, seen DATETIME)");
    jdbc.execute(
        """
        INSERT INTO stock VALUES (1, NULL, 'a', '2031-01-31', '2031-01-01 10:00:00'),
          (2, 4, 'A', '2031-02-01', '2031-01-01T11:00:00.5'), (3, 8, 'b', NULL, '2031-01-01 14:00+02:00')
        """);
    query = SqlQuery.of(file, ALL);
    server = PagewrightServer.builder("stock").tools(SqliteTestTools.of(this)).build();
  }

  @AfterEach
  void close() {
    server.close();
  }

  private List<Long> ids(String members) {
    return Client.ids(json(server, "stock", members));
  }

  private JsonNode figures(String members, String computedIn) {
    JsonNode answer = json(server, "stock_aggregate", members);
    assertThat(answer.get("computed_in").asString()).as(members).isEqualTo(computedIn);
    return answer.at("/items/0");
  }

  @Test
  void aNullIsNoZero() {
    String question = "`avg`:[`n`],`min`:[`n`]";
    for (JsonNode figures :
        List.of(
            figures(question + ",`where`:[`length(word) = 1`]", "server"),
            figures(question, "database"))) {
      assertThat(figures.get("avg_n").decimalValue()).isEqualByComparingTo("6");
      assertThat(figures.get("min_n").asLong()).isEqualTo(4);
    }
  }

  @Test
  void aValueThatItsFieldCanNotHoldNamesTheColumn() {
    for (String value : List.of("19.99", "'many'", "''", "x'00'")) {
      jdbc.execute("UPDATE stock SET n = " + value + " WHERE id = 3");
      assertThat(error(server, "stock", "")).contains("The column n ");
      for (String question : List.of("`sum`:[`n`]", "`min`:[`n`]", "`where`:[`n > 5`]")) {
        assertThat(error(server, "stock_aggregate", question)).contains("The column n ");
      }
    }
  }

  @Test
  void aColumnOfMixedTypesIsComputedInTheServer() {
    query =
        SqlQuery.of(
            file, ALL + " UNION ALL SELECT 4, '5', 7, '2031-02-01 00:00:00', NULL WHERE ?", true);
    assertThat(ids("`sort`:[`n`]")).containsExactly(2L, 4L, 3L, 1L);
    assertThat(ids("`sort`:[`-word`]")).containsExactly(3L, 1L, 2L, 4L);
    assertThat(ids("`where`:[`day = 2031-02-01`]")).containsExactly(2L, 4L);
    assertThat(figures("`max`:[`n`]", "server").get("max_n").asLong()).isEqualTo(8);
    assertThat(figures("`max`:[`id`]", "database").get("max_id").asLong()).isEqualTo(4);
  }

  @Test
  void neitherACollationNorAnAffinityChangesAComparison() {
    assertThat(ids("`where`:[`word = 'A'`]")).containsExactly(2L);
    assertThat(ids("`where`:[`word like 'a%'`]")).containsExactly(1L);
    query = SqlQuery.of(file, "SELECT id, n, day AS word, day, seen FROM stock");
    assertThat(figures("`where`:[`word < '3'`]", "database").get("row_count").asInt()).isEqualTo(2);
  }

  @Test
  void textInUtf16StaysInTheServer() {
    DataSource wide =
        new DriverManagerDataSource(
            "jdbc:sqlite:" + folder.resolve("wide.db") + "?encoding=UTF16LE");
    new JdbcTemplate(wide)
        .execute(
            "CREATE TABLE stock AS SELECT column1 AS id, 0 AS n, column2 AS word, NULL AS day, NULL AS seen FROM (VALUES (1, char(256)), (2, 'b'))");
    query = SqlQuery.of(wide, ALL);
    assertThat(ids("`sort`:[`word`]")).containsExactly(2L, 1L);
  }

  @Test
  void wholeNumbersNeverOverflow() {
    long large = 999_999_999_999_999_999L;
    IntStream.range(4, 14)
        .forEach(id -> jdbc.update("INSERT INTO stock (id, n) VALUES (?, ?)", id, large));
    JsonNode figures = figures("`sum`:[`n`]", "server");
    assertThat(figures.get("sum_n").asString()).isEqualTo("10000000000000000002");
    assertThat(figures("`select`:[`max(n * 11) as m`]", "server").get("m").asString())
        .isEqualTo("10999999999999999989");
  }

  @Test
  void timesAreComparedAsTimesHoweverTheyAreSpelt() {
    assertThat(json(server, "stock", "").get("items").findValuesAsString("seen"))
        .containsExactly(
            "2031-01-01T10:00:00Z", "2031-01-01T11:00:00.500Z", "2031-01-01T12:00:00Z");
    assertThat(ids("`where`:[`seen > 2031-01-01T10:30:00Z`],`sort`:[`-seen`]"))
        .containsExactly(3L, 2L);
  }

  @Test
  void aBoundTimeIsAnErrorWhoseFixWorks() {
    Instant from = Instant.parse("2031-01-01T10:30:00Z");
    SqlQuery<Stock> all = query;
    for (Object time :
        List.of(
            from,
            LocalDateTime.ofInstant(from, ZoneOffset.UTC),
            LocalDate.of(2031, 1, 1),
            Timestamp.from(from),
            new UUID(1, 1))) {
      query = all.where("seen >= ?", time);
      assertThat(error(server, "stock", ""))
          .contains(time.getClass().getSimpleName(), "unixepoch(x) >= ?");
    }
    query = all.where("unixepoch(seen) >= ?", from.getEpochSecond());
    assertThat(ids("")).containsExactly(2L, 3L);
  }

  @Test
  void aTimeThatIsANumberIsAnErrorWhoseFixWorks() {
    Instant seen = Instant.parse("2031-01-01T23:30:00.123Z");
    jdbc.update("UPDATE stock SET seen = ?", Timestamp.from(seen));
    String fix = "strftime('%FT%H:%M:%fZ', x / 1000.0, 'unixepoch')";
    assertThat(error(server, "stock", "")).contains("The column seen ", fix);
    query =
        SqlQuery.of(
            file,
            "SELECT id, n, word, day, " + fix.replace(" x ", " seen ") + " AS seen FROM stock");
    assertThat(json(server, "stock", "").at("/items/0/seen").asString()).isEqualTo(seen.toString());
  }

  @Test
  void aBoundDecimalIsANumber() {
    jdbc.execute("UPDATE stock SET word = '19.90' WHERE id = 1");
    SqlQuery<Stock> all = query;
    for (Object eight : List.of(new BigDecimal("8.00"), new BigDecimal("8"), new BigInteger("8"))) {
      for (String condition : List.of("n * 2 = ?", "n * 2 IN (1, ?)", "n * 2 <= ? /* ? */")) {
        query = all.where(condition, eight);
        assertThat(ids("")).as(condition).containsExactly(2L);
      }
    }
    for (String condition : List.of("word = ?", "word IN (?)")) {
      query = all.where(condition, new BigDecimal("19.90"));
      assertThat(ids("")).as(condition).containsExactly(1L);
    }
  }

  @Test
  void aLongChainOfConditionsIsComputed() {
    String chain = IntStream.range(3, 1003).mapToObj(id -> "id=" + id).collect(joining(" or "));
    assertThat(ids("`where`:[`" + chain + "`]")).containsExactly(3L);
  }

  @Test
  void aCallReadsOneMomentAndKeepsNoWriterWaiting() {
    query = addingARowForEach(new DriverManagerDataSource(url + "&transaction_mode=IMMEDIATE"));
    assertReadsOneMoment(server);
  }

  @Test
  void soDoesOneUnderTheStarter() {
    try (HikariDataSource pool = new HikariDataSource()) {
      pool.setJdbcUrl(url);
      pool.setMaximumPoolSize(2);
      query = addingARowForEach(pool);
      new ApplicationContextRunner()
          .withConfiguration(AutoConfigurations.of(PagewrightAutoConfiguration.class))
          .withPropertyValues("pagewright.transaction=call")
          .withBean(DataSource.class, () -> pool)
          .withBean(DataSourceTransactionManager.class, pool)
          .withBean(SqliteTest.class, () -> this)
          .run(context -> assertReadsOneMoment(context.getBean(PagewrightServer.class)));
    }
  }

  private SqlQuery<Stock> addingARowForEach(DataSource source) {
    return SqlQuery.<Stock>of(source, ALL)
        .map(
            row -> {
              jdbc.execute("INSERT INTO stock (n) VALUES (0)");
              return new Stock(row.getLong("id"), null, null, null, null);
            });
  }

  private void assertReadsOneMoment(PagewrightServer host) {
    assertThat(json(host, "stock", "`limit`:1").get("total").asInt()).isEqualTo(3);
    assertThat(jdbc.queryForObject("SELECT COUNT(*) FROM stock", Integer.class)).isGreaterThan(3);
  }

  @Test
  void aFunctionWritesNothingAndTheConnectionIsLeftAsItWas() throws SQLException {
    try (Connection connection = DriverManager.getConnection(url)) {
      DataSource same = new SingleConnectionDataSource(connection, true);
      JdbcTemplate own = new JdbcTemplate(same);
      Function.create(
          connection,
          "wipe",
          new Function() {
            @Override
            protected void xFunc() throws SQLException {
              result(own.update("DELETE FROM stock WHERE id = 1"));
            }
          });
      query = SqlQuery.of(same, ALL + " WHERE wipe() >= 0");
      assertThat(error(server, "stock", "")).contains("Nothing was written");
      own.update("INSERT INTO stock (id) VALUES (4)");

      connection.setAutoCommit(false);
      own.update("INSERT INTO stock (id) VALUES (5)");
      assertThat(error(server, "stock", "")).contains("Nothing was written");
      own.update("INSERT INTO stock (id) VALUES (6)");
      connection.setAutoCommit(true);

      own.execute("PRAGMA query_only = ON");
      query = SqlQuery.of(same, ALL);
      assertThat(ids("")).containsExactly(1L, 2L, 3L, 4L, 5L, 6L);
      assertThat(own.queryForObject("PRAGMA query_only", Boolean.class)).isTrue();
    }
  }
}
