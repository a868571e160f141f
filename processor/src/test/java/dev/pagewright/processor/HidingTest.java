package dev.pagewright.processor;

import static dev.pagewright.processor.testing.Tools.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.processor.testing.Project;
import dev.pagewright.processor.testing.Tools;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HidingTest {
  private final Tools tools = Project.fixture("hiding").tools("hiding.Hiding");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "annotated | {'read_only':'shown','not_ignored':'shown'}",
        "masks | {'listed':{'name':'Acme'},'ignored':[{'name':'Acme'}],'included':{'name':'Acme'},'undetected':{'name':'Acme'}}",
        "shops_picked | {'staff':[{'name':'Acme'}],'id':1}",
        "owners_on_purpose | {'name':'Acme','password_hash':'shown','token_count':1,'has_password':true}",
        "customers | {'name':'Acme','orders':[{'id':1}]}",
        "parts | {'name':'nut','parent':{'name':'wheel'}}",
        "tickets | {'eager':{'name':'a','other':'b'}}",
        "tickets_with_lazy | {'eager':{'name':'a','other':'b'},'lazy':{'name':'c'}}",
        "wallets | {'iban':'***','pin':'***','cards':['***'],'number':1}"
      })
  void aRowHasJustWhatIsExposed(String tool, String row) {
    assertThat(tools.firstRow(tool)).hasToString(json(row).toString());
  }

  @Test
  void nothingHiddenIsInAnyAnswerOfAnyTool() {
    for (String name : tools.set().names()) {
      assertThat(tools.text(name, Map.of())).as(name).isNotBlank().doesNotContain("LEAK");
    }
    assertThat(tools.text("shops_export", Map.of())).contains("by_role", "token_count");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "shops | {'fields':['owner.password_hash']}",
        "shops_export | {'fields':['owner.password_hash']}",
        "shops_export | {'where':['owner.password_hash>A']}",
        "shops_aggregate | {'group_by':['owner.password_hash']}",
        "shops_aggregate | {'max':['owner.password_hash']}",
        "wallets_aggregate | {'max':['iban']}",
        "wallets_aggregate | {'where':['pin>1000']}"
      })
  void aHiddenOrMaskedValueCannotBeAskedFor(String tool, String arguments) {
    assertThat(tools.error(tool, arguments)).startsWith("Invalid arguments").doesNotContain("LEAK");
  }

  @Test
  void aHiddenFieldIsInNoSchema() {
    for (String tool : List.of("shops", "shops_aggregate", "shops_export")) {
      assertThat(tools.listed().get(tool).toString())
          .contains("owner.name")
          .doesNotContain("password_hash");
    }
  }
}
