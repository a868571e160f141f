package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.arguments;
import static dev.pagewright.databases.Answers.assertSameAsScan;
import static dev.pagewright.databases.Answers.error;
import static dev.pagewright.databases.Answers.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolCall;
import dev.pagewright.runtime.ToolResult;
import dev.pagewright.sql.SqlQuery;
import dev.pagewright.testkit.LogCapture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.data.jpa.domain.Specification;

/**
 * Whatever goes wrong, the statement ends, the connection goes back, and nothing partial is given.
 */
@Tag("slow")
class FailureTest {
  private static final int MARK = 424242;

  /** It has trillions of combinations to try, and finds none. */
  private static final String ENDLESS =
      "SELECT a.* FROM reading a, reading b, reading c, reading d, reading e, reading f WHERE a.id + b.id + c.id + d.id + e.id + f.id = -"
          + MARK;

  @TempDir Path exports;
  private final LogCapture log = new LogCapture();

  private boolean restarted;

  @AfterEach
  void restoreLog() {
    log.close();
  }

  @ParameterizedTest
  @MethodSource(Database.CHOSEN)
  void aCancelledCallEndsItsStatement(Database database) throws Exception {
    try (PagewrightServer server =
        Queries.server(() -> SqlQuery.<Reading>of(database.pool(), ENDLESS)).build()) {
      assertCancelEnds(server, "stored_aggregate", database);
      assertCancelEnds(server, "stored_export", database);
    }
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void soItDoesThroughHibernate(Database database) throws Exception {
    String exists = "EXISTS (" + ENDLESS.replace("a.*", "1").replace("a.id +", "? + a.id +") + ")";
    Specification<Entities.Named> endless =
        (root, query, builder) ->
            builder.isTrue(
                builder.function("sql", Boolean.class, builder.literal(exists), root.get("id")));
    try (PagewrightServer server = Entities.server(database, endless).build()) {
      assertCancelEnds(server, "entities_aggregate", database);
      assertCancelEnds(server, "entities_export", database);
    }
  }

  private static void assertCancelEnds(PagewrightServer server, String tool, Database database)
      throws Exception {
    ToolCall call = server.host().newCall(tool, Map.of());
    CompletableFuture<ToolResult> result = CompletableFuture.supplyAsync(call::run);
    try {
      await(() -> database.running(MARK) > 0);
    } finally {
      call.cancel();
    }
    assertThat(result.get(30, TimeUnit.SECONDS).isError()).isTrue();
    await(() -> database.running(MARK) == 0);
    assertThat(database.pool().getHikariPoolMXBean().getActiveConnections()).isZero();
  }

  @ParameterizedTest
  @MethodSource(Database.CHOSEN)
  void aTimeoutEndsItsStatement(Database database) throws Exception {
    SqlQuery<Reading> query = SqlQuery.<Reading>of(database.pool(), ENDLESS);
    try (PagewrightServer server =
        Queries.server(() -> query).scanTimeout(Duration.ofSeconds(2)).build()) {
      assertThat(error(server, "stored_aggregate", "")).contains("2 s");
    }
    await(() -> database.running(MARK) == 0);
  }

  @ParameterizedTest
  @MethodSource(Database.CHOSEN)
  void manyFailuresCostThePoolNothing(Database database) throws Exception {
    database.pool();
    AtomicReference<SqlQuery<Reading>> query = new AtomicReference<>();
    try (HikariDataSource pool = database.newPool(2);
        PagewrightServer server = Queries.server(query::get).exportDir(exports).build()) {
      for (int i = 0; i < (database == Database.TRINO ? 18 : 1000); i++) {
        boolean groups = i % 2 == 0;
        ToolCall call =
            server
                .host()
                .localFiles()
                .newCall(
                    groups ? "stored_aggregate" : "stored_export",
                    arguments(groups ? "`sum`:[`n`]" : "`output`:`csv`"));
        query.set(
            switch (i % 3) {
              case 0 -> SqlQuery.of(pool, "SELECT * FROM no_such_table");
              case 1 -> atTenthRow(Queries.own(pool), call::cancel);
              default ->
                  atTenthRow(
                      Queries.own(pool),
                      () -> {
                        throw new IllegalStateException("The mapper fails");
                      });
            });
        ToolResult result = call.run();
        assertThat(result.isError()).as(result.text()).isTrue();
      }
      assertUnharmed(pool, server, query);
    }
  }

  @ParameterizedTest
  @MethodSource(Database.CHOSEN)
  void aPageThatIsFullBeforeItsQueryEndsLeavesTheConnectionUsable(Database database)
      throws Exception {
    database.pool();
    AtomicReference<SqlQuery<Reading>> query = new AtomicReference<>();
    try (HikariDataSource pool = database.newPool(2);
        PagewrightServer server = Queries.server(query::get).exportDir(exports).build()) {
      query.set(
          SqlQuery.<Reading>of(
                  pool,
                  "SELECT ROW_NUMBER() OVER () AS id, a.word, a.note, a.state, a.flag, a.n, a.d, a.ratio,"
                      + " a.born, a.due, a.seen_at, a.local_at, a.secret"
                      + " FROM reading a, reading b, reading_label c WHERE c.reading_id < 20")
              .storedIn(ZoneOffset.UTC));
      for (int i = 0; i < 3; i++) {
        assertThat(
                json(server, "stored", "`where`:[`length(word) > 0`]").get("has_more").asBoolean())
            .isTrue();
      }
      assertUnharmed(pool, server, query);
    }
  }

  @Test
  @EnabledIfSystemProperty(named = "databases", matches = ".*POSTGRESQL.*")
  void aRestartInTheMiddleOfAScanIsAnError() throws Exception {
    Database.POSTGRESQL.pool();
    AtomicReference<SqlQuery<Reading>> query = new AtomicReference<>();
    try (HikariDataSource pool = Database.POSTGRESQL.newPool(2);
        PagewrightServer server = Queries.server(query::get).exportDir(exports).build()) {
      query.set(
          atTenthRow(
              SqlQuery.of(pool, "SELECT id FROM generate_series(1, 5000) id"), this::restart));
      error(server, "stored_export", "`output`:`csv`");
      assertThat(restarted).isTrue();
      Database.POSTGRESQL.pool().getHikariPoolMXBean().softEvictConnections();
      // The pool finds out by itself that its idle connection is dead, once that has lain a while.
      query.set(Queries.own(pool));
      await(
          () ->
              pool.getHikariPoolMXBean().getActiveConnections() == 0
                  && !server.call("stored", Map.of()).isError());
      assertUnharmed(pool, server, query);
    }
  }

  private void restart() {
    try {
      Process restart =
          new ProcessBuilder("bash", "-c", System.getenv("POSTGRESQL_RESTART"))
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      restarted = restart.waitFor() == 0;
      Thread.sleep(600);
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  private static SqlQuery<Reading> atTenthRow(SqlQuery<Reading> query, Runnable action) {
    AtomicInteger rows = new AtomicInteger();
    return query.map(
        row -> {
          if (rows.incrementAndGet() == 10) {
            action.run();
          }
          return Readings.ROWS.get(0);
        });
  }

  private void assertUnharmed(
      HikariDataSource pool, PagewrightServer server, AtomicReference<SqlQuery<Reading>> query)
      throws Exception {
    try (Stream<Path> files = Files.walk(exports)) {
      assertThat(files.map(Path::toString))
          .noneMatch(
              name -> name.contains(".csv") || name.contains(".meta") || name.contains(".part"));
    }
    assertThat(pool.getHikariPoolMXBean().getActiveConnections()).isZero();
    try (Connection first = pool.getConnection();
        Connection second = pool.getConnection()) {
      assertThat(
              List.of(
                  first.isValid(10),
                  second.isValid(10),
                  first.getAutoCommit(),
                  second.getAutoCommit()))
          .containsOnly(true);
    }
    query.set(Queries.own(pool));
    assertThat(
            assertSameAsScan(
                server, "stored", "_aggregate", arguments("`sum`:[`id`],`response_format`:`json`")))
        .isTrue();
  }

  private static void await(BooleanSupplier condition) throws InterruptedException {
    Instant deadline = Instant.now().plusSeconds(30);
    while (!condition.getAsBoolean()) {
      assertThat(Instant.now()).as("the wait for a condition").isBefore(deadline);
      Thread.sleep(50);
    }
  }
}
