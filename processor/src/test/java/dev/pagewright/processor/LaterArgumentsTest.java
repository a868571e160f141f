package dev.pagewright.processor;

import static dev.pagewright.processor.testing.Tools.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.processor.testing.Project;
import dev.pagewright.processor.testing.Tools;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The built-in arguments that don't page give way to a filter, and start no new scan. */
class LaterArgumentsTest {
  private static final Tools TOOLS =
      new Project()
          .with(
              "p.Repository",
              """
              @SuppressWarnings("PagewrightReservedName")
              public class Repository {
                record Row(String value, Date at) {}
                static List<Row> echo(String value) { return List.of(new Row(value, new Date(0))); }

                @PaginatedTool List<Row> withSelect(String select) { return echo(select); }
                @PaginatedTool List<Row> withHaving(String having) { return echo(having); }
                @PaginatedTool List<Row> withFill(String fillGaps) { return echo(fillGaps); }
                @PaginatedTool List<Row> withSum(String sum) { return echo(sum); }
                @PaginatedTool List<Row> withFields(String fields) { return echo(fields); }
                @PaginatedTool List<Row> withOutput(String output) { return echo(output); }
                @PaginatedTool(sortable = "value", key = "value") List<Row> withSort(String sort, dev.pagewright.runtime.SortOrder order) { return echo(sort); }
                @PaginatedTool List<Row> withZone(String timeZone) { return echo(timeZone); }
                @PaginatedTool List<Row> withWhere(String where) { return echo(where); }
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
    "with_zone_aggregate, time_zone, value",
    "with_sort_aggregate, sort, value",
    "with_output_export, output,",
    "with_fill_aggregate, fill_gaps, value",
    "with_sum_aggregate, sum, value",
    "with_fields, fields,",
    "with_fields_export, fields,",
    "with_where_aggregate, where, value",
    "with_where_export, where,",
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
