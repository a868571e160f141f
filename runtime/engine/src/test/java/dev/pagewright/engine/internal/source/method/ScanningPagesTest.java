package dev.pagewright.engine.internal.source.method;

import static dev.pagewright.testkit.TestTool.numbered;
import static dev.pagewright.testkit.TestTool.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.Shape;
import dev.pagewright.testkit.TestTool;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Pages with {@code where}, or with a sort that the method can't do. */
class ScanningPagesTest {
  @Test
  void theTotalCountsMatchingRowsOrIsAbsent() {
    Client client = Shape.OFFSET_COUNTED.tool(numbered(50)).client();

    assertThat(client.page("`where`:`id > 40`,`limit`:3").has("total")).isFalse();
    assertThat(client.page("`where`:`id > 40`").get("total").asInt()).isEqualTo(10);
    assertThat(client.page("`where`:`id > 40`,`limit`:3,`sort`:`-id`").get("total").asInt())
        .isEqualTo(10);
  }

  @Test
  void aCursorIsBoundToItsConditionAndItsOrder() {
    Client client = Shape.KEYSET.tool(numbered(50)).client();
    String next = Client.continuation(client.page("`where`:`id > 40`,`limit`:3"));

    assertThat(Client.ids(client.page(next + "`where`:`id>40`,`limit`:2")))
        .containsExactly(44L, 45L);
    for (String other :
        List.of("`where`:`id > 30`", "`where`:`id > 40`,`sort`:`-id`", "`limit`:3")) {
      assertThat(client.error(next + other)).contains("cursor");
    }
    assertThat(client.error(Client.continuation(client.page("`limit`:3")) + "`where`:`id > 40`"))
        .contains("cursor");
  }

  @Test
  void anExpressionIsSortedByAsItIsWritten() {
    Client client = Shape.OFFSET_COUNTED.tool(numbered(5)).client();

    assertThat(Client.ids(client.page("`sort`:`id % 2,-id`"))).containsExactly(4L, 2L, 5L, 3L, 1L);
  }

  @Test
  void tiesGoByTheKeyOrElseByReadingOrder() {
    TestTool tool =
        TestTool.over(
                List.of(
                    row("id", 3L, "v", 1L),
                    row("id", 4L),
                    row("id", 1L, "v", 1L),
                    row("id", 2L, "v", 0L)))
            .fields(Field.of("id", FieldType.INTEGER), Field.of("v", FieldType.INTEGER));

    assertThat(Client.ids(tool.client().page("`sort`:`-v`"))).containsExactly(1L, 3L, 2L, 4L);
    assertThat(Client.ids(tool.withoutKey().client().page("`sort`:`-v`")))
        .containsExactly(3L, 1L, 2L, 4L);
  }

  @Test
  void aSortKeepsNoMoreRowsThanMaxGroups() {
    Client client = new Client(TestTool.over(numbered(500)).server().maxGroups(30));
    JsonNode last = client.page("`sort`:`-id`,`offset`:28,`limit`:2");

    assertThat(Client.ids(last)).containsExactly(472L, 471L);
    assertThat(client.error("`sort`:`-id`,`offset`:29,`limit`:2")).contains("--max-groups");
  }
}
