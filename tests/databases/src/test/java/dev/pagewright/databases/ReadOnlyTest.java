package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.error;
import static dev.pagewright.databases.Answers.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.sql.SqlQuery;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.LogCapture;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.transaction.support.TransactionTemplate;

/** A {@code SqlQuery} writes nothing, and leaves its connection as it found it. */
public class ReadOnlyTest {
  private static final String READS = "SELECT id FROM victim";
  private static final String DELETES = "SELECT wipe() AS id";

  private SqlQuery<Row> query;

  record Row(long id) {}

  /** Lists the rows of a query. */
  @PaginatedTool(name = "rows")
  SqlQuery<Row> rows() {
    return query;
  }

  /** H2's function. */
  public static int wipe(Connection connection) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      return statement.executeUpdate("DELETE FROM victim");
    }
  }

  private static void store(Database database) {
    database.execute(
        "DROP TABLE IF EXISTS victim",
        "CREATE TABLE victim (id BIGINT)",
        "INSERT INTO victim VALUES (1), (2)",
        switch (database) {
          case H2 ->
              "CREATE ALIAS IF NOT EXISTS wipe FOR '" + ReadOnlyTest.class.getName() + ".wipe'";
          case POSTGRESQL ->
              "CREATE OR REPLACE FUNCTION wipe() RETURNS int LANGUAGE sql AS 'DELETE FROM victim; SELECT 1'";
          default ->
              "CREATE FUNCTION IF NOT EXISTS wipe() RETURNS INT BEGIN DELETE FROM victim; RETURN 1; END";
        });
  }

  private PagewrightServer server(DataSource source, String select) {
    query = SqlQuery.of(source, select);
    return PagewrightServer.builder("rows").tools(ReadOnlyTestTools.of(this)).build();
  }

  private static List<Long> committed(Database database) {
    return new JdbcTemplate(database.pool()).queryForList(READS + " ORDER BY id", Long.class);
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void aFunctionThatDeletesIsAnError(Database database) {
    store(database);
    try (PagewrightServer server = server(database.pool(), DELETES)) {
      for (String tool : List.of("rows", "rows_export")) {
        assertThat(error(server, tool, "")).contains("writes", "Nothing was written");
      }
    }
    assertThat(committed(database)).containsExactly(1L, 2L);
  }

  /** No pool tidies up here, and the connection's next user commits. */
  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void theNextUserCommitsOnlyItsOwnWrite(Database database) throws SQLException {
    for (boolean autoCommit : List.of(true, false)) {
      store(database);
      try (HikariDataSource pool = database.newPool(1);
          Connection connection = pool.getConnection()) {
        connection.setAutoCommit(autoCommit);
        DataSource same = new SingleConnectionDataSource(connection, true);
        try (PagewrightServer server = server(same, DELETES)) {
          assertThat(error(server, "rows", "")).contains("Nothing was written");
          query = SqlQuery.of(same, READS);
          assertThat(Client.ids(json(server, "rows", ""))).containsExactly(1L, 2L);
        }
        assertThat(connection.getAutoCommit()).isEqualTo(autoCommit);
        new JdbcTemplate(same).update("INSERT INTO victim VALUES (3)");
        if (!autoCommit) {
          connection.commit();
        }
      }
      assertThat(committed(database)).containsExactly(1L, 2L, 3L);
    }
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void aCallersTransactionKeepsItsOwnWritesAndNoOther(Database database) {
    store(database);
    DataSource pool = database.pool();
    JdbcTemplate jdbc = new JdbcTemplate(pool);
    try (PagewrightServer server = server(pool, DELETES)) {
      new TransactionTemplate(new DataSourceTransactionManager(pool))
          .executeWithoutResult(
              status -> {
                assertThat(error(server, "rows", "")).contains("Nothing was written");
                jdbc.update("INSERT INTO victim VALUES (3)");
                server.call("rows", Map.of());
                query = SqlQuery.of(pool, READS);
                assertThat(Client.ids(json(server, "rows", ""))).containsExactly(1L, 2L, 3L);
                jdbc.update("INSERT INTO victim VALUES (4)");
              });
    }
    assertThat(committed(database)).containsExactly(1L, 2L, 3L, 4L);
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void aStatementThatDeletesInAClauseWritesNothing(Database database) {
    store(database);
    String select =
        database == Database.H2
            ? "SELECT * FROM OLD TABLE (DELETE FROM victim)"
            : "WITH gone AS (DELETE FROM victim RETURNING id) SELECT id FROM gone";
    try (PagewrightServer server = server(database.pool(), select);
        LogCapture log = new LogCapture()) {
      assertThat(error(server, "rows", "") + log.lines())
          .containsAnyOf("Nothing was written", "data-modifying", "SQL syntax");
    }
    assertThat(committed(database)).containsExactly(1L, 2L);
  }

  @ParameterizedTest
  @MethodSource(Database.CHOSEN)
  void aPageAndItsCountLeaveACallersTransactionUsable(Database database) {
    DataSource pool = database.pool();
    TransactionTemplate reading = new TransactionTemplate(new DataSourceTransactionManager(pool));
    reading.setReadOnly(true);
    try (PagewrightServer server =
        server(pool, "SELECT 1 AS id UNION ALL SELECT 2 UNION ALL SELECT 3")) {
      reading.executeWithoutResult(
          status -> {
            for (int i = 0; i < 3; i++) {
              assertThat(json(server, "rows", "`limit`:1").get("total").asInt()).isEqualTo(3);
            }
          });
    }
  }

  @Test
  void anUnknownDatabaseIsRolledBackToo() {
    store(Database.H2);
    DataSource unknown = new Recorder(Database.H2.pool(), "Another").dataSource();
    try (PagewrightServer server = server(unknown, DELETES)) {
      assertThat(json(server, "rows", "").get("count").asInt()).isOne();
    }
    assertThat(committed(Database.H2)).containsExactly(1L, 2L);
  }
}
