package dev.pagewright.benchmark.driver;

import dev.pagewright.benchmark.related.TpchQuery;
import dev.pagewright.benchmark.related.TpchTables;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Each query of TPC-H on PostgreSQL: as one call, and as the generator's own SQL. */
final class TpchScenario {
  /** Q16 has 18,314 groups. */
  private static final int LONGEST_REPLY = 10 << 20;

  private final Workspace workspace;

  TpchScenario(Workspace workspace) {
    this.workspace = workspace;
  }

  Table run() throws Exception {
    try (Schema schema = new Schema();
        Session session =
            Session.open(
                workspace,
                Server.RELATED,
                List.of("-Xmx64m", schema.jvmFlag()),
                new byte[LONGEST_REPLY])) {
      TpchTables.fill(schema.connection, workspace.quick() ? 0.02 : 1);
      return compare(TpchQuery.all(), schema.connection, session, workspace.size(3, 1));
    }
  }

  static Table compare(List<TpchQuery> queries, Connection database, Session session, int rounds)
      throws Exception {
    Table table = new Table("TPC-H, -Xmx64m (ms)", "Pagewright", "SQL", "Ratio", "Target");
    double logarithms = 0;
    for (TpchQuery query : queries) {
      Samples own = new Samples();
      Samples byHand = new Samples();
      for (int round = 0; round < rounds; round++) {
        long start = System.nanoTime();
        List<List<String>> expected = query.rowsIn(database);
        byHand.addMillis(Duration.ofNanos(System.nanoTime() - start));
        Reply reply =
            session.call(
                "tpch_" + query.tool(), Session.inJson(query.arguments().replace("@", "tpch_")));
        own.addMillis(reply.time());
        Answers.requireEqual(query.toString(), rowsOf(query, reply.json()), expected);
      }
      double ratio = own.median() / byHand.median();
      table.add(query.toString(), ratio, Target.NONE, own.median(), byHand.median());
      logarithms += Math.log(ratio);
    }
    table.note("The geometric mean", Math.exp(logarithms / queries.size()), Target.atMost(1.5));
    return table;
  }

  /** Many groups come in a file. */
  private static List<List<String>> rowsOf(TpchQuery query, JsonNode answer) throws Exception {
    return query.rowsOf(
        answer.has("path")
            ? Files.readAllLines(Path.of(answer.get("path").asString())).stream()
                .map(Answers.JSON::readTree)
            : answer.required("items").valueStream());
  }
}
