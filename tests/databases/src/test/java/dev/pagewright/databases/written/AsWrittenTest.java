package dev.pagewright.databases.written;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.pagewright.databases.written.Components.As;
import dev.pagewright.databases.written.Subject.Column;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolResult;
import dev.pagewright.sql.SqlQuery;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.LogCapture;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/**
 * Writes values with plain JDBC, and reads each column as each type of component. What a tool shows
 * is what was written, or an error that names the column.
 */
class AsWrittenTest {
  private static final Set<As> NUMBERS = EnumSet.range(As.SHORT, As.DECIMAL);

  private final Components components = new Components();
  private final List<String> faults = new ArrayList<>();
  private PagewrightServer server;
  private HikariDataSource pool;
  private Column column;
  private As as;

  @ParameterizedTest
  @MethodSource("dev.pagewright.databases.written.Subjects#chosen")
  @SuppressWarnings("try") // The log is only kept quiet.
  @Tag("slow")
  void aToolShowsWhatWasWrittenOrNamesTheColumn(Subject subject) throws SQLException {
    try (HikariDataSource opened = new HikariDataSource();
        PagewrightServer built =
            PagewrightServer.builder("cells").tools(ComponentsTools.of(components)).build();
        LogCapture log = new LogCapture()) {
      pool = opened;
      server = built;
      pool.setJdbcUrl(requireNonNull(subject.url(), subject + "_URL"));
      pool.setConnectionInitSql(subject.setUp());
      pool.setMaximumPoolSize(1);
      for (Column each : subject.columns()) {
        column = each;
        List<Object> values = write();
        // Each of Trino's statements takes long.
        for (As type :
            subject.name().equals("TRINO") ? EnumSet.of(column.home()) : EnumSet.allOf(As.class)) {
          as = type;
          checkRows(values);
          checkFigures(values);
        }
      }
    }
    assertThat(String.join("\n", faults)).isEmpty();
  }

  /** Returns the meaning of each row's cell, by its id. The last is null. */
  private List<Object> write() throws SQLException {
    List<Object> meanings = new ArrayList<>();
    try (Connection connection = pool.getConnection();
        Statement statement = connection.createStatement()) {
      statement.execute("DROP TABLE IF EXISTS written");
      statement.execute("CREATE TABLE written (id INTEGER, cell " + column.type() + ")");
      for (Object entry : column.values()) {
        Object value = entry instanceof Subject.Odd odd ? odd.value() : entry;
        String insert = "INSERT INTO written VALUES (" + meanings.size() + ", ";
        if (value instanceof Subject.Literal literal) {
          statement.execute(insert + literal.sql() + ")");
          meanings.add(literal.meaning());
        } else {
          try (PreparedStatement bound = connection.prepareStatement(insert + "?)")) {
            bound.setObject(1, value);
            bound.execute();
          }
          meanings.add(value);
        }
      }
      statement.execute("INSERT INTO written VALUES (" + meanings.size() + ", NULL)");
      meanings.add(null);
    }
    return meanings;
  }

  private void select(String select) {
    components.query = SqlQuery.of(pool, select).storedIn(Meaning.STORED);
  }

  private void checkRows(List<Object> values) {
    for (int id = 0; id < values.size(); id++) {
      Object value = values.get(id);
      select("SELECT * FROM written WHERE id = " + id);
      boolean mayFail = value != null && column.values().get(id) instanceof Subject.Odd;
      check(
          "",
          Map.of(),
          value,
          mayFail,
          items -> items.size() == 1 && isSame(value, items.at("/0/cell")));
    }
  }

  private void checkFigures(List<Object> values) {
    if (as == As.BYTES) {
      return;
    }
    select("SELECT * FROM written");
    List<Object> present = values.stream().filter(Objects::nonNull).toList();
    JsonNode groups =
        figure(
            Map.of("group_by", List.of("cell")),
            values,
            items ->
                items.size() == values.size()
                    && values.stream()
                        .allMatch(
                            value ->
                                items
                                    .valueStream()
                                    .anyMatch(item -> isSame(value, item.path("cell")))));
    boolean isNumber = NUMBERS.contains(as) && present.get(0) instanceof Number;
    if (isNumber) {
      figure(
          Map.of("sum", List.of("cell"), "group_by", List.of("id * 0 as k")),
          present,
          items -> isSame(sumOf(present), items.at("/0/sum_cell")));
      figure(
          Map.of("where", List.of("cell > 2")),
          present,
          items ->
              items.at("/0/row_count").asLong()
                  == present.stream().filter(value -> ((Number) value).doubleValue() > 2).count());
    }
    if (isNumber || (as == column.home() && as.compareTo(As.DATE) >= 0) || isPlainText()) {
      figure(
          Map.of("min", List.of("cell"), "max", List.of("cell")),
          present,
          items ->
              present.stream().map(value -> value instanceof String).distinct().count() == 1
                  && isSame(Collections.min(present, Meaning::compare), items.at("/0/min_cell"))
                  && isSame(Collections.max(present, Meaning::compare), items.at("/0/max_cell")));
    }
    if (groups != null && as != As.FLOAT && as != As.DOUBLE) {
      IntStream.range(0, groups.size())
          .mapToObj(i -> groups.get(i).path("cell"))
          .filter(cell -> !cell.isNull() && !cell.isMissingNode())
          .map(
              cell ->
                  NUMBERS.contains(as) || cell.isBoolean()
                      ? cell.asString()
                      : "'" + cell.asString().replace("'", "''") + "'")
          // No condition can name a year of five digits, or one before the first.
          .filter(cell -> !cell.matches("'[+-]\\d{4,}-.*"))
          .forEach(
              cell ->
                  figure(
                      Map.of("where", List.of("cell = " + cell)),
                      cell,
                      items -> items.at("/0/row_count").asInt() == 1));
    }
  }

  private boolean isPlainText() {
    return as == As.STRING && column.values().stream().allMatch(String.class::isInstance);
  }

  private static Object sumOf(List<Object> numbers) {
    return numbers.stream().allMatch(number -> Double.isFinite(((Number) number).doubleValue()))
        ? numbers.stream()
            .map(number -> new BigDecimal(number.toString()))
            .reduce(BigDecimal.ZERO, BigDecimal::add)
        : Double.NaN;
  }

  private JsonNode figure(
      Map<String, Object> arguments, Object written, Predicate<JsonNode> isRight) {
    boolean mayFail = column.values().stream().anyMatch(Subject.Odd.class::isInstance);
    return check("_aggregate", arguments, written, mayFail, isRight);
  }

  /** Returns the items of the answer, or null for an error. */
  private JsonNode check(
      String suffix,
      Map<String, Object> question,
      Object written,
      boolean mayFail,
      Predicate<JsonNode> isRight) {
    Map<String, Object> arguments = new HashMap<>(question);
    arguments.put("response_format", "json");
    ToolResult result = server.call("as_" + as.name().toLowerCase(Locale.ROOT) + suffix, arguments);
    JsonNode items = result.isError() ? null : Client.EXACT.readTree(result.text()).get("items");
    boolean isFine =
        items != null
            ? isRight.test(items)
            : (mayFail || as != column.home())
                && result.text().toLowerCase(Locale.ROOT).contains("column cell");
    if (!isFine) {
      faults.add(
          "%s as %s %s: wrote %s, got %s"
              .formatted(
                  column.type(), as, question, written, items != null ? items : result.text()));
    }
    return items;
  }

  private boolean isSame(Object written, JsonNode shown) {
    // SQLite holds a time or a long number as text, and these are the bytes of that.
    if (as == As.BYTES && pool.getJdbcUrl().startsWith("jdbc:sqlite") && shown.isString()) {
      String text = new String(Base64.getDecoder().decode(shown.asString()), UTF_8);
      if (Meaning.isSame(written, StringNode.valueOf(text), false)) {
        return true;
      }
    }
    return Meaning.isSame(written, shown, column.type().startsWith("CHAR("));
  }
}
