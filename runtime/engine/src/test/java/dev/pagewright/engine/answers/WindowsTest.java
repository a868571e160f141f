package dev.pagewright.engine.answers;

import static dev.pagewright.testkit.TestTool.row;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.TestTool;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** What SQL does not settle about windows. {@link AgreesWithH2Test} has the rest. */
class WindowsTest {
  private final Client sales =
      TestTool.over(
              List.of(
                  sale("east", "a", 50),
                  sale("east", "b", 20),
                  sale("east", "b", 20),
                  sale("east", "c", 5),
                  sale("east", "c", 5),
                  sale("west", "d", 7),
                  sale("west", "e", 7),
                  sale("west", "f", 1)))
          .fields(
              Field.of("region", FieldType.TEXT),
              Field.of("seller", FieldType.TEXT),
              Field.of("amount", FieldType.INTEGER),
              Field.of("tags", FieldType.TEXT).inList())
          .client();

  private static Map<String, Object> sale(String region, String seller, long amount) {
    return row(
        "region", region, "seller", seller, "amount", amount, "tags", List.of("all", region));
  }

  static String column(JsonNode answer, String name) {
    return answer
        .get("items")
        .valueStream()
        .map(item -> item.path(name).asString("-"))
        .collect(joining(" "));
  }

  private JsonNode bySeller(String arguments) {
    return sales.aggregate("`group_by`:[`region`,`seller`]," + arguments);
  }

  @Test
  void havingKeepsTheTopOfEachPartition() {
    JsonNode top =
        bySeller("`having`:[`rank() over (partition by region order by sum(amount) desc) <= 1`]");

    assertThat(column(top, "seller")).isEqualTo("a d e");
    assertThat(top.get("total").asInt()).isEqualTo(3);
    assertThat(top.has("warnings")).isFalse();
  }

  @Test
  void aWindowSeesTheGroupsThatHavingLeavesOutAndSaysSo() {
    String having = "`having`:[`count(*) >= 2`],`select`:";
    JsonNode amongAll = bySeller(having + "[`rank() over (order by sum(amount) desc) as x`]");
    JsonNode amongKept =
        bySeller(
            having + "[`rank() over (partition by count(*) >= 2 order by sum(amount) desc) as x`]");
    JsonNode total = bySeller(having + "[`sum(sum(amount)) over () as x`]");

    assertThat(column(amongAll, "x")).isEqualTo("2 3");
    assertThat(amongAll.get("warnings").toString()).contains("Windows see all groups");
    assertThat(column(amongKept, "x")).isEqualTo("1 2");
    assertThat(amongKept.has("warnings")).isFalse();
    assertThat(column(total, "x")).isEqualTo("115 115");
    assertThat(total.has("warnings")).isFalse();
  }

  @Test
  void aLaterItemUsesAWindowByItsName() {
    JsonNode answer =
        bySeller(
            """
            `select`:[`sum(amount) as own`,`own - lag(own, 1, 0) over (order by seller) as step`,
              `max(step) over (partition by region) as x`],
            `sort`:[`row_number() over (order by own)`]
            """);

    assertThat(column(answer, "seller")).isEqualTo("f d e c b a");
    assertThat(column(answer, "x")).isEqualTo("0 0 0 50 50 50");
  }

  @Test
  void groupsThatOverlapAreRankedAndAddedUpOnlyApart() {
    String byTag = "`group_by`:[`tags`,`region`],`select`:";

    assertThat(
            column(sales.aggregate(byTag + "[`rank() over (order by count(*) desc) as x`]"), "x"))
        .isEqualTo("1 3 1 3");
    assertThat(
            column(sales.aggregate(byTag + "[`sum(count(*)) over (partition by tags) as x`]"), "x"))
        .isEqualTo("8 8 5 3");
    assertThat(
            sales.error(Client.AGGREGATE, byTag + "[`sum(count(*)) over (partition by region)`]"))
        .contains("would count a row once for each group");
  }

  @ParameterizedTest
  @CsvSource({
    "sum, 1.0 Infinity NaN -Infinity 5.0 8.0",
    "max, 1.0 Infinity Infinity 2.0 3.0 5.0",
    "var_pop, 0 NaN NaN NaN 0.25 1"
  })
  void aFrameRecoversFromNumbersThatAreNotFinite(String function, String values) {
    List<Map<String, Object>> rows = TestTool.numbered(6);
    double[] cells = {1, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, 2, 3, 5};
    IntStream.range(0, cells.length).forEach(i -> rows.get(i).put("v", cells[i]));
    Client client =
        TestTool.over(rows)
            .fields(Field.of("id", FieldType.INTEGER), Field.of("v", FieldType.FLOATING))
            .client();

    JsonNode answer =
        client.aggregate(
            "`group_by`:[`id`],`select`:[`"
                + function
                + "(max(v)) over (order by id rows 1 preceding) as x`]");

    assertThat(column(answer, "x")).isEqualTo(values);
  }

  /** Work that grew with the frame's width would take billions of steps here. */
  @Test
  void wideFramesMoveOverManyGroups() {
    String frame = " over (order by id rows between 25000 preceding and 25000 following)";
    JsonNode answer =
        TestTool.over(TestTool.numbered(100_000))
            .client()
            .aggregate(
                "`group_by`:[`id`],`having`:[`id = 50000`],`select`:[`sum(id)%s as s`,`min(id)%1$s as low`,`median(id)%1$s as mid`,`count(distinct id)%1$s as n`]"
                    .formatted(frame));

    assertThat(
            Stream.of("s", "low", "mid", "n").map(name -> answer.at("/items/0/" + name).asLong()))
        .containsExactly(50_001L * 50_000, 25_000L, 50_000L, 50_001L);
  }
}
