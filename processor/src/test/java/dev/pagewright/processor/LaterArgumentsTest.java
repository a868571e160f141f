package dev.pagewright.processor;

import static dev.pagewright.processor.testing.Tools.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.processor.testing.Project;
import dev.pagewright.processor.testing.Tools;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Some built-in arguments give way to a filter, and start no new scan. */
class LaterArgumentsTest {
  private static final Tools TOOLS =
      new Project()
          .with(
              "p.Repository",
              """
              public class Repository {
                record Row(String value, Date at) {}
                static List<Row> echo(String value) { return List.of(new Row(value, new Date(0))); }

                @PaginatedTool List<Row> withSelect(String select) { return echo(select); }
                @PaginatedTool List<Row> withHaving(String having) { return echo(having); }
                @PaginatedTool(export = false) List<Row> withOutput(String output) { return echo(output); }
                @PaginatedTool(aggregate = false) List<Row> withSort(String sort) { return echo(sort); }
                @PaginatedTool(aggregate = false) List<Row> withZone(String timeZone) { return echo(timeZone); }
                @PaginatedTool(aggregate = false, export = false) List<Row> withWhere(String where) { return echo(where); }
                @PaginatedTool(aggregate = false, export = false) List<Row> pagesOnly() { return echo(""); }
              }
              """)
          .build()
          .assertClean()
          .tools("p.Repository");

  @ParameterizedTest
  @CsvSource({
    "with_select, select,",
    "with_select_aggregate, select, value",
    "with_select_export, select,",
    "with_having, having,",
    "with_having_aggregate, having, value",
    "with_output, output,",
    "with_output_aggregate, output, value",
    "with_sort, sort,",
    "with_sort_export, sort,",
    "with_zone, time_zone,",
    "with_zone_export, time_zone,",
    "with_where, where,"
  })
  void aFilterOfThatNameReachesTheMethod(String tool, String filter, String groupBy) {
    String arguments =
        "{'%s':'csv'%s%s}"
            .formatted(
                filter,
                groupBy == null ? "" : ",'group_by':'value'",
                tool.endsWith("_export") ? "" : ",'response_format':'json'");

    assertThat(json(TOOLS.text(tool, Tools.arguments(arguments))).at("/items/0/value").asString())
        .isEqualTo("csv");
    assertThat(TOOLS.schema(tool).at("/properties/" + filter + "/type").asString())
        .isEqualTo("string");
  }

  @Test
  void aToolWithNeitherAnAggregateNorAnExportNeverScans() {
    assertThat(TOOLS.schema("pages_only").get("properties").propertyNames())
        .containsExactly("limit", "offset", "response_format", "fields");
    assertThat(TOOLS.error("pages_only", "{'where':['value=a'],'sort':['value']}"))
        .contains("\"where\": no such argument", "\"sort\": no such argument");
  }
}
