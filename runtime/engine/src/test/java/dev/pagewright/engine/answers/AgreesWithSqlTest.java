package dev.pagewright.engine.answers;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.testkit.Shape;
import dev.pagewright.testkit.TestTool;
import java.math.BigDecimal;
import java.math.MathContext;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import tools.jackson.databind.JsonNode;

class AgreesWithSqlTest {
  private static final List<String> FIELDS = List.of("word", "n", "d", "born");

  @Provide
  Arbitrary<List<Map<String, Object>>> rows() {
    return Combinators.combine(
            Arbitraries.of("", "a", "A", "b", "\u00e9").injectNull(0.2),
            Arbitraries.oneOf(Arbitraries.longs().between(-2, 2), Arbitraries.longs())
                .injectNull(0.2),
            Combinators.combine(
                    Arbitraries.longs().between(-300, 300), Arbitraries.integers().between(0, 3))
                .as((digits, scale) -> BigDecimal.valueOf(digits, scale))
                .injectNull(0.2),
            Arbitraries.longs()
                .between(0, 70)
                .map(day -> LocalDate.of(2030, 12, 1).plusDays(day))
                .injectNull(0.2))
        .as((word, n, d, born) -> TestTool.row("word", word, "n", n, "d", d, "born", born))
        .list()
        .ofMaxSize(40);
  }

  @Provide
  Arbitrary<List<String>> groupings() {
    return Arbitraries.of("word", "n", "d", "born", "born:month")
        .list()
        .uniqueElements()
        .ofMaxSize(3);
  }

  @Provide
  Arbitrary<List<String>> conditions() {
    return Combinators.combine(
            Arbitraries.of("word?cast('a' as varchar)", "n?1", "d?0.5", "born?'2031-01-01'"),
            Arbitraries.of("=", "!=", "<", "<=", ">", ">="))
        .as((condition, operator) -> condition.replace("?", operator))
        .list()
        .ofMaxSize(2);
  }

  @Property(seed = "13", tries = 300)
  void everyFigureIsTheDatabases(
      @ForAll("rows") List<Map<String, Object>> rows,
      @ForAll("groupings") List<String> groupBy,
      @ForAll("conditions") List<String> where)
      throws SQLException {
    JsonNode answer =
        Shape.OFFSET
            .tool(rows, 7)
            .fields(
                Field.of("word", FieldType.TEXT),
                Field.of("n", FieldType.INTEGER),
                Field.of("d", FieldType.DECIMAL),
                Field.of("born", FieldType.DATE))
            .client()
            .aggregate(
                "`group_by`:"
                    + Json.toText(groupBy)
                    + ",`where`:"
                    + Json.toText(where)
                    + ",`sum`:`n,d`,`avg`:`d`,`min`:`word,d`,`max`:`n,born`,`count_distinct`:`word,d`");

    List<String> keys =
        groupBy.stream()
            .map(key -> key.replace("born:month", "LEFT(CAST(born AS VARCHAR), 7)"))
            .toList();
    List<String> columns =
        new ArrayList<>(groupBy.stream().map(key -> key.replace(':', '_')).toList());
    columns.addAll(
        List.of(
            "row_count",
            "sum_n",
            "sum_d",
            "avg_d",
            "min_word",
            "min_d",
            "max_n",
            "max_born",
            "count_distinct_word",
            "count_distinct_d"));
    String sql =
        "SELECT "
            + keys.stream().map(key -> key + ", ").collect(joining())
            + "COUNT(*), SUM(n), SUM(d), AVG(CAST(d AS DECIMAL(60, 40))), MIN(word), MIN(d), MAX(n), MAX(born), COUNT(DISTINCT word), COUNT(DISTINCT d) FROM t WHERE TRUE"
            + where.stream().map(condition -> " AND " + condition).collect(joining())
            + (keys.isEmpty()
                ? ""
                : " GROUP BY "
                    + String.join(", ", keys)
                    + " ORDER BY "
                    + String.join(" NULLS LAST, ", keys)
                    + " NULLS LAST");

    List<List<String>> figures =
        answer
            .get("items")
            .valueStream()
            .map(
                item ->
                    columns.stream()
                        .map(
                            name -> item.hasNonNull(name) ? plain(item.get(name).asString()) : null)
                        .toList())
            .toList();
    assertThat(figures).isEqualTo(query(rows, sql, columns));
  }

  private static List<List<String>> query(
      List<Map<String, Object>> rows, String sql, List<String> columns) throws SQLException {
    try (Connection database = DriverManager.getConnection("jdbc:h2:mem:");
        Statement statement = database.createStatement()) {
      statement.execute("CREATE TABLE t (word VARCHAR, n BIGINT, d DECIMAL(20, 3), born DATE)");
      try (PreparedStatement insert =
          database.prepareStatement("INSERT INTO t VALUES (?, ?, ?, ?)")) {
        for (Map<String, Object> row : rows) {
          for (int i = 0; i < FIELDS.size(); i++) {
            insert.setObject(i + 1, row.get(FIELDS.get(i)));
          }
          insert.execute();
        }
      }
      List<List<String>> result = new ArrayList<>();
      try (ResultSet found = statement.executeQuery(sql)) {
        while (found.next()) {
          List<String> values = new ArrayList<>();
          for (int i = 1; i <= columns.size(); i++) {
            String value = found.getString(i);
            boolean rounded = value != null && columns.get(i - 1).startsWith("avg_");
            values.add(
                value == null
                    ? null
                    : plain(
                        rounded
                            ? new BigDecimal(value).round(new MathContext(16)).toString()
                            : value));
          }
          result.add(values);
        }
      }
      return result;
    }
  }

  /** The column has one scale in the database, but many in the rows. */
  private static String plain(String value) {
    return value.matches("-?[\\d.]+(E[+-]?\\d+)?")
        ? new BigDecimal(value).stripTrailingZeros().toPlainString()
        : value;
  }
}
