package dev.pagewright.sample;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Runs the examples of the manual's pages for the language, which comments in them mark. */
class LanguageManualTest {
  private static final Pattern CODE = Pattern.compile("`([^`]+)`");

  private static List<MatchResult> find(String pattern) throws IOException {
    return Pattern.compile(pattern)
        .matcher(
            Files.readString(Path.of("../docs/language.md"))
                + Files.readString(Path.of("../docs/relations.md")))
        .results()
        .toList();
  }

  /** Returns the pieces of code in each row of a table. */
  private static List<List<String>> codeIn(String table) {
    return table
        .lines()
        .skip(2)
        .map(
            row ->
                CODE.matcher(row).results().map(code -> code.group(1).replace("\\|", "|")).toList())
        .toList();
  }

  private static JsonNode ask(String tool, Map<String, ?> arguments) {
    return WholeSample.ask(tool, Json.MAPPER.writeValueAsString(arguments));
  }

  @Test
  void eachCallGetsTheAnswerThatIsShown() throws IOException {
    List<MatchResult> calls =
        find("(?s)<!-- call (\\w+) -->\n```json\n(.*?)```\n\n```text\n(.*?)```");

    assertThat(calls).isNotEmpty().hasSameSizeAs(find("```json"));
    for (MatchResult call : calls) {
      String answer = WholeSample.call(call.group(1), call.group(2)).text();
      assertThat(answer.replaceFirst("^# .*", "")).isEqualToNormalizingWhitespace(call.group(3));
    }
  }

  @Test
  void eachConditionIsReadAsSqlAndKeepsARow() throws IOException {
    List<MatchResult> tables = find("<!-- conditions of (\\w+) -->\n((?:\\|.*\n)+)");

    assertThat(tables).hasSize(2);
    for (MatchResult table : tables) {
      for (List<String> row : codeIn(table.group(2))) {
        JsonNode kept = ask(table.group(1), Map.of("where", List.of(row.get(0)), "limit", 1));

        assertThat(Json.items(kept)).as(row.get(0)).hasSize(1);
        assertThat(kept.path("warnings").toString()).doesNotContain("the text");
      }
    }
  }

  @Test
  void eachExpressionHasTheValueThatIsShown() throws IOException {
    List<List<String>> rows = codeIn(find("<!-- values -->\n((?:\\|.*\n)+)").get(0).group(1));

    assertThat(rows).isNotEmpty();
    for (List<String> row : rows) {
      JsonNode answer =
          ask("list_customers_aggregate", Map.of("select", List.of(row.get(0) + " as value")));
      assertThat(answer.requiredAt("/items/0/value").asString())
          .as(row.get(0))
          .isEqualTo(row.get(1));
    }
  }
}
