package dev.pagewright.engine.answers;

import static dev.pagewright.engine.answers.WindowsTest.column;
import static dev.pagewright.testkit.TestTool.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.TestTool;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Periods without rows: {@code fill_gaps} adds them, and no window miscounts for lack of them. */
class GapsTest {
  private static final String FILL = "`fill_gaps`:true,";

  private final TestTool tool =
      TestTool.over(
              List.of(
                  sale("2030-11-30", "a", "2031-10-25T23:30Z"),
                  sale("2030-12-01", "b", "2031-10-26T02:30Z"),
                  sale("2031-02-03", "a", "2031-10-26T02:40Z")))
          .fields(
              Field.of("day", FieldType.DATE),
              Field.of("term", FieldType.YEAR_MONTH),
              Field.of("kind", FieldType.TEXT),
              Field.of("at", FieldType.INSTANT),
              Field.of("n", FieldType.INTEGER));
  private final Client client = tool.client();

  private static Map<String, Object> sale(String day, String kind, String at) {
    LocalDate date = LocalDate.parse(day);
    return row(
        "day",
        date,
        "term",
        YearMonth.from(date),
        "kind",
        kind,
        "at",
        OffsetDateTime.parse(at),
        "n",
        5L);
  }

  @Test
  void anEmptyPeriodHasEachFiguresValueOverNoRowsForEachOtherKey() {
    JsonNode answer =
        client.aggregate(
            FILL
                + "`group_by`:[`kind`,`day:month`],`select`:[`sum(n)`,`count(n)`,`coalesce(max(n), 0) as x`]");

    assertThat(column(answer, "row_count")).isEqualTo("1 0 0 1 0 1 0 0");
    assertThat(column(answer, "sum_n")).isEqualTo("5 - - 5 - 5 - -");
    assertThat(column(answer, "count_n")).isEqualTo("1 0 0 1 0 1 0 0");
    assertThat(column(answer, "x")).isEqualTo("5 0 0 5 0 5 0 0");
    assertThat(answer.get("total").asInt()).isEqualTo(8);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
      day:month   # n > 0                                 # 2030-11 2030-12 2031-01 2031-02
      term        # n > 0                                 # 2030-11 2030-12 2031-01 2031-02
      month(day)  # n > 0                                 # 1 2 11 12
      day:quarter # day = 2031                            # 2031-Q1 2031-Q2 2031-Q3 2031-Q4
      day:quarter # year(day) <= 2031                     # 2030-Q4 2031-Q1 2031-Q2 2031-Q3 2031-Q4
      day:month   # day > 2030-12-31 and day < 2031-04-01 # 2031-01 2031-02 2031-03
      day:month   # day between 2030-10-31 and 2030-12-01 # 2030-10 2030-11 2030-12
      term        # term >= 2031-01                       # 2031-01 2031-02
      day:year    # day in (2029, 2032)                   # 2029 2030 2031 2032
      day         # day between 2032-02-28 and 2032-03-01 # 2032-02-28 2032-02-29 2032-03-01
      day:week    # day = 2031-01                         # 2030-12-30 2031-01-06 2031-01-13 2031-01-20 2031-01-27
      day:year    # day >= 2020 or n > 0                  # 2030 2031
      day:year    # day != 2025 and day <= 9999-12-31     # 2030 2031
      day:year    # day >= 2040                           # ~~
      day:year    # day >= 2031 and day < 2031            # ~~
      at:day      # at < 2031-10-27T23:00:00Z             # 2031-10-26 2031-10-27
      hour(at)    # n > 0                                 # 1 2 3
      """)
  void periodsRunFromTheFirstFoundToTheLastOrToTheBoundsOfWhere(
      String key, String where, String periods) {
    JsonNode answer =
        client.aggregate(
            FILL
                + "`time_zone`:`Europe/Paris`,`group_by`:[`%s as p`],`where`:[`%s`]"
                    .formatted(key, where));

    assertThat(column(answer, "p")).isEqualTo(periods);
  }

  @Test
  void anHourThatTheClocksRepeatIsTwoPeriods() {
    JsonNode answer =
        client.aggregate(
            FILL
                + "`time_zone`:`Europe/Paris`,`group_by`:[`date_trunc('hour', at) as p`],`select`:[`lag(count(*)) over (order by p) as x`]");

    assertThat(column(answer, "row_count")).isEqualTo("1 0 0 2");
    assertThat(column(answer, "x")).isEqualTo("- 1 0 0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
      `day:month`              # lag(sum(n)) over (order by day:month)
      `day:month`              # lead(sum(n)) over (order by day_month desc)
      `day:month`              # lag(sum(n)) over ()
      `day`                    # avg(sum(n)) over (order by day rows 6 preceding)
      `term`                   # sum(sum(n)) over (order by term rows between current row and 1 following)
      `kind`,`day:week`        # lag(sum(n)) over (partition by kind order by day:week)
      `year(day)`,`month(day)` # lag(sum(n)) over (order by year(day), month(day))
      `year(day)`,`month(day)` # lag(sum(n)) over (order by year(day) desc, month(day) desc)
      `day:year`,`day:month`   # lag(sum(n)) over (order by day:year, day:month)
      `isoyear(day)`,`week(day)` # lag(sum(n)) over (order by isoyear(day), week(day))
      """)
  void countingGroupsOverAGapIsAnErrorThatFillGapsSettles(String keys, String window) {
    String arguments = "`group_by`:[%s],`select`:[`%s as x`]".formatted(keys, window);

    assertThat(client.error(Client.AGGREGATE, arguments))
        .contains("has a gap between", "fill_gaps");
    assertThat(column(client.aggregate(FILL + arguments), "row_count")).contains("0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
      day:quarter # lag(sum(n)) over (order by p)                          # - 10
      day:month   # sum(sum(n)) over (order by p)                          # 5 10 15
      day:month   # sum(sum(n)) over (order by p rows unbounded preceding) # 5 10 15
      day:month   # row_number() over (order by p desc)                    # 3 2 1
      day         # p - lag(p) over (order by p)                           # - 1 64
      day         # lag(sum(n)) over (order by cast(p as text))            # - 5 5
      """)
  void aWindowThatNoGapCanShiftIsAnswered(String key, String window, String values) {
    assertThat(
            column(
                client.aggregate(
                    "`group_by`:[`%s as p`],`select`:[`%s as x`]".formatted(key, window)),
                "x"))
        .isEqualTo(values);
  }

  @Test
  void rowsWithoutADateStayOneGroupThatLeadWarnsOf() {
    JsonNode answer =
        TestTool.values(FieldType.DATE, LocalDate.of(2031, 1, 1), null, LocalDate.of(2031, 1, 3))
            .client()
            .aggregate(FILL + "`group_by`:[`v`],`select`:[`lead(count(*)) over (order by v)`]");

    assertThat(column(answer, "row_count")).isEqualTo("1 0 1 1");
    assertThat(answer.get("warnings").toString()).contains("is null comes last");
  }

  @Test
  void theGroupsThatAreAddedCountToTheLimit() {
    String byKind = FILL + "`group_by`:[`kind`,`day:month`]";

    assertThat(new Client(tool.server().maxGroups(8)).aggregate(byKind).get("total").asInt())
        .isEqualTo(8);
    assertThat(new Client(tool.server().maxGroups(7)).error(Client.AGGREGATE, byKind))
        .contains("fill_gaps", "--max-groups");
    assertThat(
            TestTool.values(FieldType.DATE, LocalDate.MIN, LocalDate.MAX)
                .client()
                .error(Client.AGGREGATE, FILL + "`group_by`:[`v:year`]"))
        .contains("too many periods");
  }

  @Test
  void itTakesTrueOnlyBesideAPeriod() {
    assertThat(client.error(Client.AGGREGATE, FILL + "`group_by`:[`kind`]"))
        .contains("fill_gaps: got true; it needs a date");
    assertThat(client.error(Client.AGGREGATE, "`fill_gaps`:`day`,`group_by`:[`day`]"))
        .contains("true or false");
    assertThat(client.aggregate("`fill_gaps`:false,`group_by`:[`kind`]").get("total").asInt())
        .isEqualTo(2);
  }
}
