package dev.pagewright.processor;

import static dev.pagewright.processor.testing.Tools.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.processor.testing.Build;
import dev.pagewright.processor.testing.Project;
import dev.pagewright.processor.testing.Tools;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Methods and classes that stay as an application has them, with all else said on the tool. */
class AdoptionTest {
  private final Tools tools = Project.fixture("adopted").tools("adopted.Logins");

  private String given(String tool, String arguments) {
    return tools.firstRow(tool, arguments).get("given").asString();
  }

  @Test
  void filtersChoosesAmongTheProperties() {
    assertThat(given("chosen", "{'status':'A','dept_id':3,'plain':'p'}"))
        .isEqualTo("[A, 3, as it was, {}, p]");
    assertThat(tools.error("chosen", "{'plain':'p','remark':'x'}")).contains("remark");
  }

  @Test
  void whatIsHiddenMayHaveAnyType() {
    assertThat(given("hidden", "{'role_ids':[1,2],'least':4}"))
        .isEqualTo("[[1, 2], as it was, Range[least=4, anything=null, exact=false], null]");
    assertThat(tools.schema("hidden").get("properties").propertyNames())
        .doesNotContain("params", "remark", "exact", "order");
  }

  @Test
  void optionalFiltersNeedNoAnnotationAndArraysAreLists() {
    assertThat(tools.schema("all_optional").get("required")).isEqualTo(json("['depth']"));
    assertThat(given("all_optional", "{'depth':1}")).isEqualTo("[null, null, 1, null, null]");
    assertThat(given("all_optional", "{'depth':1,'levels':[2,3],'tags':'a'}"))
        .isEqualTo("[null, null, 1, [2, 3], [a]]");
    assertThat(tools.schema("one_optional").get("required")).isEqualTo(json("['name']"));
  }

  @Test
  void aConversionTakesFiltersBesidePagingOrTheContext() {
    assertThat(tools.page("linked", "{'search':'x','name':'ann'}").toString())
        .contains("\"total\":1,", "[Link, x, Scope[tool=linked, name=ann]]");
    assertThat(tools.schema("linked").at("/properties/search/description").asString())
        .containsIgnoringCase("a part of the name");
    assertThat(given("timed", "{'since':5}")).isEqualTo("[5]");
  }

  @Test
  void theMostSpecificConversionWins() {
    assertThat(tools.firstRow("owned")).isEqualTo(json("{'owner':1,'device':'device 1'}"));
  }

  @Test
  void describeGivesMeaningsAndTimes() {
    assertThat(tools.schema("logins").at("/properties/status/description").asString())
        .contains("0 is a success, 1 a failure");
    assertThat(tools.listed().values().toString()).contains("status (0 is a success, 1 a failure)");
    assertThat(tools.firstRow("logins").toString())
        .contains("\"created_time\":\"2031-01-31T09:30:00Z\"", "\"seen\":\"2031-01-31T09:31:00Z\"");
    assertThat(
            tools
                .page("logins_aggregate", "{'group_by':'created_time:day'}")
                .get("items")
                .toString())
        .contains("2031-01-31", "2031-02-01");
  }

  @Test
  void markdownNamesAColumnOfNullsAndLeavesItOut() {
    assertThat(tools.text("logins", Map.of()))
        .endsWith(
            """
            Null in every row of this page: note.

            | id | status | created_time | seen | ip |
            | --- | --- | --- | --- | --- |
            | 1 | 0 | 2031-01-31T09:30:00Z | 2031-01-31T09:31:00Z | a \\| b\\\\ |
            | 2 | 1 | 2031-02-01T09:30:00Z |  |  |
            """);
    assertThat(tools.text("logins", Map.of("offset", 1)))
        .contains("page: seen, note, ip.", "| 2 | 1 | 2031-02-01T09:30:00Z |\n");
    assertThat(tools.text("logins", Map.of("fields", "id,note"))).contains("| id | note |");
  }

  @Test
  void aPathIntoATextIsNotTakenAsAText() {
    assertThat(tools.error("logins", "{'where':'ip!=ip.city'}")).contains("ip.city");
    assertThat(tools.page("logins", "{'where':'ip!=example.org'}").get("count").asInt()).isOne();
  }

  @Test
  void oneBuildShowsEveryFaultOfATool() {
    Build build =
        new Project()
            .with(
                "p.Faulty",
                """
                interface Faulty {
                  class Query { public Map<String, Object> params; public Object extra; }
                  record Row(int id, String password, Row parent, java.sql.Clob text) {}
                  record Res<T>(List<T> list, long total) {}
                  record Plain(int id, int amount) {}

                  @PaginatedTool(sortable = "di", optionalFilters = "nmae", maxLimit = 0)
                  Res<Row> rows(Query query, String name, int pageNo, int pageSize);

                  @PaginatedTool(markdownFields = "amuont") @Define(name = "net", as = "amount - tax")
                  List<Plain> plain(long after, int count);
                }
                """)
            .build();

    assertThat(
            build.messages().stream()
                .map(message -> message.replaceFirst("(?s)\\[Pagewright(\\w+).*", "$1")))
        .containsExactlyInAnyOrder(
            "UnsupportedFilter",
            "UnsupportedFilter",
            "UnknownFilter",
            "UnsupportedReturn",
            "InvalidAttribute",
            "UnmarkedPaging",
            "SecretField",
            "RowCycle",
            "UnsupportedField",
            "UnknownField",
            "UnknownField",
            "SuspectedPaging",
            "InvalidTerm");
    assertThat(build.messages())
        .anyMatch(message -> message.contains("hiddenFilters = {\"params\", \"extra\"}"));
  }

  @Test
  void aRowThatIsItsOwnQueryNeedsNoValueUnlessItIsValidated() {
    assertThat(tools.page("by_example", "{}").get("count").asInt()).isEqualTo(1);
    assertThat(tools.error("by_valid_example", "{}")).contains("name: missing");
  }
}
