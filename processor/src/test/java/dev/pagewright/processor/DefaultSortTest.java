package dev.pagewright.processor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.processor.testing.Build;
import dev.pagewright.processor.testing.Project;
import dev.pagewright.processor.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Gives every method shape a {@code defaultSort}. A row's price is its id modulo 3. */
class DefaultSortTest {
  private static final List<Long> DEAREST_FIRST = List.of(2L, 5L, 8L, 1L, 4L, 7L, 10L, 3L, 6L, 9L);
  private static Build shapes;

  @BeforeAll
  static void build() throws IOException {
    Project project = new Project();
    for (Path file : Build.javaFilesIn(Project.FIXTURES.resolve("shapes"))) {
      project.withFile(
          "shapes/" + file.getFileName(),
          Files.readString(file)
              .replace("@PaginatedTool(", "@PaginatedTool(defaultSort = \"-price\", ")
              .replace("@PaginatedTool\n", "@PaginatedTool(defaultSort = \"-price\")\n"));
    }
    shapes = project.build().assertClean();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Plain", "Spring", "Jakarta"})
  void itIsTheOrderOfPagesAndExportsWithoutASort(String repository) {
    Tools tools = shapes.tools("shapes." + repository);
    List<String> names =
        tools.listed().keySet().stream().filter(n -> !n.matches(".*_(export|aggregate)")).toList();

    assertThat(names).hasSizeGreaterThan(4);
    for (String name : names) {
      assertThat(walk(tools, name, Map.of())).as(name).isEqualTo(DEAREST_FIRST);
      assertThat(ids(tools.call(name + "_export", "{'n':10}"))).as(name).isEqualTo(DEAREST_FIRST);
      assertThat(walk(tools, name, Map.of("where", "id < 6")))
          .as(name)
          .containsExactly(2L, 5L, 1L, 4L, 3L);
      assertThat(ids(tools.page(name, "{'n':3,'sort':'-id'}")))
          .as(name)
          .containsExactly(3L, 2L, 1L);
      assertThat(tools.schema(name).at("/properties/sort/default")).hasToString("[\"-price\"]");
      assertThat(tools.listed().get(name + "_export").toString()).contains("-price");
    }
  }

  @Test
  void aMethodThatTakesTheSortIsAskedForOnePageInThatOrder() {
    Tools tools =
        new Project()
            .with(
                "p.Posts",
                """
                class Posts {
                  record Post(long id, int createdAt, String asked) {}

                  @PaginatedTool(defaultSort = "-createdAt", aggregate = false, export = false)
                  List<Post> posts(dev.pagewright.runtime.SortOrder sort, int offset, int limit) {
                    String asked = sort.toSql() + " by " + sort.terms().get(0).property();
                    return offset > 0 ? List.of() : List.of(new Post(1, 1, asked));
                  }
                }
                """)
            .build()
            .assertClean()
            .tools("p.Posts");

    assertThat(tools.firstRow("posts").get("asked").asString())
        .isEqualTo("created_at DESC, id ASC by createdAt");
    assertThat(tools.listed().get("posts").get("description").asString()).contains("-created_at");
  }

  private static List<Long> walk(Tools tools, String name, Map<String, ?> more) {
    Map<String, Object> arguments = new HashMap<>(more);
    arguments.putAll(Map.of("n", 10, "limit", 3));
    List<Long> seen = new ArrayList<>();
    JsonNode page;
    do {
      page = tools.page(name, arguments);
      seen.addAll(ids(page));
      String next = page.has("next_offset") ? "offset" : "cursor";
      arguments.put(next, page.path("next_" + next).asString(""));
    } while (page.get("has_more").asBoolean() && seen.size() <= 10);
    return seen;
  }

  private static List<Long> ids(JsonNode answer) {
    return answer.get("items").valueStream().map(row -> row.get("id").asLong()).toList();
  }
}
