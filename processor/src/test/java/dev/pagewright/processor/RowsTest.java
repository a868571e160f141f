package dev.pagewright.processor;

import static dev.pagewright.processor.testing.Tools.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.processor.testing.Build;
import dev.pagewright.processor.testing.Project;
import dev.pagewright.processor.testing.Tools;
import dev.pagewright.processor.testing.Validator;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class RowsTest {
  private final Build build = Project.fixture("rows");
  private final Tools values = build.tools("rows.Values");
  private final Tools classes = build.tools("rows.Classes");

  @Test
  void singleValuesAreWrittenExactly() {
    assertThat(values.firstRow("scalars"))
        .isEqualTo(
            json(
                """
                {'text':'a','letter':'b','flag':true,'tiny':1,'small':2,'count':3,
                 'big':'9007199254740993','huge':10,'exact':0.10,'ratio':0.1,'nan':'NaN',
                 'uuid':'00000000-0000-0000-0000-000000000001','uri':'urn:x','currency':'EUR',
                 'wood':'OAK','grade':'first-class','sku':'S-1','bytes':'AQI=','chars':'hi'}
                """));
  }

  @Test
  void datesOfEveryKindAreIso8601() {
    assertThat(values.firstRow("times"))
        .isEqualTo(
            json(
                """
                {'day':'2031-01-02','time':'03:04:05','local':'2031-01-02T03:04:05',
                 'instant':'2031-01-02T03:04:05Z','zoned':'2031-01-02T03:04:05+02:00',
                 'legacy':'2031-01-02T03:04:05Z','sql_date':'2031-01-02','sql_time':'03:04:05',
                 'stamp':'2031-01-02T03:04:05.000000001Z','calendar':'2031-01-02T03:04:05Z',
                 'month':'2031-01','duration':'PT1H30M'}
                """));
  }

  @Test
  void containersNestAndKeepTheirNullItems() {
    assertThat(values.firstRow("containers"))
        .isEqualTo(
            json(
                """
                {'list':['a',null],'set':['ASH'],'points':[{'x':1,'y':2}],'grid':[[1]],
                 'named':{'p':null},'graded':{'OAK':['first-class']},'array':[{'x':1,'y':2},null],
                 'longs':[7],'flags':[[true]],'some':'2031-01-02','gaps':[1,null],'number':5,
                 'days':['2031-01-02'],'loose':{'k':[1]},'tree':{'n':1},'anything':true}
                """));
  }

  @Test
  void convertedValuesCanBeFilteredAndGrouped() {
    assertThat(
            values.firstRow(
                "scalars_aggregate",
                "{'where':['grade=first-class','sku=S-1'],'group_by':['grade']}"))
        .isEqualTo(json("{'grade':'first-class','row_count':1}"));
    assertThat(
            values
                .firstRow("times_aggregate", "{'group_by':['sql_date:year']}")
                .get("row_count")
                .asInt())
        .isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {"words | {'value':'oak'}", "maps | {'value':{'n':1}}", "tuples | {'value':[1,'a']}"})
  void aRowWithoutFieldsOfItsOwnHasTheFieldValue(String tool, String row) {
    assertThat(values.firstRow(tool)).isEqualTo(json(row));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "beans | {'number':7,'url':'u','open':true,'public_field':1,'class':'k','derived':'NO'}",
        "projections | {'name':'Acme','name_length':4}",
        "fluent | {'name':'Acme'}",
        "boxes | {'content':{'content':{'name':'Acme'},'more':[]},'more':[]}",
        "ordered | {'second':2,'first':1}",
        "drawings | {'shape':{'radius':2}}",
        "old | {'name':'Acme'}"
      })
  void classesGiveTheirPropertiesInOrder(String tool, String row) {
    assertThat(classes.firstRow(tool)).hasToString(json(row).toString());
  }

  @ParameterizedTest
  @CsvSource({
    "took>PT30M, PT1H",
    "took=pt60m, PT1H",
    "month<2031-3, PT9M",
    "term=P12M0D, ",
    "term=P0Y9D, PT9M",
    "id=00000000-0000-0000-0000-00000000000A, PT9M"
  })
  void aValueThatIsWrittenAsTextIsComparedAsItself(String condition, String longest) {
    JsonNode figures =
        build
            .tools("rows.Spelled")
            .firstRow("jobs_aggregate", "{'where':['" + condition + "'],'max':['took']}");
    assertThat(figures.path("max_took").asString(null)).isEqualTo(longest);
  }

  @Test
  void onlyValuesWithAnOrderHaveAMaximum() {
    Tools jobs = build.tools("rows.Spelled");
    assertThat(jobs.firstRow("jobs_aggregate", "{'min':['took'],'max':['took']}"))
        .isEqualTo(json("{'row_count':2,'min_took':'PT9M','max_took':'PT1H'}"));
    assertThat(jobs.error("jobs_aggregate", "{'max':['term']}"))
        .contains("expected one of id, took, month.");
    assertThat(jobs.error("jobs_aggregate", "{'where':['term>P1D']}")).contains("no order");
  }

  @Test
  void typesThatStrainInferenceCompileAndAreWritten() {
    Tools corners = build.tools("rows.Corners");
    assertThat(corners.firstRow("mixed"))
        .isEqualTo(
            json(
                """
                {'level':1,'path':[{'x':1}],'points':[],'maybe':[{'x':1}],'number':2,'levels':[1],
                 'lists':[[{'x':1}]],'by_level':{'1':{'x':1}},'days':{'d':null},
                 'bounded':{'point':{'x':1}},'unknown':['a'],'any':3}
                """));
    assertThat(corners.firstRow("inner")).isEqualTo(json("{'content':{'x':1}}"));
  }

  @Test
  void anEmbeddedIdEndsTheSortWithEachOfItsParts() {
    assertThat(classes.firstRow("lines", "{'sort':['sorted_by']}").get("sorted_by").asString())
        .isEqualTo("sortedBy lineId.orderNo lineId.lineNo");
  }

  @Test
  void aKeysetMayFollowAHiddenNestedField() {
    String cursor = classes.page("lines_after", "{'limit':2}").get("next_cursor").asString();
    assertThat(classes.page("lines_after", Map.of("cursor", cursor)).get("items"))
        .isEqualTo(json("[{'sorted_by':'line 3'}]"));
  }

  @Test
  void aServerHasTheToolsThatItInherits() {
    Tools tools = build.tools("rows.Inherited");
    assertThat(tools.firstRow("find_all")).isEqualTo(json("{'id':1}"));
    assertThat(tools.page("search", "{'word':'oak'}").get("total").asInt()).isEqualTo(1);
  }

  @Test
  void aRedeclaredMethodKeepsItsJavadocAsPlainText() {
    JsonNode search = build.tools("rows.Inherited").listed().get("search");
    assertThat(search.get("description").asString())
        .startsWith("Finds rows by word: a < b & more. Second paragraph. Returns one page");
    assertThat(search.at("/inputSchema/properties/word/description").asString())
        .isEqualTo("What to look for.");
  }

  @Test
  void aNestedRepositoryIsNamedAfterItsOuterClassToo() {
    assertThat(
            build.tools("rows.Inherited$Nested", "rows.Inherited_NestedTools").firstRow("nested"))
        .isEqualTo(json("{'id':3}"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "structured_scalars | {}",
        "structured_scalars | {'offset':5}",
        "structured_times | {}",
        "structured_containers | {}",
        "structured_keyset | {'limit':2}",
        "structured_keyset | {'limit':3}"
      })
  void aStructuredResultFitsItsOutputSchema(String tool, String arguments) {
    Validator schema = Validator.of(values.listed().get(tool).get("outputSchema"));
    assertThat(schema.faultsOf(values.call(tool, arguments))).isEmpty();
  }

  @Test
  void theOutputSchemaTellsWideNumbersFromNarrowOnes() {
    Validator schema = Validator.of(values.listed().get("structured_scalars").get("outputSchema"));
    assertThat(
            schema.faultsOf(
                json("{'count':1,'has_more':false,'items':[{'big':1,'count':'1','exact':1}]}")))
        .hasSize(3);
  }

  @Test
  void anItemFormatKeepsItsMarkupAndWritesADoubledBraceOnce() {
    Tools tools =
        new Project()
            .with(
                "p.Shelf",
                """
                class Shelf {
                  record Book(int id, String fullTitle) {}

                  /** Lists books. */
                  @PaginatedTool(itemFormat = "**{fullTitle}** {{{id}}}{id} $1 \\\\ \\"}}")
                  List<Book> books() {
                    return List.of(new Book(7, "a*b"));
                  }
                }""")
            .build()
            .assertClean()
            .tools("p.Shelf");
    assertThat(tools.text("books", Map.of())).endsWith("\n\n- **a\\*b** {7}7 $1 \\ \"}\n");
  }
}
