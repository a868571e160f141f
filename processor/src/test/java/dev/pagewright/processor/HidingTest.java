package dev.pagewright.processor;

import static dev.pagewright.processor.testing.Tools.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.processor.testing.Project;
import dev.pagewright.processor.testing.Tools;
import dev.pagewright.runtime.ToolResult;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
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
        "tickets | {'eager':{'name':'a'}}",
        "tickets_with_lazy | {'lazy':{'name':'c'}}",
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
    for (String tool : List.of("shops", "shops_aggregate")) {
      assertThat(tools.listed().get(tool).toString())
          .contains("owner.name", "staff.name")
          .doesNotContain("password_hash");
    }
    assertThat(tools.listed().get("shops_export").toString()).doesNotContain("password_hash");
  }

  @ParameterizedTest
  @CsvSource({
    "shops, owner.password_hash, owner.password_cash",
    "shops, staff.password_hash, staff.password_cash",
    "shops_picked, staff.token_count, staff.token_mount",
    "masks, ignored.other, ignored.otter",
    "annotated, audits.by, audits.my",
    "annotated, write_only, white_only",
    "tickets, many.name, many.game",
    "wallets, cards.number, cards.lumber"
  })
  void noExpressionOrErrorTellsAHiddenFieldFromOneThatIsNotThere(
      String tool, String hidden, String absent) {
    for (String call :
        List.of(
            " where ? = 'a'",
            " where any(lower(?) like 'l%')",
            " where `?` is null",
            " sort -?",
            "_export where length(?) > 3",
            "_aggregate where sum_? > 0",
            "_aggregate group_by substring(?, 1, 1)",
            "_aggregate select count(*) filter (where ? > 'A')",
            "_aggregate having max(?) > 'A'",
            "_aggregate sort -max(?)",
            "_aggregate count_distinct ?")) {
      String[] parts = call.split(" ", 3);
      Function<String, ToolResult> ask =
          name ->
              tools
                  .set()
                  .call(tool + parts[0], Map.of(parts[1], List.of(parts[2].replace("?", name))));
      ToolResult ofAbsent = ask.apply(absent);

      assertThat(ofAbsent.isError()).as(call).isTrue();
      assertThat(ofAbsent.text()).doesNotContain(hidden);
      assertThat(ask.apply(hidden).text()).isEqualTo(ofAbsent.text().replace(absent, hidden));
    }
  }

  @Test
  void aValueWithPartsIsNeverTakenAsText() {
    assertThat(
            tools.firstRow(
                "shops_aggregate", "{'group_by':['staff.name'],'select':['count(staff)']}"))
        .isEqualTo(json("{'staff.name':'Acme','row_count':1,'count_staff':1}"));
    for (String whole : List.of("owner", "staff", "by_role")) {
      for (String use :
          List.of(
              "cast(? as text)", "? || ''", "coalesce(?, ?)", "length(?)", "? contains a", "?")) {
        ToolResult result =
            tools
                .set()
                .call("shops_aggregate", Map.of("group_by", List.of(use.replace("?", whole))));
        assertThat(result.isError()).as(result.text()).isTrue();
      }
    }
    assertThat(tools.error("wallets_aggregate", "{'group_by':['cards']}")).doesNotContain("LEAK");
  }
}
