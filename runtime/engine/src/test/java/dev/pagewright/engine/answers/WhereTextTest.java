package dev.pagewright.engine.answers;

import static dev.pagewright.testkit.TestTool.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.ToolResult;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.TestTool;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A text after an operator is one value. Where it was meant as more, the call is refused. */
class WhereTextTest {
  private static final List<String> TOWNS =
      List.of(
          "Oslo",
          "Lima",
          "O'Neil",
          "Salt and Pepper Ltd",
          "Smith, Jones",
          "'s-Hertogenbosch",
          "100% (wool)",
          "say \"hi\"",
          "paid and note is wrong",
          "Smith");

  private static ToolResult export(String... conditions) {
    List<Map<String, Object>> rows = new ArrayList<>();
    for (String town : TOWNS) {
      rows.add(row("id", rows.size() + 1L, "town", town, "note", rows.isEmpty() ? "x" : null));
    }
    return TestTool.over(rows)
        .fields(
            Field.of("id", FieldType.INTEGER),
            Field.of("town", FieldType.TEXT),
            Field.of("note", FieldType.TEXT))
        .toolSet()
        .call(Client.EXPORT, Map.of("where", List.of(conditions), "output", "inline"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "town = Paris or not nots > 1",
        "town = Paris or lower(note) = x",
        "town='Oslo' or 'Lima'",
        "town='Oslo','Lima'",
        "town=\"Oslo\" \"Lima\"",
        "town=Oslo or Lima",
        "town!=Oslo and Lima",
        "town=[\"Oslo\",\"Lima\"]",
        "town!=['Oslo']",
        "town=('Oslo', 'Lima')",
        "town={Oslo,Lima}",
        "town=Oslo,Lima",
        "town=Paris|Lima",
        "town=ANY(ARRAY['Oslo'])",
        "town=in ('Oslo')",
        "town=initcap('oslo')",
        "town=(select min(town) from towns)",
        "town='Oslo';",
        "town='oslo' COLLATE NOCASE",
        "town=Oslo limit 5",
        "town='Oslo",
        "town=`Oslo`",
        "town=\u201cOslo\u201d",
        "town='O\\'Neil'",
        "town=%sl%",
        "town!=os*",
        "note=not null",
      })
  void refusesWhatIsMoreThanOneValue(String condition) {
    ToolResult result = export(condition);

    assertThat(result.isError()).as(result.text()).isTrue();
    assertThat(result.text()).contains("where", "put it in quotes");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
          town='O''Neil'                    # [3]
          town='O'Neil'                     # [3]
          town=O'Neil                       # [3]
          town="O'Neil"                     # [3]
          town=Salt and Pepper Ltd          # [4]
          town=Smith, Jones                 # [5]
          town='s-Hertogenbosch             # [6]
          town=100% (wool)                  # [7]
          town="say ""hi""\"                # [8]
          town=paid and note is wrong       # [9]
          town='Oslo or Lima'               # []
          town='%sl%'                       # []
          town='''Oslo'' or ''Lima'''       # []
          town=Paris,Rome                   # []
          town=Smith and Wesson             # []
          town=%xyz%                        # []
          town='D'Arcy'                     # []
          """)
  void comparesWithTheOneValue(String condition, String ids) {
    ToolResult result = export(condition);

    assertThat(result.isError()).as(result.text()).isFalse();
    assertThat(Client.ids(Client.EXACT.readTree(result.text()))).hasToString(ids);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
          town = 'Oslo' AND note LIKE '%x%'    # [1]
          town != 'Oslo' AND note IS NULL      # [2, 3, 4, 5, 6, 7, 8, 9, 10]
          town = Oslo and note is not null     # [1]
          town = Paris or (id between 1 and 3) # [1, 2, 3]
          note='y' or note is null             # [2, 3, 4, 5, 6, 7, 8, 9, 10]
          town >= 'L' AND note IN ('x')        # [1]
          town='Os' || 'lo'                    # [1]
          """)
  void readsAsSqlWhatPlainlyIs(String condition, String ids) {
    assertThat(Client.ids(Client.EXACT.readTree(export(condition).text()))).hasToString(ids);
  }

  @Test
  void looksAtRowsThatAnotherConditionDrops() {
    assertThat(export("id=1", "town=Smith, Jones").text()).startsWith("{\"count\":0,");
    assertThat(export("id=2", "town=Oslo,Paris").isError()).isTrue();
  }

  @Test
  void theLongestValueGetsAnAnswer() {
    for (String part : List.of(" ", "'", "% ", " or ", "a(", "(", " and a")) {
      assertThat(export("town=a" + part.repeat(60_000 / part.length()) + "z").text())
          .startsWith("{\"count\":0,");
    }
  }
}
