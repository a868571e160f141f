package dev.pagewright.benchmark.driver;

import dev.pagewright.benchmark.rows.Invoices;
import java.util.List;

/** Every row at once: Pagewright exports or aggregates them, and a peer sends them in one reply. */
final class BulkScenario {
  private static final int MOST_BYTES_A_ROW = 700;

  private final Workspace workspace;
  private final int rows;
  private final byte[] buffer;

  BulkScenario(Workspace workspace) {
    this.workspace = workspace;
    this.rows = workspace.size(240_000, 24_000);
    this.buffer = new byte[rows * MOST_BYTES_A_ROW];
  }

  Table run() throws Exception {
    Comparison first = new Comparison();
    Comparison second = new Comparison();
    Samples firstAggregate = new Samples();
    Samples secondAggregate = new Samples();
    for (int round = 0; round < workspace.size(3, 1); round++) {
      for (Server server : Server.inOrderOf(round)) {
        List<Samples> delivery = List.of(first.of(server), second.of(server));
        if (server == Server.PAGEWRIGHT) {
          measure(server, "list_invoices_export", Answers.EXPORT, Answers::checkExport, delivery);
          measure(
              server,
              "list_invoices_aggregate",
              Answers.AGGREGATE,
              Answers::checkAggregate,
              List.of(firstAggregate, secondAggregate));
        } else {
          measure(
              server,
              "all_invoices",
              "{}",
              (reply, all) -> Answers.checkRows(reply, all, 0, all),
              delivery);
        }
      }
    }
    Table table = Table.ofServers(Table.whole(rows) + " rows; the peers send them");
    table.compare("Export, first call (ms)", first, Target.atMost(0.5));
    table.compare("Export, second call (ms)", second, Target.atMost(0.5));
    table.compare("Aggregate, first call (ms)", firstAggregate, first, Target.atMost(0.1));
    table.compare("Aggregate, second call (ms)", secondAggregate, second, Target.atMost(0.1));
    return table;
  }

  /** Starts a server, and makes one call for each of the samples. */
  private void measure(
      Server server, String tool, String arguments, Check check, List<Samples> calls)
      throws Exception {
    List<String> flags = List.of("-D" + Invoices.ROWS + "=" + rows);
    try (Session session = Session.open(workspace, server, flags, buffer)) {
      for (Samples samples : calls) {
        Reply reply = session.call(tool, arguments);
        samples.addMillis(reply.time());
        check.check(reply, rows);
      }
    }
  }

  private interface Check {
    void check(Reply reply, int rows) throws Exception;
  }
}
