package dev.pagewright.engine.answers;

import dev.pagewright.testkit.plans.RandomPlan;
import dev.pagewright.testkit.plans.RandomRows;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** {@link RandomRows} in an H2 database. */
final class H2Rows implements AutoCloseable {
  // A cached query would keep its first zone, and an optimised or would spread ilike over both
  // sides.
  private final Connection database =
      DriverManager.getConnection("jdbc:h2:mem:;QUERY_CACHE_SIZE=0;OPTIMIZE_OR=FALSE");

  H2Rows(List<Map<String, Object>> rows) throws SQLException {
    try (Statement statement = database.createStatement()) {
      statement.execute(
          """
          CREATE TABLE t (id BIGINT, word VARCHAR, note VARCHAR, state VARCHAR, flag BOOLEAN,
            n NUMERIC(30), d NUMERIC(20, 2), ratio NUMERIC(20, 2), born DATE, due DATE,
            seen_at TIMESTAMP WITH TIME ZONE, local_at TIMESTAMP);
          CREATE TABLE tags (owner BIGINT, place INT, tag VARCHAR);
          CREATE TABLE lines (
            owner BIGINT, place INT, product VARCHAR, quantity NUMERIC(30), price NUMERIC(20, 2))
          """);
    }
    for (Map<String, Object> row : rows) {
      insert("t", row.values().stream().limit(RandomRows.fields(false).length));
      for (String list : List.of("tags", "lines")) {
        List<?> elements = row.get(list) instanceof List<?> given ? given : List.of();
        for (int i = 0; i < elements.size(); i++) {
          Object element = elements.get(i);
          Stream<?> cells =
              element instanceof Map<?, ?> line ? line.values().stream() : Stream.of(element);
          insert(list, Stream.concat(Stream.of(row.get("id"), i), cells));
        }
      }
    }
  }

  private void insert(String table, Stream<?> cells) throws SQLException {
    Object[] values = cells.toArray();
    String places = String.join(", ", Collections.nCopies(values.length, "?"));
    try (PreparedStatement insert =
        database.prepareStatement("INSERT INTO " + table + " VALUES (" + places + ")")) {
      for (int i = 0; i < values.length; i++) {
        insert.setObject(i + 1, values[i]);
      }
      insert.execute();
    }
  }

  List<List<String>> query(RandomPlan plan) throws SQLException {
    List<List<String>> rows = new ArrayList<>();
    try (Statement statement = database.createStatement()) {
      statement.execute("SET TIME ZONE '" + plan.arguments().get("time_zone") + "'");
      try (ResultSet found = statement.executeQuery(plan.sql())) {
        while (found.next()) {
          List<String> cells = new ArrayList<>();
          for (int i = 1; i <= plan.columns().size(); i++) {
            cells.add(textOf(found, i));
          }
          rows.add(cells);
        }
      }
    }
    return rows;
  }

  private static String textOf(ResultSet row, int column) throws SQLException {
    Object cell = row.getObject(column);
    if (cell instanceof Number) {
      return textOf(row.getBigDecimal(column));
    } else if (cell instanceof OffsetDateTime time) {
      return time.toInstant().toString();
    } else if (cell instanceof Timestamp) {
      return DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(
          row.getObject(column, LocalDateTime.class));
    } else if (cell instanceof java.sql.Date) {
      return row.getObject(column, LocalDate.class).toString();
    }
    return cell == null ? null : cell.toString();
  }

  /** A column has one scale in the database, but may have many in an answer. */
  static String textOf(BigDecimal number) {
    return number.stripTrailingZeros().toPlainString();
  }

  @Override
  public void close() throws SQLException {
    database.close();
  }
}
