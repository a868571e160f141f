package dev.pagewright.engine.answers;

import static dev.pagewright.testkit.Client.AGGREGATE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.TestTool;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class WeeksAndNullsTest {
  private final Client days =
      TestTool.values(
              FieldType.DATE,
              LocalDate.of(2024, 1, 1).datesUntil(LocalDate.of(2025, 1, 6)).toArray())
          .client();

  @ParameterizedTest
  @ValueSource(
      strings = {
        "`group_by`:[`year(v)`,`week(v)`]",
        "`group_by`:[`extract(week from v)`,`v:year`]",
        "`group_by`:[`year(v) * 100 + week(date(v))`]",
        "`where`:[`year(v) = 2024`,`week(v) = 1`]",
        "`where`:[`v = 2024`],`group_by`:[`week(v)`]",
      })
  void aWeeksNumberDoesNotGoWithTheCalendarsYear(String arguments) {
    assertThat(days.error(AGGREGATE, arguments)).contains("isoyear(v)", "v:week");
  }

  @Test
  void norAMonthWithTheWeeksYear() {
    assertThat(days.error(AGGREGATE, "`group_by`:[`isoyear(v)`,`month(v)`]"))
        .contains("year(v)", "v:month");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "`group_by`:[`isoyear(v)`,`week(v)`]",
        "`group_by`:[`extract(isoyear from v)`,`week(v)`],`select`:[`min(year(v))`]",
        "`group_by`:[`v:week`],`select`:[`min(year(v))`]"
      })
  void eachWeekHasSevenDays(String arguments) {
    assertThat(days.aggregate(arguments).get("items"))
        .hasSize(53)
        .allMatch(week -> week.get("row_count").asInt() == 7);
  }

  @Test
  void theDayOfTheWeekIsZeroOnSunday() {
    JsonNode items =
        days.aggregate(
                "`where`:[`v between 2024-02-03 and 2024-02-05`],`group_by`:[`v`,`extract(dow from v) as w`,`doy(v) as y`]")
            .get("items");

    assertThat(items.findValuesAsString("w")).containsExactly("6", "0", "1");
    assertThat(items.findValuesAsString("y")).containsExactly("34", "35", "36");
  }

  @Test
  void nullInAListEqualsNothing() {
    Client client = TestTool.over(TestTool.numbered(3)).client();

    assertThat(Client.ids(client.export("`where`:[`id in (1, null)`]"))).containsExactly(1L);
    assertThat(Client.ids(client.export("`where`:[`id in (null)`]"))).isEmpty();
    assertThat(Client.ids(client.export("`where`:[`(id in (null, 1, 3)) is null`]")))
        .containsExactly(2L);
    JsonNode none = client.export("`where`:[`id not in (1, null)`]");
    assertThat(Client.ids(none)).isEmpty();
    assertThat(none.get("warnings").toString()).contains("null equals nothing");
  }
}
