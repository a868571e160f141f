package dev.pagewright.processor;

import static dev.pagewright.processor.testing.Tools.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.processor.testing.Project;
import dev.pagewright.processor.testing.Tools;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a row shows of other entities, and of members that other libraries than Jackson hide. */
class SafeDefaultsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "posts | {'id':1,'author':{'id':7}}",
        "named | {'id':1,'author':{'id':7}}",
        "with_name | {'id':1,'author':{'id':7,'name':'Ann'}}",
        "only_name | {'author':{'name':'Ann'}}",
        "without_id | {'id':1}",
        "teams | {'code':'a','name':'Sales','parent':{'code':'a'},'lead':{'id':7},'staff':[{'id':7}]}",
        "opened | {'code':'a','parent':{'code':'a','name':'Sales','parent':{'code':'a'},'lead':{'id':7},'staff':[{'id':7}]}}",
        "deep | {'former':[{'id':7}],'parent':{'lead':{'name':'Ann'}}}",
        "hits | {'best':{'id':7},'by_role':{'a':{'id':7}},'all':[{'id':7}]}",
        "projections | {'author':{'id':7}}",
        "mappings | {'audit':{'by':{'id':3}},'line':{'key':{'order':4,'line':5}},'payment':{'id':6},'document':{'id':8}}",
        "documents | {'stored':{'id':1},'nested':{'street':'High'},'length':{'size':2},'dept':{'id':3}}",
        "converted | {'id':1,'author':{'name':'Ann'}}"
      })
  void anotherEntityShowsItsIdUnlessFieldsNamesMore(String tool, String row) {
    assertShowsJust(posts(), tool, row);
  }

  @Test
  void noConditionOrFigureReachesPastTheId() {
    assertThat(posts().error("posts", "{'where': 'author.address = a'}")).doesNotContain("LEAK");
    assertThat(posts().error("posts_aggregate", "{'group_by': ['author.ssn']}"))
        .doesNotContain("LEAK");
    assertThat(posts().page("posts", "{'where': 'author.id = 7'}").get("items")).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "beans | {'name':'Ann','read_only':1,'computed':2}",
        "components | {'name':'Ann','beans':[{'name':'Ann','read_only':1,'computed':2}]}",
        "exposed | {'name':'Ann','age':3}",
        "bound | {'name':'Ann'}",
        "listed | {'name':'Ann'}",
        "doubted | {'name':'Ann'}"
      })
  void whatAnotherLibraryHidesIsHidden(String tool, String row) {
    assertShowsJust(people(), tool, row);
  }

  @Test
  void itIsHiddenAlsoInAValueThatJacksonWrites() {
    assertThat(people().text("by_jackson", Map.of())).contains("Ann").doesNotContain("LEAK");
  }

  private static Tools posts() {
    return Project.fixture("associations").tools("associations.Posts");
  }

  private static Tools people() {
    return Project.fixture("conventions").tools("conventions.People");
  }

  private static void assertShowsJust(Tools tools, String tool, String row) {
    assertThat(tools.firstRow(tool)).hasToString(json(row).toString());
    assertThat(tools.text(tool + "_export", Map.of())).doesNotContain("LEAK");
  }
}
