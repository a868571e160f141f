package dev.pagewright.engine.internal.language;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolResult;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.TestTool;
import dev.pagewright.testkit.plans.RandomPlan;
import dev.pagewright.testkit.plans.RandomPlans;
import dev.pagewright.testkit.plans.RandomRows;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tools.jackson.databind.JsonNode;

/** Generated calls give what H2 gives. {@code -Dplans=1000000} makes it a long run. */
class AgreesWithH2Test {
  private static final int PLANS = Integer.getInteger("plans", 1_200);
  private static final int PLANS_ON_ONE_TABLE = 100;

  @Test
  @Timeout(value = 2, unit = TimeUnit.HOURS)
  void everyAnswerIsTheDatabases() throws SQLException {
    int withRows = 0;
    for (int seed = 0; seed < PLANS / PLANS_ON_ONE_TABLE; seed++) {
      withRows += compare(seed);
    }
    assertThat(withRows).as("plans whose answer has a row").isGreaterThan(PLANS / 2);
  }

  private static int compare(int seed) throws SQLException {
    boolean withLists = seed % 3 == 0;
    List<Map<String, Object>> rows = new RandomRows(seed, withLists).next((seed * 7 + 12) % 25);
    RandomPlans plans = new RandomPlans(seed, withLists);
    int withRows = 0;
    try (H2Rows database = new H2Rows(rows);
        PagewrightServer server =
            TestTool.over(rows).fields(RandomRows.fields(withLists)).server().build()) {
      for (int i = 0; i < PLANS_ON_ONE_TABLE; i++) {
        RandomPlan plan = plans.next();
        ToolResult result = server.call(TestTool.NAME + plan.suffix(), plan.arguments());
        assertThat(result.isError()).as("seed %d, %s: %s", seed, plan, result.text()).isFalse();
        JsonNode items = Client.EXACT.readTree(result.text()).get("items");
        List<List<String>> expected = database.query(plan);

        assertThat(items.valueStream().map(item -> cells(item, plan)).toList())
            .as("seed %d, %s", seed, plan)
            .isEqualTo(expected);
        withRows += expected.isEmpty() ? 0 : 1;
      }
    }
    return withRows;
  }

  private static List<String> cells(JsonNode item, RandomPlan plan) {
    return plan.columns().stream()
        .map(item::path)
        .map(
            cell ->
                cell.isNumber()
                    ? H2Rows.textOf(cell.decimalValue())
                    : cell.isMissingNode() || cell.isNull() ? null : cell.asString())
        .toList();
  }
}
