package dev.pagewright.engine.answers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolResult;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.TestTool;
import dev.pagewright.testkit.plans.RandomPlan;
import dev.pagewright.testkit.plans.RandomPlans;
import dev.pagewright.testkit.plans.RandomRows;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tools.jackson.databind.JsonNode;

/** Generated calls give what H2 gives. {@code -Dplans=1000000} makes it a long run. */
class AgreesWithH2Test {
  private static final int PLANS = Integer.getInteger("plans", 1_200);
  private static final int PLANS_ON_ONE_TABLE = 100;
  private static final Pattern QUOTED = Pattern.compile("'(?:[^']|'')*'");
  private static final Pattern ON_PURPOSE = Pattern.compile("cast\\((" + QUOTED + ") as text\\)");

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
        ToolResult result = insist(server, TestTool.NAME + plan.suffix(), plan.arguments());
        if (result.isError() && result.text().contains("does not go with the calendar's year")) {
          assertThat(plan.arguments().toString()).contains("week(");
          continue;
        }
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

  /** Asks again, as each refusal of a near miss says to, which must give SQL's own answer. */
  private static ToolResult insist(
      PagewrightServer server, String tool, Map<String, Object> arguments) {
    ToolResult result = server.call(tool, arguments);
    Matcher advice = ON_PURPOSE.matcher(result.text());
    if (!result.isError() || !advice.find()) {
      return result;
    }
    UnaryOperator<String> cast =
        item ->
            QUOTED
                .matcher(item)
                .replaceAll(
                    text ->
                        Matcher.quoteReplacement(
                            text.group().equals(advice.group(1)) ? advice.group() : text.group()));
    Map<String, Object> again = new HashMap<>(arguments);
    again.replaceAll(
        (name, value) ->
            value instanceof List<?> items
                ? items.stream().map(String::valueOf).map(cast).toList()
                : value);
    return again.equals(arguments) ? result : insist(server, tool, again);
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
