package dev.pagewright.benchmark.related;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.trino.tpch.TpchTable;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.MathContext;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * A query of TPC-H as one call, from {@code tpch-calls.txt}.
 *
 * @param tool without its prefix, for which {@code arguments} has an {@code @}
 * @param columns the members of an item, in the order of the SQL's columns
 * @param arguments JSON members, with backticks for double quotes
 */
public record TpchQuery(int number, String tool, List<String> columns, String arguments) {
  public static List<TpchQuery> all() throws IOException {
    return Stream.of(read("/tpch-calls.txt").split("\n\n")).map(TpchQuery::parse).toList();
  }

  private static TpchQuery parse(String text) {
    String[] parts = text.split("\n", 2);
    List<String> head = List.of(parts[0].split(":? ", -1));
    return new TpchQuery(
        Integer.parseInt(head.get(0)), head.get(1), head.subList(2, head.size()), parts[1]);
  }

  private static String read(String resource) throws IOException {
    try (InputStream in = requireNonNull(TpchTable.class.getResourceAsStream(resource))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  /** Returns the rows of the generator's own SQL. */
  public List<List<String>> rowsIn(Connection database) throws IOException, SQLException {
    List<List<String>> rows = new ArrayList<>();
    try (Statement statement = database.createStatement()) {
      // One query makes a view first.
      for (String sql : read("queries/q" + number + ".sql").strip().split(";\\s*(\n|$)", 0)) {
        if (statement.execute(sql)) {
          ResultSet results = statement.getResultSet();
          while (results.next()) {
            List<String> row = new ArrayList<>();
            for (int i = 1; i <= columns.size(); i++) {
              row.add(textOf(results.getObject(i)));
            }
            rows.add(row);
          }
        }
      }
    }
    return rows;
  }

  /** Returns the rows of an answer's items. */
  public List<List<String>> rowsOf(Stream<JsonNode> items) {
    return items
        .map(
            item ->
                columns.stream()
                    .map(item::required)
                    .map(cell -> textOf(cell.isNumber() ? cell.decimalValue() : cell.asString()))
                    .toList())
        .toList();
  }

  /** The two sides keep different numbers of a quotient's digits. */
  private static String textOf(Object cell) {
    return cell instanceof Number
        ? new BigDecimal(cell.toString())
            .round(new MathContext(14))
            .stripTrailingZeros()
            .toPlainString()
        : cell.toString();
  }

  @Override
  public String toString() {
    return "Q" + number;
  }
}
