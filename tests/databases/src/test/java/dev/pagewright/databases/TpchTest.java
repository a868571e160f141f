package dev.pagewright.databases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.benchmark.related.StoredTpch;
import dev.pagewright.benchmark.related.StoredTpchTools;
import dev.pagewright.benchmark.related.TpchQuery;
import dev.pagewright.benchmark.related.TpchTables;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolSet;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/**
 * Each query of TPC-H is one call, which {@code tpch-calls.txt} has with the columns to compare.
 */
class TpchTest {
  static List<TpchQuery> queries() throws IOException {
    assertThat(TpchQuery.all()).hasSize(22);
    return TpchQuery.all();
  }

  private static JsonNode ask(TpchQuery query, ToolSet tools, String prefix) {
    try (PagewrightServer server =
        PagewrightServer.builder("tpch").tools(tools).scanTimeout(Duration.ofMinutes(10)).build()) {
      return Answers.json(server, prefix + query.tool(), query.arguments().replace("@", prefix));
    }
  }

  private static List<List<String>> rowsOf(TpchQuery query, JsonNode answer) {
    return query.rowsOf(answer.get("items").valueStream());
  }

  /** Against the generator's own SQL, at a scale that {@code -Dtpch.scale} sets. */
  @Nested
  @TestInstance(TestInstance.Lifecycle.PER_CLASS)
  @EnabledIfSystemProperty(named = "databases", matches = ".*POSTGRESQL.*")
  class OnPostgreSql {
    private final PlainTpch plain = new PlainTpch();

    @BeforeAll
    void fill() throws IOException, SQLException {
      try (Connection database = Database.POSTGRESQL.pool().getConnection()) {
        TpchTables.fill(database, Double.parseDouble(System.getProperty("tpch.scale", "0.02")));
      }
    }

    @ParameterizedTest
    @MethodSource("dev.pagewright.databases.TpchTest#queries")
    void equalsItsSql(TpchQuery query) throws IOException, SQLException {
      List<List<String>> expected;
      try (Connection database = Database.POSTGRESQL.pool().getConnection()) {
        expected = query.rowsIn(database);
      }
      StoredTpch stored = new StoredTpch(Database.POSTGRESQL.pool(), "public");

      assertThat(expected).isNotEmpty();
      assertThat(rowsOf(query, ask(query, StoredTpchTools.of(stored), "tpch_")))
          .isEqualTo(expected);
      assertThat(rowsOf(query, ask(query, PlainTpchTools.of(plain), "held_"))).isEqualTo(expected);
    }
  }

  /** At scale 1, whose answers the specification publishes. */
  @Nested
  @EnabledIfSystemProperty(named = "databases", matches = ".*TRINO.*")
  class OnTrino {
    @ParameterizedTest
    @CsvSource({
      "1, 4, A F 37734107.00 56586554400.73 53758257134.8700 55909065222.827692",
      "3, 10, 2456423 406181.0111 1995-03-05 0",
      "5, 5, INDONESIA 55502041.1697",
      "6, 1, 123141078.2283",
      "10, 20, 57040 Customer#000057040 734235.2455 632.87 JAPAN"
    })
    void isComputedThere(int number, int rowCount, String startOfFirstRow) throws IOException {
      TpchQuery query = queries().get(number - 1);
      JsonNode answer =
          ask(
              query,
              StoredTpchTools.of(new StoredTpch(Database.TRINO.pool(), "tpch.sf1")),
              "tpch_");

      assertThat(answer.get("computed_in").asString()).isEqualTo("database");
      assertThat(answer.get("items")).hasSize(rowCount);
      assertThat(query.columns().stream().map(answer.at("/items/0")::required))
          .map(JsonNode::asString)
          .startsWith(startOfFirstRow.split(" "));
    }
  }
}
