package dev.pagewright.benchmark.driver;

import dev.pagewright.benchmark.rows.Bill;
import java.math.BigDecimal;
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
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Questions that PostgreSQL computes: through a tool, and as SQL by hand over JDBC. */
final class DatabaseScenario {
  private static final List<Question> QUESTIONS =
      List.of(
          new Question(
              "Filtered, grouped sum",
              "list_bills_aggregate",
              "\"where\":[\"status != 'VOID' and issued_on >= 2024-07-01\"],\"group_by\":[\"country\"],\"sum\":[\"amount\"]",
              "select country, count(*) as row_count, sum(amount) as sum_amount from bill where status <> 'VOID' and issued_on >= '2024-07-01' group by country order by country",
              null),
          new Question(
              "Top 20 groups",
              "list_bills_aggregate",
              "\"where\":[\"status = 'PAID'\"],\"group_by\":[\"customer_id\"],\"sum\":[\"amount\"],\"sort\":[\"-sum_amount\"],\"limit\":20",
              "select customer_id, count(*) as row_count, sum(amount) as sum_amount from bill where status = 'PAID' group by customer_id order by sum_amount desc, customer_id limit 20",
              null),
          new Question(
              "Top 20 rows, with their total",
              "list_bills",
              "\"where\":[\"status = 'OPEN'\"],\"sort\":[\"-amount\"],\"limit\":20",
              "select id, amount, customer, country, issued_on, notes from bill where status = 'OPEN' order by amount desc, id limit 20",
              "select count(*) from bill where status = 'OPEN'"),
          new Question(
              "Sum by the customer's country",
              "list_bills_aggregate",
              "\"group_by\":[\"buyer.country as land\"],\"sum\":[\"amount\"]",
              "select c.country as land, count(*) as row_count, sum(amount) as sum_amount from bill b left join customer c on c.id = b.customer_id group by 1 order by 1",
              null));

  private final Workspace workspace;
  private final Table table =
      new Table("PostgreSQL, -Xmx64m (ms)", "Pagewright", "JDBC", "Ratio", "Target");

  /** A tool call, and SQL whose columns its items must have. */
  private record Question(
      String name, String tool, String arguments, String sql, @Nullable String countSql) {}

  DatabaseScenario(Workspace workspace) {
    this.workspace = workspace;
  }

  Table run() throws Exception {
    int small = workspace.size(1_000_000, 20_000);
    for (int rows : List.of(small, 10 * small)) {
      try (BillTable bills = new BillTable(rows);
          Session sql = Session.open(workspace, Server.SQL, List.of("-Xmx64m", bills.jvmFlag()));
          Session jpa = Session.open(workspace, Server.JPA, List.of("-Xmx64m", bills.jvmFlag()))) {
        bills.addCustomers();
        for (Question question : QUESTIONS) {
          compare(
              question,
              Table.whole(rows),
              workspace.size(rows == small ? 45 : 7, 1),
              bills.connection,
              sql,
              jpa);
        }
        if (rows == small) {
          export(rows, bills.connection, sql);
        }
      }
    }
    return table;
  }

  private void compare(
      Question question, String rows, int rounds, Connection database, Session sql, Session jpa)
      throws Exception {
    Samples byHand = new Samples();
    Samples bySql = new Samples();
    Samples byJpa = new Samples();
    for (int round = -2; round < rounds; round++) {
      long start = System.nanoTime();
      List<Map<String, String>> expected = query(database, question.sql());
      List<Map<String, String>> total =
          question.countSql() == null ? List.of() : query(database, question.countSql());
      (round < 0 ? new Samples() : byHand).addMillis(Duration.ofNanos(System.nanoTime() - start));
      (round < 0 ? new Samples() : bySql).addMillis(ask(sql, question, expected, total));
      (round < 0 ? new Samples() : byJpa).addMillis(ask(jpa, question, expected, total));
    }
    add(question.name() + ", " + rows + " rows, SqlQuery", bySql, byHand, 1.2);
    add(question.name() + ", " + rows + " rows, Specification", byJpa, byHand, 1.5);
  }

  private void add(String measure, Samples own, Samples byHand, double target) {
    table.add(
        measure,
        own.median() / byHand.median(),
        Target.atMost(target),
        own.median(),
        byHand.median());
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
    return value instanceof BigDecimal number
        ? number.stripTrailingZeros().toPlainString()
        : value.toString();
  }

  private static Duration ask(
      Session session,
      Question question,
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
                "The total", Map.of("count", answer.required("total").asString()), count));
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
    add("Export of " + Table.whole(rows) + " rows, against only reading them", own, byHand, 2);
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
