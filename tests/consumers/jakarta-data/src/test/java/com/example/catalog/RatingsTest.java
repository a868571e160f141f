package com.example.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.ToolResult;
import dev.pagewright.runtime.ToolSet;
import java.util.HashMap;
import java.util.Map;
import org.hibernate.SessionFactory;
import org.hibernate.StatelessSession;
import org.hibernate.jpa.HibernatePersistenceConfiguration;
import org.hibernate.tool.schema.Action;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** In a descending order, H2 puts nulls last, where no query by key reaches them. */
class RatingsTest {
  private static final String ADVICE = "Sort by fields that are never null";

  private static SessionFactory database;
  private static StatelessSession session;
  private static ToolSet tools;

  @BeforeAll
  static void open() {
    database =
        new HibernatePersistenceConfiguration("ratings")
            .managedClass(Product.class)
            .jdbcUrl("jdbc:h2:mem:ratings")
            .schemaToolingAction(Action.CREATE)
            .createEntityManagerFactory();
    session = database.openStatelessSession();
    tools = RatingsTools.of(new Ratings_(session));
  }

  @AfterAll
  static void close() {
    session.close();
    database.close();
  }

  @Test
  void aWalkThatCannotReachTheNullsEndsInAnError() {
    assertThat(lastPage("paint").text()).contains(ADVICE);
  }

  @Test
  void aWalkOverNoNullsEnds() {
    assertThat(lastPage("tools").text()).contains("\"has_more\":false");
    assertThat(tools.call("rated_export", Map.of("category", "tools", "sort", "-rating")).text())
        .startsWith("{\"count\":45,");
  }

  private static ToolResult lastPage(String category) {
    Map<String, Object> arguments =
        new HashMap<>(
            Map.of("category", category, "sort", "-rating", "limit", 7, "response_format", "json"));
    while (true) {
      ToolResult result = tools.call("rated", arguments);
      JsonNode next =
          result.isError() ? null : JsonMapper.shared().readTree(result.text()).get("next_cursor");
      if (next == null) {
        return result;
      }
      arguments.put("cursor", next.stringValue());
    }
  }
}
