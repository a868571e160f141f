package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.error;
import static dev.pagewright.databases.Answers.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.LogCapture;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.data.jpa.domain.Specification;
import org.springframework.jdbc.core.JdbcTemplate;
import tools.jackson.databind.JsonNode;

class SpecificationTest {
  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void anAttributeThatHibernateChangesIsNotPushed(Database database) {
    long shouted = Readings.ROWS.stream().filter(row -> "ss".equals(row.word())).count();
    long upper = Readings.ROWS.stream().filter(row -> "a".equalsIgnoreCase(row.note())).count();
    try (PagewrightServer server = Entities.server(database).build()) {
      Map.of("word = 'ss!'", shouted, "note = 'A'", upper)
          .forEach(
              (condition, count) -> {
                JsonNode answer =
                    json(server, "changed_aggregate", "`where`:[`" + condition + "`]");
                assertThat(answer.get("computed_in").asString()).isEqualTo("server");
                assertThat(answer.at("/items/0/row_count").asLong()).isPositive().isEqualTo(count);
              });
      JsonNode restricted = json(server, "changed_aggregate", "`max`:[`id`]");
      assertThat(restricted.get("computed_in").asString()).isEqualTo("database");
      assertThat(restricted.at("/items/0/max_id").asInt()).isEqualTo(60);
    }
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void checkPasses(Database database) {
    try (PagewrightServer server = Entities.server(database).build()) {
      server.check("entities", Map.of()).assertPassed();
      assertThat(server.check("joined", Map.of()).toString())
          .contains(
              ": ok",
              "columns: id, note, flag, n, d, ratio, born, due, seen_at, local_at, word, state");
    }
  }

  @Test
  void aConditionThatIsSetOnTheQueryOrInASubqueryHolds() {
    Specification<Entities.Named> onQuery =
        (root, query, builder) -> {
          var first = query.subquery(Long.class);
          var other = first.from(Entities.Named.class);
          query.where(
              builder.equal(root.get("id"), first.select(builder.min(other.<Long>get("id")))));
          return null;
        };
    try (PagewrightServer server = Entities.server(Database.H2, onQuery).build()) {
      assertThat(Client.ids(json(server, "entities", ""))).containsExactly(1L);
    }
  }

  @Test
  void whatCanNotBeWrappedIsRefused() {
    Specification<Entities.Named> secondRoot =
        (root, query, builder) ->
            builder.equal(root.get("n"), query.from(Entities.Named.class).get("id"));
    try (PagewrightServer server = Entities.server(Database.H2, secondRoot).build()) {
      assertThat(error(server, "entities_aggregate", "")).contains("a second root", "subquery");
    }
    try (PagewrightServer server = Entities.withoutTransaction(Database.H2, secondRoot).build()) {
      assertThat(error(server, "entities", "")).contains("pagewright.transaction-manager");
    }
    try (PagewrightServer server = Entities.server(Database.H2, null).build();
        LogCapture log = new LogCapture()) {
      error(server, "entities", "");
      assertThat(log.lines()).anyMatch(line -> line.contains("returned null"));
    }
  }

  @Test
  void aSqlQueryUsesTheConnectionOfTheTransaction() {
    try (PagewrightServer server =
        Entities.server(Database.H2)
            .around(
                (context, call) -> {
                  new JdbcTemplate(Database.H2.pool()).update("DELETE FROM reading WHERE id > 2");
                  return call.proceed();
                })
            .build()) {
      assertThat(Client.ids(json(server, "stored", ""))).containsExactly(1L, 2L);
    }
  }
}
