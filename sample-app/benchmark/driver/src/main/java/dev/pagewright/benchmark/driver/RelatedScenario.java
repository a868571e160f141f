package dev.pagewright.benchmark.driver;

import dev.pagewright.benchmark.related.Sales;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A relation between two plain methods, in both directions, at two sizes. */
final class RelatedScenario {
  private static final int FACTOR = 10;

  private final Workspace workspace;

  RelatedScenario(Workspace workspace) {
    this.workspace = workspace;
  }

  Table run() throws Exception {
    int small = workspace.size(240_000, 24_000);
    Table table =
        new Table(
            "Plain methods (ms)",
            Table.whole(small) + " sales",
            Table.whole(small * FACTOR) + " sales",
            "Ratio",
            "Target");
    for (List<String> call :
        List.of(
            List.of(
                "Sales by their buyer's country",
                "list_sales_aggregate",
                "`group_by`:[`buyer.country as country`],`select`:[`sum(amount) as sold`]",
                "-Xmx64m"), // A sum for each buyer does not fit in 64 MB.
            List.of(
                "Buyers by country, with their sales",
                "list_buyers_aggregate",
                "`group_by`:[`country`],`select`:[`sum(sales.amount) as sold`]",
                "-Xmx256m"))) {
      double few = millis(call.get(1), call.get(2), call.get(3), small);
      double many = millis(call.get(1), call.get(2), call.get(3), small * FACTOR);
      table.add(call.get(0) + ", " + call.get(3), many / few, Target.atMost(FACTOR), few, many);
    }
    return table;
  }

  private double millis(String tool, String arguments, String heap, int count) throws Exception {
    Map<String, BigDecimal> expected = new TreeMap<>();
    new Sales(count)
        .sales()
        .forEach(
            sale ->
                expected.merge(
                    Sales.buyer(sale.buyerId()).country(), sale.amount(), BigDecimal::add));
    Samples times = new Samples();
    try (Session session =
        Session.open(workspace, Server.RELATED, List.of(heap, "-Dsales=" + count))) {
      for (int round = 0; round < workspace.size(5, 1); round++) {
        Reply reply = session.call(tool, Session.inJson(arguments));
        times.addMillis(reply.time());
        Map<String, BigDecimal> given = new TreeMap<>();
        reply
            .json()
            .required("items")
            .forEach(
                item ->
                    given.put(
                        item.required("country").asString(), item.required("sold").decimalValue()));
        Answers.requireEqual("The sum by country", given, expected);
      }
    }
    return times.median();
  }
}
