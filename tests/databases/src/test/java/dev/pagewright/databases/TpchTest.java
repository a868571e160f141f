package dev.pagewright.databases;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolSet;
import io.trino.tpch.TpchTable;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

/**
 * Each query of TPC-H is one call, which {@code tpch-calls.txt} has with the columns to compare.
 */
class TpchTest {
  record Query(int number, String tool, List<String> columns, String arguments) {
    static Query parse(String text) {
      String[] parts = text.split("\n", 2);
      List<String> head = List.of(parts[0].split(":? ", -1));
      return new Query(
          Integer.parseInt(head.get(0)), head.get(1), head.subList(2, head.size()), parts[1]);
    }

    JsonNode askOf(ToolSet tools, String prefix) {
      try (PagewrightServer server =
          PagewrightServer.builder("tpch")
              .tools(tools)
              .scanTimeout(Duration.ofMinutes(10))
              .build()) {
        return Answers.json(server, prefix + tool, arguments.replace("@", prefix));
      }
    }

    List<List<Object>> rowsIn(JsonNode answer) {
      return answer
          .get("items")
          .valueStream()
          .map(
              item ->
                  columns.stream()
                      .map(item::required)
                      .map(cell -> cell.isNumber() ? cell.decimalValue() : (Object) cell.asString())
                      .toList())
          .toList();
    }

    @Override
    public String toString() {
      return "Q" + number;
    }
  }

  private static String read(String resource) throws IOException {
    try (InputStream in = TpchTable.class.getResourceAsStream(resource)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  static List<Query> queries() throws IOException {
    List<Query> queries =
        Stream.of(read("/tpch-calls.txt").split("\n\n")).map(Query::parse).toList();
    assertThat(queries).hasSize(22);
    return queries;
  }

  /** The two sides keep different numbers of a quotient's digits. */
  private static List<String> textsOf(List<List<Object>> rows) {
    return rows.stream()
        .map(
            row ->
                row.stream()
                    .map(
                        cell ->
                            cell instanceof Number
                                ? new BigDecimal(cell.toString())
                                    .round(new MathContext(14))
                                    .stripTrailingZeros()
                                : cell)
                    .toList()
                    .toString())
        .toList();
  }

  /** Against the generator's own SQL, at a scale that {@code -Dtpch.scale} sets. */
  @Nested
  @TestInstance(TestInstance.Lifecycle.PER_CLASS)
  @EnabledIfSystemProperty(named = "databases", matches = ".*POSTGRESQL.*")
  class OnPostgreSql {
    private final PlainTpch plain = new PlainTpch();

    @BeforeAll
    void fill() throws IOException, SQLException {
      Tpch.store(Double.parseDouble(System.getProperty("tpch.scale", "0.02")));
    }

    @ParameterizedTest
    @MethodSource("dev.pagewright.databases.TpchTest#queries")
    void equalsItsSql(Query query) throws IOException {
      List<String> expected = textsOf(rowsOfSql(query.number()));
      StoredTpch stored = new StoredTpch(Database.POSTGRESQL, "public");

      assertThat(expected).isNotEmpty().doesNotContain("[null]");
      assertThat(textsOf(query.rowsIn(query.askOf(StoredTpchTools.of(stored), "tpch_"))))
          .isEqualTo(expected);
      assertThat(textsOf(query.rowsIn(query.askOf(PlainTpchTools.of(plain), "held_"))))
          .isEqualTo(expected);
    }

    private List<List<Object>> rowsOfSql(int number) throws IOException {
      JdbcTemplate jdbc = new JdbcTemplate(Database.POSTGRESQL.pool());
      List<String> statements =
          List.of(read("queries/q" + number + ".sql").strip().split(";\\s*(\n|$)"));
      statements.subList(0, statements.size() - 1).forEach(jdbc::execute);
      return jdbc.queryForList(statements.get(statements.size() - 1)).stream()
          .map(row -> row.values().stream().toList())
          .toList();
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
      Query query = queries().get(number - 1);

      JsonNode answer =
          query.askOf(StoredTpchTools.of(new StoredTpch(Database.TRINO, "tpch.sf1")), "tpch_");

      assertThat(answer.get("computed_in").asString()).isEqualTo("database");
      assertThat(query.rowsIn(answer)).hasSize(rowCount);
      assertThat(query.rowsIn(answer).get(0).stream().map(Object::toString))
          .startsWith(startOfFirstRow.split(" "));
    }
  }
}
