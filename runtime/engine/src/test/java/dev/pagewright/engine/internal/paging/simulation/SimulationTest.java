package dev.pagewright.engine.internal.paging.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.ToolResult;
import dev.pagewright.runtime.ToolSet;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.TestTool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Seeded histories of backends. {@code -Dhistories=1000000} runs more of them. */
class SimulationTest {
  static final int HISTORIES = Integer.getInteger("histories", 20_000);

  private final Map<String, Integer> outcomes = new TreeMap<>();
  private final Map<String, String> failures = new TreeMap<>();

  @Test
  @Tag("slow")
  void eachScanIsRightOrAnError() {
    for (long seed = 0; seed < HISTORIES; seed++) {
      Scenario scenario = Scenario.of(seed);
      Backend still = new Backend(scenario, List.of());
      judgeScan(still);
      judgeScan(new Backend(scenario, changesAmong(still.queries(), seed)));
    }
    System.out.println("Scans of " + HISTORIES + " backends, still and changing: " + outcomes);

    assertThat(failures).isEmpty();
    assertThat(outcomes.get("right while changing")).isGreaterThan(HISTORIES / 4);
    assertThat(outcomes)
        .as("no blind spot is listed without need")
        .containsKeys(Stream.of(BlindSpot.values()).map(Enum::name).toArray(String[]::new));
  }

  /** Picks the queries that a change comes before, often the last ones. */
  static List<Integer> changesAmong(int queries, long seed) {
    SplittableRandom random = new SplittableRandom(~seed);
    int from = random.nextBoolean() ? 0 : Math.max(0, queries - 3);
    return random.ints(random.nextInt(1, 4), from, queries + 1).boxed().toList();
  }

  private void judgeScan(Backend history) {
    ToolResult result = history.tools().call(Client.EXPORT, Map.of("output", "inline"));
    boolean changed = history.table.changed();
    String outcome;
    if (result.isError()) {
      boolean explained =
          !result.text().contains("incident") && !result.text().equals(Backend.RUNAWAY);
      outcome =
          explained && (changed || !history.scenario.isSound())
              ? "error"
              : fail("error", history, result);
    } else if (history.table.isRight(labels(Client.EXACT.readTree(result.text())))) {
      outcome = changed ? "right while changing" : "right";
    } else {
      outcome =
          Stream.of(BlindSpot.values())
              .filter(spot -> spot.covers(history, labels(Client.EXACT.readTree(result.text()))))
              .map(Enum::name)
              .findFirst()
              .orElseGet(() -> fail("wrong", history, result));
    }
    outcomes.merge(outcome, 1, Integer::sum);
  }

  /** Keeps the shortest history of each kind of failure. */
  private String fail(String how, Backend history, ToolResult result) {
    Scenario scenario = history.scenario;
    String kind = "FAILED " + how + " " + scenario.shape() + " " + scenario.flaw();
    failures.merge(
        kind, history + "\n" + result.text() + "\n\n", (a, b) -> a.length() <= b.length() ? a : b);
    return kind;
  }

  @Test
  void aSoundStillBackendGivesEveryPage() {
    int walks = 0;
    for (long seed = 0; seed < HISTORIES / 2; seed++) {
      Scenario scenario = Scenario.of(seed);
      if (scenario.isSound()) {
        walks++;
        walk(new Backend(scenario, List.of()), new SplittableRandom(~seed));
      }
    }
    assertThat(failures).isEmpty();
    assertThat(walks).isGreaterThan(HISTORIES / 5);
  }

  /** Follows the continuations with changing limits, from any offset where the tool takes one. */
  private void walk(Backend backend, SplittableRandom random) {
    ToolSet tools = backend.tools();
    List<Long> all = backend.table.labels();
    boolean byCursor = backend.scenario.shape().isByCursor();
    int start = byCursor || random.nextBoolean() ? 0 : random.nextInt(all.size() + 12);
    Map<String, Object> arguments = new HashMap<>(Map.of("response_format", "json"));
    if (!byCursor) {
      arguments.put("offset", start);
    }
    List<Long> rest = TestTool.slice(all, start, all.size());
    for (boolean more = true; more; ) {
      int limit = random.nextInt(1, 13);
      arguments.put("limit", limit);
      backend.log.add("call " + arguments);
      ToolResult result = tools.call(TestTool.NAME, arguments);
      JsonNode page = result.isError() ? null : Client.EXACT.readTree(result.text());
      List<Long> expected = TestTool.slice(rest, 0, limit);
      rest = rest.subList(expected.size(), rest.size());
      more = page != null && page.get("has_more").asBoolean();
      // A token promises more, which may turn out to be none.
      boolean mayEndEmpty =
          page != null
              && page.has("next_cursor")
              && expected.size() == limit
              && !backend.scenario.shape().isByKey();
      if (page == null
          || !labels(page).equals(expected)
          || (more != !rest.isEmpty() && !(more && mayEndEmpty))
          || page.path("total").asInt(all.size()) != all.size()
          || page.has("warnings")) {
        fail("page", backend, result);
        return;
      }
      arguments.put(
          byCursor ? "cursor" : "offset",
          page.path(byCursor ? "next_cursor" : "next_offset").asString(""));
    }
  }

  private static List<Long> labels(JsonNode answer) {
    return answer.get("items").valueStream().map(item -> item.get("label").asLong()).toList();
  }

  @Test
  void theManualListsTheseBlindSpotsAndNoOthers() throws IOException {
    List<String> manual = Files.readAllLines(Path.of("../../docs/tools.md"));
    List<String> listed = new ArrayList<>();
    for (String line :
        manual.subList(manual.indexOf("### What no guard can see") + 1, manual.size())) {
      if (line.startsWith("#")) {
        break;
      }
      if (line.startsWith("- ")) {
        listed.add(line.replaceFirst("- \\*\\*(.*?)[.,]?\\*\\*.*", "$1"));
      }
    }
    assertThat(listed)
        .isEqualTo(Arrays.stream(BlindSpot.values()).map(spot -> spot.heading).toList());
  }
}
