package dev.pagewright.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.modelcontextprotocol.spec.McpSchema.Tool;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/**
 * What docs/mounting.md says of mounted tools, tested on a host that has mounted {@link Probes}.
 */
public abstract class MountContract {
  protected MountContract() {}

  /** Returns a client of the host, whom its caller resolver does not know. */
  protected abstract Client client();

  /** Returns how the names of the host's threads begin. */
  protected abstract String hostThreadPrefix();

  @Test
  void callsRunOnTheHostsThread() {
    JsonNode page = client().json("list_sightings", Map.of());

    assertThat(page.at("/items/0/thread").stringValue()).startsWith(hostThreadPrefix());
  }

  @Test
  void theHostValidatesArgumentsBeforeTheyCanBeReadTolerantly() {
    assertThat(client().error("list_sightings", Map.of("limit", "7")))
        .contains("validation failed");
    assertThat(client().error("list_sightings", Map.of("amount", 0.1)))
        .contains("validation failed");
  }

  @Test
  void aDecimalSentAsAStringKeepsEveryDigit() {
    JsonNode page = client().json("list_sightings", Map.of("amount", "0.1000000000000000055"));

    assertThat(page.at("/items/0/amount").decimalValue()).isEqualTo("0.1000000000000000055");
  }

  @Test
  void exportsComeOnlyInline() {
    Tool export =
        client().tools().stream()
            .filter(tool -> tool.name().equals("list_sightings_export"))
            .findAny()
            .orElseThrow();

    assertThat(client().export("list_sightings", Map.of()).required("items")).hasSize(1);
    assertThat(client().error("list_sightings_export", Map.of("output", "csv"))).contains("inline");
    assertThat(export.toString()).doesNotContainIgnoringCase("csv");
  }

  @Test
  void aScopedToolIsListedForAnUnknownCallerButRefusesTheCall() {
    for (String tool : List.of("list_audited", "list_audited_aggregate", "list_audited_export")) {
      assertThat(client().toolNames()).contains(tool);
      assertThat(client().error(tool, Map.of())).contains("needs the scopes: audit");
    }
  }

  @Test
  void aCancelledCallRunsToItsEnd() throws InterruptedException {
    client().start("slow", "list_slowly");
    awaitEvents(1);
    client().cancel("slow");
    client().text("list_release", Map.of());

    assertThat(awaitEvents(2)).containsExactly("started", "finished");
  }

  private List<String> awaitEvents(int count) throws InterruptedException {
    Instant deadline = Instant.now().plusSeconds(60);
    while (Instant.now().isBefore(deadline)) {
      List<String> events =
          Client.column(client().json("list_events", Map.of()).get("items"), "value");
      if (events.size() >= count) {
        return events;
      }
      Thread.sleep(100);
    }
    throw new AssertionError("Event " + count + " never came");
  }
}
