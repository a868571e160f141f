package dev.pagewright.engine.answers;

import static dev.pagewright.testkit.TestTool.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.Shape;
import dev.pagewright.testkit.TestTool;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

/** A limit that parts equals says so, since the last one shown is then no winner. */
class TiesTest {
  private static final Field[] FIELDS = {
    Field.of("id", FieldType.INTEGER), Field.of("v", FieldType.INTEGER)
  };

  private static List<Map<String, Object>> rows() {
    List<Map<String, Object>> rows = new ArrayList<>();
    for (long value : List.of(9L, 9L, 9L, 7L, 5L, 5L)) {
      rows.add(row("id", rows.size() + 1L, "v", value));
    }
    return rows;
  }

  private static boolean saysTie(JsonNode answer) {
    return answer.path("warnings").toString().contains("tie");
  }

  private static void assertTiesOfPages(Client client, String more) {
    List<Boolean> ties = new ArrayList<>();
    for (int limit = 1; limit <= 6; limit++) {
      JsonNode page = client.page(more + "`sort`:`-v`,`limit`:" + limit);
      assertThat(Client.ids(page)).isEqualTo(Client.range(1, limit));
      ties.add(saysTie(page));
    }
    assertThat(ties).containsExactly(true, true, false, false, true, false);

    ties.clear();
    for (String position = ""; position != null; ) {
      JsonNode page = client.page(position + more + "`sort`:`-v`,`limit`:1");
      ties.add(saysTie(page));
      assertThat(Client.ids(page)).containsExactly((long) ties.size());
      position = Client.continuation(page);
    }
    assertThat(ties).containsExactly(true, true, false, false, true, false);
  }

  @Test
  void onAPageThatTheServerSorts() {
    Client client = TestTool.over(rows()).fields(FIELDS).client();

    assertTiesOfPages(client, "");
    assertThat(saysTie(client.page("`sort`:[`-v`,`id`],`limit`:1"))).isFalse();
    assertThat(saysTie(client.page("`limit`:1"))).isFalse();
  }

  @ParameterizedTest
  @EnumSource(Shape.class)
  void onAPageThatTheMethodSorts(Shape shape) {
    Client client =
        shape.tool(rows(), 100).fields(FIELDS).define(tool -> tool.sortable("v", "v")).client();

    assertTiesOfPages(client, "");
    assertTiesOfPages(client, "`where`:`id > 0`,");
  }

  @Test
  void amongGroups() {
    Client client = TestTool.values(FieldType.TEXT, "a", "b", "c", "c", "b", "a", "d").client();
    String top = "`group_by`:`v`,`sort`:`-row_count`,`limit`:";

    assertThat(client.text(Client.AGGREGATE, top + 1)).contains("More groups tie", "row_count");
    assertThat(saysTie(client.aggregate(top + 3))).isFalse();
    assertThat(saysTie(client.aggregate(top + 4))).isFalse();
    assertThat(saysTie(client.aggregate("`group_by`:`v`,`limit`:1"))).isFalse();
  }
}
