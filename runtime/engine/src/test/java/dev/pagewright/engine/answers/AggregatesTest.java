package dev.pagewright.engine.answers;

import static dev.pagewright.testkit.Client.AGGREGATE;
import static dev.pagewright.testkit.Client.json;
import static dev.pagewright.testkit.TestTool.numbered;
import static dev.pagewright.testkit.TestTool.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.Shape;
import dev.pagewright.testkit.TestTool;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class AggregatesTest {
  private final TestTool orders =
      TestTool.over(
              List.of(
                  row(
                      "id",
                      1L,
                      "status",
                      "OPEN",
                      "amount",
                      new BigDecimal("10.50"),
                      "note",
                      "a>=b",
                      "at",
                      Instant.parse("2031-01-01T17:00:00Z"),
                      "hidden",
                      1),
                  row(
                      "id",
                      2L,
                      "status",
                      "PAID",
                      "amount",
                      new BigDecimal("500"),
                      "note",
                      "null",
                      "at",
                      Instant.parse("2031-01-01T10:00:00Z")),
                  row(
                      "id",
                      3L,
                      "status",
                      "OPEN",
                      "amount",
                      new BigDecimal("700.25"),
                      "at",
                      OffsetDateTime.parse("2031-02-01T00:30:00+01:00")),
                  row("id", 4L)))
          .fields(
              Field.of("id", FieldType.INTEGER),
              Field.enumOf("status", "OPEN", "PAID"),
              Field.of("amount", FieldType.DECIMAL),
              Field.of("note", FieldType.TEXT),
              Field.of("at", FieldType.INSTANT));
  private final Client client = orders.client();

  private static String items(TestTool tool, String arguments) {
    return tool.client().aggregate(arguments).get("items").toString().replace('"', '`');
  }

  @Test
  void answersInTheDocumentedForm() {
    String arguments = "`group_by`:[`status`],`sum`:[`amount`]";
    assertThat(client.text(AGGREGATE, arguments + ",`response_format`:`json`"))
        .isEqualTo(
            json(
                "{`rows_scanned`:4,`total`:3,`count`:3,`has_more`:false,`items`:[{`status`:`OPEN`,`row_count`:2,`sum_amount`:710.75},"
                    + "{`status`:`PAID`,`row_count`:1,`sum_amount`:500},{`status`:null,`row_count`:1}]}"));
    assertThat(client.text(AGGREGATE, arguments))
        .isEqualTo(
            """
        # List items: aggregate

        Exact over all 4 matching rows. 3 groups.

        | status | row_count | sum_amount |
        | --- | --- | --- |
        | OPEN | 2 | 710.75 |
        | PAID | 1 | 500 |
        | *null* | 1 |  |
        """);
  }

  @Test
  void limitCutsGroupsNeverRows() {
    assertThat(items(Shape.OFFSET.tool(numbered(200)), "`limit`:3,`sum`:[`id`]"))
        .isEqualTo("[{`row_count`:200,`sum_id`:20100}]");
    JsonNode top =
        client.aggregate("`group_by`:`id`,`max`:`amount`,`sort`:`-max_amount`,`limit`:2");
    assertThat(Client.ids(top)).containsExactly(3L, 2L);
    assertThat(top.toString())
        .contains(json("`total`:4,`count`:2,`has_more`:true"), "leave out limit");
  }

  @Test
  void arithmeticIsExact() {
    assertThat(
            items(TestTool.values(FieldType.INTEGER, Long.MAX_VALUE, Long.MAX_VALUE), "`sum`:`v`"))
        .contains("`sum_v`:`18446744073709551614`");
    assertThat(
            items(
                TestTool.values(
                    FieldType.DECIMAL, Collections.nCopies(10, new BigDecimal("0.10")).toArray()),
                "`sum`:`v`"))
        .contains("`sum_v`:1.00}");
    assertThat(items(TestTool.values(FieldType.DECIMAL), "`sum`:`v`,`count_distinct`:`v`"))
        .isEqualTo("[{`row_count`:0,`count_distinct_v`:0}]");
    assertThat(items(TestTool.values(FieldType.FLOATING, 0.1, 0.2), "`sum`:`v`"))
        .contains("`sum_v`:0.3}");
    assertThat(
            items(TestTool.values(FieldType.FLOATING, 0.1, Double.POSITIVE_INFINITY), "`sum`:`v`"))
        .contains("`sum_v`:`Infinity`");
    assertThat(items(TestTool.values(FieldType.INTEGER, 1, 0, 1), "`avg`:`v`"))
        .contains("`avg_v`:0.6666666666666667}");
  }

  @Test
  void equalValuesAreOneGroupHoweverTheyAreWritten() {
    assertThat(
            items(
                TestTool.values(
                    FieldType.DECIMAL, new BigDecimal("1.0"), null, new BigDecimal("1.00")),
                "`group_by`:`v`"))
        .isEqualTo("[{`v`:1.0,`row_count`:2},{`v`:null,`row_count`:1}]");
    assertThat(items(TestTool.values(FieldType.FLOATING, 0.0, -0.0), "`count_distinct`:`v`"))
        .contains("`count_distinct_v`:1");
    assertThat(
            items(
                TestTool.values(
                    FieldType.INSTANT, Instant.EPOCH, Instant.EPOCH.atZone(ZoneOffset.ofHours(2))),
                "`count_distinct`:`v`"))
        .contains("`count_distinct_v`:1");
  }

  @Test
  void groupsInstantsInAZoneAndStatesIt() {
    JsonNode days =
        client.aggregate("`group_by`:[`at:day`],`time_zone`:`Asia/Shanghai`,`where`:[`id=1`]");
    assertThat(days.at("/items/0/at_day").asString()).isEqualTo("2031-01-02");
    assertThat(days.get("time_zone").asString()).isEqualTo("Asia/Shanghai");
    assertThat(client.text(AGGREGATE, "`group_by`:[`at:month`,`at:year`]"))
        .contains("time zone UTC", "| 2031-01 | 2031 | 3 |");
    assertThat(
            new Client(orders.server().timeZone(ZoneId.of("Europe/Paris")))
                .text(AGGREGATE, "`group_by`:`at:month`"))
        .contains("| 2031-02 | 1 |");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      `amount>=500`                  | [2, 3]
      `amount >= 500`,`status!=paid` | [3]
      `amount=10.5`                  | [1]
      `id<2.5`                       | [1, 2]
      `status == 'OPEN'`             | [1, 3]
      `status<>OPEN`                 | [2]
      `note=a>=b`                    | [1]
      `note=null`                    | [3, 4]
      `note='null'`                  | [2]
      `at<=2031-01-01`               | [1, 2]
      `at>2031-01-01T11:00:00+01:00` | [1, 3]
      `at=2031-01-31 23:30`          | [3]
      `note like a%`                 | [1]
      `note='null' AND id=2`         | [2]
      `note='a' or note='a>=b'`      | [1]
      """)
  void whereKeepsTheRowsThatMeetEveryCondition(String conditions, String ids) {
    assertThat(Client.ids(client.export("`where`:[" + conditions + "]"))).hasToString(ids);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      `where`:[`hidden=1`]                 | expected one of id, status, amount, note, at.
      `where`:[`status=OPNE`]              | Did you mean OPEN?
      `where`:[`amount>lots`]              | a number
      `where`:[`amount>null`]              | = or != before null
      `where`:[`note`]                     | such as amount >= 500
      `where`:[`note=a,id=1`]              | join conditions with and, or
      `where`:[`note=a&&id > 1`]           | join conditions with and, or
      `where`:[`note=a; b=1; id=1`]        | join conditions with and, or
      `where`:[`note=>a`]                  | just one of
      `where`:[`note===a`]                 | just one of
      `group_by`:[`hidden`]                | expected one of
      `group_by`:[`at:hour`]               | year, quarter, month, week, day
      `group_by`:[`note:day`]              | expected one of at.
      `sum`:[`note`]                       | expected one of id, amount.
      `sort`:[`sum_amount`]                | expected one of row_count.
      `time_zone`:`Mars/Base`              | a time zone
      """)
  void namesWhatIsAllowed(String arguments, String advice) {
    assertThat(client.error(AGGREGATE, arguments)).contains(advice);
  }

  @Test
  void refusesTwoColumnsOfOneName() {
    assertThat(
            TestTool.over(List.of())
                .fields(Field.of("row_count", FieldType.INTEGER))
                .client()
                .error(AGGREGATE, "`group_by`:`row_count`"))
        .contains("two columns");
  }

  @Test
  void pastALimitThereIsAnErrorNotAPart() {
    TestTool tool = TestTool.over(numbered(500));
    assertThat(new Client(tool.server().maxGroups(499)).error(AGGREGATE, "`group_by`:`id`"))
        .contains("more than 499 groups");
    assertThat(new Client(tool.server().maxDistinct(499)).error(AGGREGATE, "`count_distinct`:`id`"))
        .contains("more than 499 distinct");
    assertThat(new Client(tool.server().maxInlineBytes(2000)).error(AGGREGATE, "`group_by`:`id`"))
        .contains("500 groups", "sort and limit");
    assertThat(
            new Client(tool.server().maxGroups(500).maxDistinct(500))
                .aggregate("`group_by`:`id`,`count_distinct`:`id`")
                .get("count")
                .asInt())
        .isEqualTo(500);
  }
}
