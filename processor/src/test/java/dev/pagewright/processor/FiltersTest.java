package dev.pagewright.processor;

import static dev.pagewright.processor.testing.Tools.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.processor.testing.Project;
import dev.pagewright.processor.testing.Tools;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class FiltersTest {
  private final Tools tools = Project.fixture("filters").tools("filters.Filters");

  private String received(String tool, String arguments) {
    return tools.firstRow(tool, arguments).get("value").asString();
  }

  @Test
  void aDefaultOfEachTypeReachesTheMethod() {
    assertThat(received("defaults", "{}"))
        .isEqualTo(
            "[oak, x, true, 1, 2, 3, 9007199254740993, 5, 0.5, 1000.0, 0.10,"
                + " 00000000-0000-0000-0000-000000000001, FIRST, [ASH, OAK], [1, 2]]");
    assertThat(received("times", "{}"))
        .isEqualTo(
            "[2031-01-31T09:30:00Z, 2031-01-31T09:30:00Z, 2031-01-31T09:30+01:00,"
                + " 2031-01-31T09:30+01:00, 2031-01-31, 09:30, 2031-01-31T09:30, 09:30+01:00, 2031,"
                + " 2031-01, --01-31, PT1H30M, P1M15D, Europe/Paris, +01:00]");
  }

  @Test
  void anArgumentReplacesTheDefaultWithEveryDigit() {
    assertThat(received("defaults", "{'exact':0.1000000000000000055,'grade':'SECOND','ids':[7]}"))
        .contains(" 0.1000000000000000055, ")
        .endsWith("SECOND, [ASH, OAK], [7]]");
  }

  @Test
  void aFilterIsRequiredUnlessSomethingSaysOtherwise() {
    assertThat(tools.schema("presence").get("required"))
        .isEqualTo(json("['needed','credit_limit']"));
    assertThat(tools.error("presence", "{}")).contains("needed", "credit_limit");
    assertThat(received("presence", "{'needed':'a','credit_limit':1}"))
        .isEqualTo("[a, null, null, Optional.empty, null, 1]");
    assertThat(
            received(
                "presence",
                "{'needed':'a','type_use':'b','declared':'c','wrapped':'OAK','marked':2,'credit_limit':1}"))
        .isEqualTo("[a, b, c, Optional[OAK], 2, 1]");
  }

  @Test
  void aRecordIsFlattenedWithItsNamesAndDescriptions() {
    assertThat(received("by_record", "{'min_price':1,'q':'nut','woods':['ASH']}"))
        .isEqualTo("[Criteria[minPrice=1, text=nut, woods=Optional[[ASH]], tenantId=0]]");
    JsonNode properties = tools.schema("by_record").get("properties");
    assertThat(properties.at("/min_price/description").asString()).isEqualTo("The least price.");
    assertThat(properties.at("/woods/description").asString()).isEqualTo("Kinds of wood.");
  }

  @Test
  void aBeanKeepsItsInitialValuesForAbsentFilters() {
    assertThat(tools.schema("by_bean").get("required")).isEqualTo(json("['region']"));
    assertThat(received("by_bean", "{'region':'EU'}")).isEqualTo("[30, EU, false, null]");
    assertThat(received("by_bean", "{'region':'EU','days':7,'wood':'OAK'}"))
        .isEqualTo("[7, EU, false, OAK]");
  }

  @Test
  void aPropertyThatTheApplicationHidesCannotBeSet() {
    assertThat(tools.error("by_record", "{'min_price':1,'tenant_id':2}")).contains("tenant_id");
    assertThat(tools.error("by_bean", "{'region':'EU','admin':true}")).contains("admin");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "stars | 1 | 0",
        "stars | 5 | 6",
        "positive | 1 | 0",
        "zero | 0 | -0.1",
        "negative | -1 | 0",
        "wide | 9223372036854775806 | 9223372036854775807",
        "price | '0.11' | '0.1'",
        "price | '9.9' | '9.91'",
        "code | 'ab' | 'a'",
        "code | 'abc' | 'abcd'",
        "letters | 'aB' | 'ax'",
        "letters | 'ab' | 'abc'",
        "tags | ['a'] | []",
        "tags | ['abc'] | ['abcd']",
        "tags | ['a'] | [' ']",
        "inner | 10 | 9"
      })
  void constraintsAreEnforcedAtTheirEdges(String name, String allowed, String refused) {
    assertThat(received("constrained", "{'" + name + "':" + allowed + "}")).isEqualTo("[]");
    assertThat(tools.error("constrained", "{'" + name + "':" + refused + "}"))
        .contains(name + ": ");
  }

  @Test
  void constraintsStandInTheSchemaAndInWords() {
    JsonNode properties = tools.schema("constrained").get("properties");
    assertThat(properties.get("stars"))
        .isEqualTo(
            json(
                "{'type':'integer','minimum':1,'maximum':5,'description':'At least 1. At most 5.'}"));
    assertThat(properties.get("positive"))
        .isEqualTo(json("{'type':'integer','minimum':1,'description':'At least 1.'}"));
    assertThat(properties.get("wide"))
        .isEqualTo(json("{'type':'integer','description':'At most 9223372036854775806.'}"));
    assertThat(properties.at("/price/type").asString()).isEqualTo("string");
    assertThat(properties.at("/price/description").asString()).endsWith("Above 0.1. At most 9.9.");
  }

  @Test
  void theAnnotatedOverloadIsTheOneCalled() {
    assertThat(received("overloaded", "{'n':1}")).isEqualTo("[chosen, overloaded]");
  }

  @Test
  void aSiblingGetsItsFiltersByNameNotByPosition() {
    assertThat(tools.page("swapped", "{'from':100,'to':300}").get("total").asInt()).isEqualTo(200);
  }

  @Test
  void theArgumentsOfToolsThatAreNotGeneratedAreFreeForFilters() {
    assertThat(tools.set().names())
        .contains("freed_names")
        .doesNotContain("freed_names_export", "freed_names_aggregate");
    JsonNode page =
        tools.call(
            "freed_names", "{'where':'a','sum':1,'output':'b','sort':'c','response_format':'d'}");
    assertThat(page.at("/items/0/value").asString()).isEqualTo("[a, 1, b, c, d]");
    assertThat(tools.listed().get("freed_names").get("description").asString())
        .doesNotContain("_export", "_aggregate");
  }
}
