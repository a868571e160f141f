package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.arguments;
import static dev.pagewright.databases.Answers.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.testkit.Client;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import javax.sql.DataSource;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** Tables that are as large as the heap. */
class WideRowsTest {
  private static final String SCAN = "`where`:[`length(title) > 0`]";

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void aColumnThatTheRecordLacksIsNotSelected(Database database) {
    Documents.store(database, 3, "10");
    Recorder recorder = new Recorder(database.pool(), null);
    try (PagewrightServer server = Documents.server(recorder.dataSource(), "TRUE", false).build()) {
      assertThat(Client.ids(json(server, "titles", ""))).containsExactly(1L, 2L, 3L);
    }
    assertThat(recorder.statements.get(1).replaceAll("[`\"]", ""))
        .startsWithIgnoringCase("SELECT q.id, q.title FROM");
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void entitiesWithAssociationsComeOnceEachAndInOrder(Database database) {
    Documents.store(database, 1200, "10");
    try (PagewrightServer server = Documents.server(database.pool(), "TRUE", true).build()) {
      for (String tool : List.of("filed", "paired")) {
        assertThat(Client.ids(json(server, tool, "`offset`:5,`limit`:20")))
            .isEqualTo(LongStream.rangeClosed(6, 25).boxed().toList());
        assertThat(Client.ids(json(server, tool + "_export", "`fields`:[`id`],`output`:`inline`")))
            .isEqualTo(LongStream.rangeClosed(1, 1200).boxed().toList());
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void longTextsThatStartAlikeAreGroupsOfTheirOwn(Database database) {
    Documents.store(database, 3, "10");
    database.execute("UPDATE document SET body = CONCAT(REPEAT('x', 300), id)");
    try (PagewrightServer server = Documents.server(database.pool(), "TRUE", true).build()) {
      for (String tool : List.of("texts_aggregate", "entities_aggregate")) {
        JsonNode top = json(server, tool, "`group_by`:[`body`],`sort`:`-body`,`limit`:1");
        assertThat(top.at("/items/0/body").asString()).isEqualTo("x".repeat(300) + 3);
        assertThat(top.get("total").asInt()).isEqualTo(3);
        assertThat(json(server, tool, "`min`:[`body`]").at("/items/0/min_body").asString())
            .isEqualTo("x".repeat(300) + 1);
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Database.SERVERS)
  @EnabledIfSystemProperty(named = "databases", matches = ".*(POSTGRESQL|MYSQL|MARIADB).*")
  void rowsOf100KbAreReadInASmallHeap(Database database) throws Exception {
    // Narrow rows come first, so that the wide ones come without warning.
    Documents.store(database, 3000, "CASE WHEN n <= 500 THEN 10 ELSE 100000 END");
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx128m",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                WideRowsTest.class.getName(),
                database.name())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    database.execute("DROP TABLE document");
    assertThat(process.waitFor()).as(output).isZero();
  }

  /** Runs in the small heap. */
  public static void main(String[] args) {
    try (HikariDataSource pool = Database.valueOf(args[0]).newPool(1)) {
      for (String tool : List.of("titles", "texts", "mapped", "entities", "filed")) {
        read(pool, tool);
      }
    }
  }

  private static void read(DataSource pool, String tool) {
    boolean throughJpa = tool.equals("entities") || tool.equals("filed");
    try (PagewrightServer server = Documents.server(pool, "TRUE", throughJpa).build()) {
      String page = "`fields`:[`id`],`offset`:1000,`limit`:100";
      assertThat(json(server, tool, page).get("count").asInt()).isEqualTo(100);
      assertThat(json(server, tool + "_aggregate", SCAN).at("/items/0/row_count").asInt())
          .isEqualTo(3000);
      assertThat(Client.ids(json(server, tool, "`sort`:`-title`,`limit`:2,`offset`:100")))
          .containsExactly(1009L, 1019L);
      if (tool.equals("texts") || tool.equals("entities")) {
        assertThat(server.call(tool + "_aggregate", arguments("`group_by`:[`body`]")).text())
            .contains("no memory for", "-Xmx");
      }
    }
  }
}
