package dev.pagewright.engine.internal.paging.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.ToolResult;
import dev.pagewright.testkit.Client;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Holds each answer that says "Exact" to the states that its table went through. */
@Tag("slow")
class ExactAnswersTest {
  private static final Pattern GROUP = Pattern.compile("\\| (\\d+) \\| (\\d+) \\| (\\d+) \\|");

  private final Map<String, Integer> outcomes = new TreeMap<>();
  private final Map<String, String> untrue = new TreeMap<>();

  @Test
  void eachWasTrueAtOneMoment() {
    for (long seed = 0; seed < SimulationTest.HISTORIES; seed++) {
      Scenario scenario = Scenario.of(seed);
      Backend still = new Backend(scenario, List.of());
      still.hasSnapshot = true;
      judge(still, "in a snapshot");
      Backend changing = new Backend(scenario, SimulationTest.changesAmong(still.queries(), seed));
      changing.updates = true;
      judge(changing, "while changing");
    }
    System.out.println("Aggregates of " + SimulationTest.HISTORIES + " backends: " + outcomes);
    assertThat(untrue).isEmpty();
    assertThat(outcomes.get("exact in a snapshot")).isGreaterThan(SimulationTest.HISTORIES / 3);
    assertThat(outcomes.get("exact while changing")).isGreaterThan(SimulationTest.HISTORIES / 20);
  }

  private void judge(Backend history, String circumstance) {
    ToolResult result =
        history.tools().call(Client.AGGREGATE, Map.of("group_by", List.of("label", "value")));
    String outcome =
        result.isError() ? "error" : result.text().contains("Exact") ? "exact" : "covers";
    if (outcome.equals("exact") && !history.table.onceHeld(rowsOf(result))) {
      Scenario backend = history.scenario;
      // In a snapshot only a total can show the rows that a faulty method keeps from every query.
      boolean isUnseen =
          history.hasSnapshot && !backend.isSound() && backend.total() == Scenario.Total.NONE;
      outcome = isUnseen ? "unseen" : "untrue";
    }
    if (outcome.equals("untrue")) {
      untrue.merge(
          circumstance + " " + history.scenario.shape() + " " + history.scenario.flaw(),
          history + "\n" + result.text() + "\n\n",
          (a, b) -> a.length() <= b.length() ? a : b);
    }
    outcomes.merge(outcome + " " + circumstance, 1, Integer::sum);
  }

  private static List<String> rowsOf(ToolResult answer) {
    List<String> rows = new ArrayList<>();
    GROUP
        .matcher(answer.text())
        .results()
        .forEach(
            group ->
                rows.addAll(
                    Collections.nCopies(
                        Integer.parseInt(group.group(3)), group.group(1) + "=" + group.group(2))));
    return rows;
  }
}
