package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.arguments;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolCall;
import dev.pagewright.runtime.ToolResult;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.LazyConnectionDataSourceProxy;

/** A call that ends stops its statement, which has given rows and then stalls for a minute. */
@EnabledIfSystemProperty(named = "databases", matches = ".*(POSTGRESQL|MYSQL|MARIADB).*")
class StalledStatementsTest {
  private static final int MARK = 535353;
  private static final Duration PROMISED = Duration.ofSeconds(2);
  private static final Duration LONG_ENOUGH = Duration.ofSeconds(30);

  @BeforeAll
  static void store() {
    Database.servers().forEach(database -> Documents.store(database, 9000, "100"));
  }

  static Stream<Arguments> tools() {
    return Database.servers().stream()
        .flatMap(
            database ->
                Stream.of("mapped", "entities", "filed").map(tool -> Arguments.of(database, tool)));
  }

  @ParameterizedTest
  @MethodSource("tools")
  void aFullPage(Database database, String tool) throws Exception {
    try (Stall stall = new Stall(database, tool, LONG_ENOUGH)) {
      stall.start(tool, "`where`:[`length(title) > 0`],`limit`:1,`response_format`:`json`");
      assertThat(stall.result().text()).contains("\"has_more\":true", "\"id\":1,");
      stall.assertEnded();
      assertThat(Documents.ROWS_READ).hasValueLessThan(100);
    }
  }

  @ParameterizedTest
  @MethodSource("tools")
  void aCancellation(Database database, String tool) throws Exception {
    try (Stall stall = new Stall(database, tool, LONG_ENOUGH)) {
      ToolCall call = stall.start(tool + "_export", "");
      stall.awaitSleep();
      call.cancel();
      stall.assertEnded();
      assertThat(stall.result().text()).contains("cancelled");
    }
  }

  @ParameterizedTest
  @MethodSource("tools")
  void aTimeout(Database database, String tool) throws Exception {
    Duration timeout = Duration.ofSeconds(3);
    try (Stall stall = new Stall(database, tool, timeout)) {
      stall.start(tool + "_export", "");
      Thread.sleep(timeout.toMillis());
      assertThat(Documents.ROWS_READ).hasPositiveValue();
      stall.assertEnded();
      assertThat(stall.result().text()).contains("timed out");
    }
  }

  /** A server with one connection, behind a proxy, so that none is left to cancel with. */
  private static final class Stall implements AutoCloseable {
    private final Database database;
    private final HikariDataSource pool;
    private final PagewrightServer server;
    private final Connection first;
    private CompletableFuture<ToolResult> result;

    Stall(Database database, String tool, Duration timeout) throws SQLException {
      this.database = database;
      this.pool = database.newPool(1);
      this.first = driversConnection();
      String sleeps =
          database.isMySqlKind() ? "SLEEP(60) = " + MARK : "CONCAT(pg_sleep(60)) = '" + MARK + "'";
      this.server =
          Documents.server(
                  new LazyConnectionDataSourceProxy(pool),
                  "CASE WHEN {id} = 8000 THEN " + sleeps + " ELSE TRUE END",
                  !tool.equals("mapped"))
              .timeout(timeout)
              .scanTimeout(timeout)
              .build();
      Documents.ROWS_READ.set(0);
    }

    private Connection driversConnection() throws SQLException {
      try (Connection connection = pool.getConnection()) {
        return connection.unwrap(Connection.class);
      }
    }

    ToolCall start(String tool, String members) {
      ToolCall call = server.host().newCall(tool, arguments(members));
      result = CompletableFuture.supplyAsync(call::run);
      return call;
    }

    ToolResult result() throws Exception {
      return result.get(LONG_ENOUGH.toSeconds(), TimeUnit.SECONDS);
    }

    void awaitSleep() throws InterruptedException {
      String sleepers =
          database.isMySqlKind()
              ? "information_schema.processlist WHERE state = 'User sleep'"
              : "pg_stat_activity WHERE wait_event = 'PgSleep'";
      JdbcTemplate jdbc = new JdbcTemplate(database.pool());
      await(
          LONG_ENOUGH,
          () ->
              Documents.ROWS_READ.get() > 0
                  && jdbc.queryForObject("SELECT COUNT(*) FROM " + sleepers, Integer.class) > 0);
      assertThat(database.running(MARK)).isPositive();
    }

    void assertEnded() throws Exception {
      await(PROMISED, () -> database.running(MARK) == 0);
      result();
      assertThat(driversConnection()).isSameAs(first);
      // No late cancel hits the next user, who may write.
      JdbcTemplate next = new JdbcTemplate(pool);
      next.execute(
          database.isMySqlKind()
              ? "SELECT SLEEP(0.3) FROM folder WHERE id = 1"
              : "SELECT pg_sleep(0.3)");
      assertThat(next.update("UPDATE document SET title = title WHERE id = 1")).isOne();
    }

    @Override
    public void close() {
      server.close();
      pool.close();
    }
  }

  private static void await(Duration time, BooleanSupplier condition) throws InterruptedException {
    Instant deadline = Instant.now().plus(time);
    while (!condition.getAsBoolean()) {
      assertThat(Instant.now()).as("the wait for a condition").isBefore(deadline);
      Thread.sleep(50);
    }
  }
}
