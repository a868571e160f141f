package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.LogCapture;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** A page's total: where its count stops, and that the page is whole without it. */
class CountsTest {
  private static final int ROWS = 3000;

  @BeforeAll
  static void store() {
    Database.withHibernate().forEach(database -> Documents.store(database, ROWS, "5"));
  }

  /**
   * H2 reads all rows of a subquery before it sorts them, so there a page meets what its count
   * does.
   */
  static Stream<Arguments> toolsWithLazyPages() {
    return tools().filter(each -> !List.of(each.get()).equals(List.of(Database.H2, "titles")));
  }

  static Stream<Arguments> tools() {
    return Database.withHibernate().stream()
        .flatMap(
            database -> Stream.of("titles", "entities").map(tool -> Arguments.of(database, tool)));
  }

  private static PagewrightServer.Builder builder(
      Database database, String tool, String condition) {
    return Documents.server(database.pool(), condition, tool.equals("entities"));
  }

  @ParameterizedTest
  @MethodSource("tools")
  void aCountStopsAtItsLimit(Database database, String tool) {
    try (PagewrightServer server = builder(database, tool, "1 = 1").maxCount(100).build()) {
      assertThat(totals(json(server, tool, "`limit`:5"))).isEqualTo("at least 100");
      assertThat(totals(json(server, tool, "`limit`:5,`offset`:200"))).isEqualTo("at least 206");
      assertThat(totals(json(server, tool, "`limit`:5,`offset`:2999"))).isEqualTo("3000");
      assertThat(totals(json(server, tool, "`limit`:5,`where`:`id <= 100`"))).isEqualTo("100");
      assertThat(totals(json(server, tool, "`limit`:5,`where`:`id <= 101`")))
          .isEqualTo("at least 100");
      assertThat(totals(json(server, tool, "`offset`:50,`where`:`id <= 9`"))).isEqualTo("9");
      assertThat(server.call(tool, Map.of("limit", 5)).text())
          .contains("total at least 100", "Rows 1-5 of at least 100", tool + "_aggregate");
      assertThat(json(server, tool + "_aggregate", "").at("/items/0/row_count").asInt())
          .isEqualTo(ROWS);
    }
  }

  private static String totals(JsonNode page) {
    return page.path("total").asString("")
        + (page.has("total_at_least") ? "at least " + page.get("total_at_least") : "");
  }

  @ParameterizedTest
  @MethodSource("toolsWithLazyPages")
  void aCountThatFailsLeavesThePageWhole(Database database, String tool) {
    String fails =
        database.isMySqlKind() ? "EXP(1000 * FLOOR({id} / 2900)) > 0" : "1 / (2900 - {id}) < 2";
    try (PagewrightServer server = builder(database, tool, fails).build();
        LogCapture log = new LogCapture()) {
      assertWhole(json(server, tool, "`limit`:3"), "failed (incident");
      assertThat(log.lines()).anyMatch(line -> line.contains("ncident"));
    }
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("toolsWithLazyPages")
  void aSlowCountLeavesThePageWhole(Database database, String tool) {
    if (database == Database.H2) {
      database.execute("CREATE ALIAS IF NOT EXISTS NAP FOR 'java.lang.Thread.sleep(long)'");
    }
    String nap =
        switch (database) {
          case H2 -> "NAP({id} / {id} * 10) IS NULL";
          case POSTGRESQL -> "pg_sleep({id} / {id} * 0.01) IS NOT NULL";
          default -> "SLEEP({id} / {id} * 0.01) < 2";
        };
    try (PagewrightServer server =
        builder(database, tool, "({id} < 50 OR " + nap + ")")
            .timeout(Duration.ofSeconds(6))
            .build()) {
      assertWhole(json(server, tool, "`limit`:3"), "took too long");
      assertThat(totals(json(server, tool, "`limit`:3,`where`:`id < 9`"))).isEqualTo("8");
    }
  }

  private static void assertWhole(JsonNode page, String reason) {
    assertThat(Client.ids(page)).containsExactly(1L, 2L, 3L);
    assertThat(page.get("next_offset").asInt()).isEqualTo(3);
    assertThat(totals(page)).isEmpty();
    assertThat(page.get("warnings").toString()).contains("The total is left out", reason);
  }
}
