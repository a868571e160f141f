package dev.pagewright.benchmark.driver;

import dev.pagewright.benchmark.rows.Invoices;
import java.util.List;

/** Scans of a streaming source that is far larger than the heap. */
final class ScaleScenario {
  private static final int FACTOR = 10;
  private static final int PAST_THE_LIMITS = 2_400_000;

  private final Workspace workspace;

  ScaleScenario(Workspace workspace) {
    this.workspace = workspace;
  }

  Table run() throws Exception {
    Size small = new Size(workspace.size(240_000, 24_000));
    Size large = new Size(small.rows * FACTOR);
    for (int round = 0; round < workspace.size(3, 1); round++) {
      small.measure();
      large.measure();
    }
    Table table =
        new Table(
            "Streamed, -Xmx64m",
            Table.whole(small.rows) + " rows",
            Table.whole(large.rows) + " rows",
            "Ratio",
            "Target");
    add(table, "Export (ms)", small.export.median(), large.export.median());
    add(table, "Aggregate (ms)", small.aggregate.median(), large.aggregate.median());
    try (Session session = open("-Xmx256m", PAST_THE_LIMITS)) {
      table.note(refusal(session, "{\"group_by\":[\"id\"],\"sum\":[\"amount\"]}", "--max-groups"));
      table.note(refusal(session, "{\"count_distinct\":[\"id\"]}", "--max-distinct"));
      Answers.checkAggregate(
          session.call("list_invoices_aggregate", Answers.AGGREGATE), PAST_THE_LIMITS);
    }
    return table;
  }

  private static void add(Table table, String measure, double small, double large) {
    table.add(measure, large / small, Target.atMost(FACTOR), small, large);
  }

  private static String refusal(Session session, String arguments, String limit) throws Exception {
    String error = session.call("list_invoices_aggregate", arguments).errorText();
    Answers.require(error.contains(limit), () -> "The error does not name " + limit + ": " + error);
    return "Under -Xmx256m, " + arguments + " gives: " + error;
  }

  private Session open(String heap, int rows) throws Exception {
    return Session.open(
        workspace,
        Server.PAGEWRIGHT,
        List.of(heap, "-D" + Invoices.ROWS + "=" + rows, "-D" + Invoices.STREAMED + "=true"));
  }

  private final class Size {
    final int rows;
    final Samples export = new Samples();
    final Samples aggregate = new Samples();

    Size(int rows) {
      this.rows = rows;
    }

    void measure() throws Exception {
      try (Session session = open("-Xmx64m", rows)) {
        Reply sums = session.call("list_invoices_aggregate", Answers.AGGREGATE);
        Reply file = session.call("list_invoices_export", Answers.EXPORT);
        aggregate.addMillis(sums.time());
        export.addMillis(file.time());
        Answers.checkAggregate(sums, rows);
        Answers.checkExport(file, rows);
      }
    }
  }
}
