package dev.pagewright.benchmark.driver;

import static java.util.Objects.requireNonNull;

import dev.pagewright.benchmark.rows.Bill;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Questions that PostgreSQL computes: through a tool, and as SQL by hand over JDBC. */
final class DatabaseScenario {
  /** Where a page's count stops. */
  private static final int MAX_COUNT = 100_000;

  /** A double by hand is not exact. */
  private static final MathContext COMPARED_DIGITS = new MathContext(14);

  private final Workspace workspace;
  private final Table table = new Table("PostgreSQL (ms)", "Pagewright", "JDBC", "Ratio", "Target");
  private final Map<String, Double> onSmallTable = new HashMap<>();

  DatabaseScenario(Workspace workspace) {
    this.workspace = workspace;
  }

  Table run() throws Exception {
    int small = workspace.size(1_000_000, 20_000);
    for (int rows : List.of(small, 10 * small)) {
      try (BillTable bills = new BillTable(rows);
          Session sql = Session.open(workspace, Server.SQL, List.of("-Xmx64m", bills.jvmFlag()));
          Session jpa = Session.open(workspace, Server.JPA, List.of("-Xmx256m", bills.jvmFlag()))) {
        bills.addRelated();
        for (SqlQuestion question : SqlQuestion.ALL) {
          Map<String, Session> servers = new LinkedHashMap<>();
          if (!question.equals(SqlQuestion.ELEMENT)) {
            servers.put("SqlQuery", sql);
          }
          servers.put("JpaRepository", jpa);
          compare(question, rows, bills.connection, servers);
        }
        if (rows == small) {
          export(rows, bills.connection, sql);
        }
      }
    }
    return table;
  }

  private void compare(
      SqlQuestion question, int rows, Connection database, Map<String, Session> servers)
      throws Exception {
    takeTurns(question, database, servers, 1, workspace.size(3, 0));
    Map<String, Samples> times =
        takeTurns(question, database, servers, workspace.size(3, 1), workspace.size(6, 0));
    for (String server : servers.keySet()) {
      Samples own = requireNonNull(times.get(server));
      add(
          question.name() + ", " + Table.whole(rows) + " rows, " + server,
          own,
          requireNonNull(times.get("")),
          question.target());
      Double small = onSmallTable.putIfAbsent(question.name() + server, own.median());
      if (small != null && List.of(SqlQuestion.FIRST_PAGE, SqlQuestion.NEWEST).contains(question)) {
        table.note(
            question.name() + ", " + server + ", large table over small",
            own.median() / small,
            Target.atMost(1.2));
      }
    }
  }

  /** Takes at least so many rounds and seconds. The times by hand have an empty name. */
  private static Map<String, Samples> takeTurns(
      SqlQuestion question,
      Connection database,
      Map<String, Session> servers,
      int rounds,
      int seconds)
      throws Exception {
    Map<String, Samples> times = new HashMap<>();
    long end = System.nanoTime() + Duration.ofSeconds(seconds).toNanos();
    for (int round = 0; round < rounds || System.nanoTime() < end; round++) {
      long start = System.nanoTime();
      List<Map<String, String>> expected = query(database, question.sql());
      List<Map<String, String>> total =
          question.counted() == null
              ? List.of()
              : query(
                  database,
                  "select count(*) from (select 1 from %s limit %d) c"
                      .formatted(question.counted(), MAX_COUNT));
      times
          .computeIfAbsent("", unused -> new Samples())
          .addMillis(Duration.ofNanos(System.nanoTime() - start));
      for (Map.Entry<String, Session> server : servers.entrySet()) {
        times
            .computeIfAbsent(server.getKey(), unused -> new Samples())
            .addMillis(ask(server.getValue(), question, expected, total));
      }
    }
    return times;
  }

  private void add(String measure, Samples own, Samples byHand, Target target) {
    table.add(measure, own.median() / byHand.median(), target, own.median(), byHand.median());
  }

  private static List<Map<String, String>> query(Connection database, String sql)
      throws SQLException {
    List<Map<String, String>> rows = new ArrayList<>();
    try (Statement statement = database.createStatement();
        ResultSet results = statement.executeQuery(sql)) {
      while (results.next()) {
        Map<String, String> row = new HashMap<>();
        for (int i = 1; i <= results.getMetaData().getColumnCount(); i++) {
          row.put(results.getMetaData().getColumnLabel(i), plain(results.getObject(i)));
        }
        rows.add(row);
      }
    }
    return rows;
  }

  private static String plain(Object value) {
    return value instanceof Number number
        ? new BigDecimal(number.toString())
            .round(COMPARED_DIGITS)
            .stripTrailingZeros()
            .toPlainString()
        : value.toString();
  }

  private static Duration ask(
      Session session,
      SqlQuestion question,
      List<Map<String, String>> expected,
      List<Map<String, String>> total)
      throws Exception {
    Reply reply = session.call(question.tool(), Session.inJson(question.arguments()));
    JsonNode answer = reply.json();
    List<Map<String, String>> given = new ArrayList<>();
    for (JsonNode item : answer.required("items")) {
      Map<String, String> row = new HashMap<>();
      for (String column : expected.get(0).keySet()) {
        JsonNode cell = item.required(column);
        row.put(column, plain(cell.isNumber() ? cell.decimalValue() : cell.asString()));
      }
      given.add(row);
    }
    Answers.requireEqual(question.name(), given, expected);
    total.forEach(
        count ->
            Answers.requireEqual(
                "The total",
                Map.of(
                    "count",
                    answer.required(answer.has("total") ? "total" : "total_at_least").asString()),
                count));
    return reply.time();
  }

  private void export(int rows, Connection database, Session sql) throws Exception {
    Samples byHand = new Samples();
    Samples own = new Samples();
    for (int round = -1; round < workspace.size(5, 1); round++) {
      long start = System.nanoTime();
      Answers.requireEqual("The rows read", readAll(database), (long) rows);
      (round < 0 ? new Samples() : byHand).addMillis(Duration.ofNanos(System.nanoTime() - start));
      Reply reply = sql.call("list_bills_export", "{\"output\":\"jsonl\"}");
      (round < 0 ? new Samples() : own).addMillis(reply.time());
      Path file = Path.of(reply.json().required("path").asString());
      try (Stream<String> lines = Files.lines(file)) {
        Answers.requireEqual("The rows exported", lines.count(), (long) rows);
      }
      Files.delete(file);
    }
    add(
        "Export of " + Table.whole(rows) + " rows, against only reading them",
        own,
        byHand,
        Target.atMost(1.5));
  }

  private static long readAll(Connection database) throws SQLException {
    long count = 0;
    database.setAutoCommit(false);
    try (PreparedStatement statement = database.prepareStatement("select * from bill")) {
      statement.setFetchSize(1000);
      try (ResultSet rows = statement.executeQuery()) {
        while (rows.next()) {
          count += Bill.of(rows).id() > 0 ? 1 : 0;
        }
      }
    }
    database.setAutoCommit(true);
    return count;
  }
}
