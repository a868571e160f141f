package dev.pagewright.engine.answers;

import static dev.pagewright.testkit.TestTool.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.MapWriter;
import dev.pagewright.testkit.TestTool;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A list within a list, and what is refused because it could multiply a figure or mean two things.
 */
class ListsTest {
  private final Client owners =
      TestTool.over(
              List.of(
                  row(
                      "id",
                      1L,
                      "paid",
                      100L,
                      "tags",
                      List.of("a", "b"),
                      "pets",
                      List.of(
                          row(
                              "type",
                              "cat",
                              "age",
                              2L,
                              "visits",
                              List.of(
                                  row("vet", "Ann", "fee", 10L), row("vet", "Ann", "fee", 20L))),
                          row(
                              "type",
                              "dog",
                              "age",
                              5L,
                              "visits",
                              List.of(row("vet", "Bob", "fee", 40L))))),
                  row(
                      "id",
                      2L,
                      "paid",
                      1000L,
                      "tags",
                      List.of("a"),
                      "pets",
                      List.of(row("type", "cat", "age", 9L, "visits", List.of()))),
                  row("id", 3L, "paid", 10000L)))
          .fields(
              Field.of("id", FieldType.INTEGER),
              Field.of("paid", FieldType.INTEGER),
              Field.of("tags", FieldType.TEXT).inList(),
              listOf(
                  "pets",
                  Field.of("type", FieldType.TEXT),
                  Field.of("age", FieldType.INTEGER),
                  listOf(
                      "visits",
                      Field.of("vet", FieldType.TEXT),
                      Field.of("fee", FieldType.INTEGER))))
          .client();

  private static Field listOf(String name, Field... fields) {
    return Field.object(name, new MapWriter(fields)).inList();
  }

  @Test
  void eachFigureTakesItsOwnLevelOnceInAGroup() {
    assertThat(
            owners.text(
                Client.AGGREGATE,
                "`group_by`:`pets.visits.vet`,`sum`:`paid,pets.age,pets.visits.fee`"))
        .contains(
            "Groups overlap",
            "| Ann | 1 | 100 | 2 | 30 |",
            "| Bob | 1 | 100 | 5 | 40 |",
            "| *null* | 2 | 11000 | 9 |  |");
    assertThat(owners.text(Client.AGGREGATE, "`sum`:`paid,pets.age,pets.visits.fee`"))
        .contains("| 3 | 11100 | 16 | 70 |")
        .doesNotContain("overlap");
  }

  @Test
  void refusesWhereAnElementMayBeTakenForItsList() {
    assertThat(owners.error(Client.AGGREGATE, "`where`:[`length(tags) > 1`]"))
        .contains("count(tags)", "char_length(tags)");
    assertThat(owners.error(Client.AGGREGATE, "`where`:[`tags contains a`]"))
        .contains("tags = 'a'", "tags ilike '%a%'");
    assertThat(
            owners.text(Client.AGGREGATE, "`where`:[`char_length(tags) = 1`,`tags ilike '%a%'`]"))
        .doesNotContain("Warning");
    assertThat(owners.text(Client.AGGREGATE, "`where`:[`pets.type contains a`]"))
        .doesNotContain("Warning");
  }

  @Test
  void onlyTheElementsThatFitAreGrouped() {
    assertThat(
            owners.text(
                Client.AGGREGATE,
                "`where`:[`pets.visits.fee > 10`],`group_by`:`pets.type`,`sum`:`pets.visits.fee`"))
        .contains("2 groups", "| cat | 1 | 20 |", "| dog | 1 | 40 |");
    assertThat(
            owners.text(
                Client.AGGREGATE, "`where`:[`any(pets.type = dog)`],`group_by`:`pets.type`"))
        .contains("| cat | 1 |", "| dog | 1 |");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      `pets.type = cat`,`pets.age > 4`                    | [2]
      `pets.type = cat and pets.visits.vet = Bob`         | []
      `any(pets.type = cat)`,`any(pets.visits.vet = Bob)` | [1]
      `any(tags = a) and not any(tags = b)`               | [2]
      `any(tags != a)`                                    | [1]
      `tags is null`                                      | [3]
      `pets.visits is null`                               | [2, 3]
      `tags = b or paid > 5000`                           | [1, 3]
      """)
  void oneElementMustFitAllConditionsOnItsList(String conditions, String ids) {
    assertThat(Client.ids(owners.export("`where`:[" + conditions + "]"))).hasToString(ids);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
      `where`:[`tags != a`]                                         | not any(tags = 'a')
      `where`:[`pets.type not in (cat, dog)`]                       | not any(pets.type = 'a')
      `group_by`:[`tags`,`pets.type`]                               | tags and pets are separate lists
      `group_by`:[`tags`],`select`:[`sum(sum(paid)) over ()`]       | would count a row once for each group
      `select`:[`sum(case when pets.type = 'cat' then paid end)`]   | Write sum(paid) filter (where ...)
      `where`:[`'a' = any(tags)`]                                   | as in any(tags = 'a')
      `select`:[`sum(length(pets.type) * char_length(tags))`]       | pets and tags are separate lists
      `where`:[`any(paid > 1)`]                                     | a condition on the elements of a list
      """)
  void refusesWhatCouldMislead(String arguments, String advice) {
    assertThat(owners.error(Client.AGGREGATE, arguments)).contains(advice);
  }
}
