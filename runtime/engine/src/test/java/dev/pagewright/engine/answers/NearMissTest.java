package dev.pagewright.engine.answers;

import static dev.pagewright.testkit.Client.AGGREGATE;
import static dev.pagewright.testkit.Client.EXPORT;
import static dev.pagewright.testkit.TestTool.row;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.TestTool;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A text that no row has, where the rows show what was meant; and fields that no row fills. */
class NearMissTest {
  private final Client client =
      TestTool.over(
              List.of(
                  row("id", 1L, "country", "DE", "notes", "Acme Ltd", "tags", List.of("Red")),
                  row("id", 2L, "country", "FR", "notes", "a", "description", "a"),
                  row("id", 3L, "country", "AT ", "notes", "b", "labels", List.of()),
                  row("id", 4L, "country", "fr", "notes", "id")))
          .fields(
              Field.of("id", FieldType.INTEGER),
              Field.of("country", FieldType.TEXT),
              Field.of("notes", FieldType.TEXT),
              Field.of("description", FieldType.TEXT),
              Field.of("changed", FieldType.DATE),
              Field.of("tags", FieldType.TEXT).inList(),
              Field.of("labels", FieldType.TEXT).inList())
          .client();

  private static String where(String condition) {
    return "`where`:[`" + condition + "`]";
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
          country=de                   # 'DE'
          country!=de                  # 'DE'
          country = 'de'               # 'DE'
          'de' <> country              # 'DE'
          country=AT                   # 'AT '
          country = ' DE'              # 'DE'
          country in (FR, de)          # 'DE'
          country not in ('de')        # 'DE'
          id > 0 or country = de       # 'DE'
          nullif(country, 'de') is null # 'DE'
          coalesce(country, '') = 'de' # 'DE'
          lower(country) = 'DE'        # 'de'
          tags=red                     # 'Red'
          not any(tags = red)          # 'Red'
          notes like 'acme%'           # ilike 'acme%'
          notes not like '%LTD'        # ilike '%LTD'
          notes not like 'Ac*'         # 'Ac%'
          notes not contains '%Ltd'    # ilike '%Ltd'
          notes not contains 'Ltd|Inc' # join them with or
          notes contains description   # field
          notes=description            # (notes=description)
          notes!=description           # (notes!=description)
          notes!=country.name          # country has no field name
          """)
  void aNearMissIsAnErrorWithTheSpellingThatWorks(String condition, String spelling) {
    for (String tool : List.of(TestTool.NAME, AGGREGATE, EXPORT)) {
      assertThat(client.error(tool, where(condition))).contains("no row", spelling);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "`select`:[`count(*) filter (where country = de)`]",
        "`select`:[`sum(case when country != 'de' then 1 end)`]",
        "`group_by`:[`case country when 'de' then 1 else 0 end as home`]",
        "`group_by`:[`country`],`having`:[`country not in ('de')`]",
        "`group_by`:[`id`],`having`:[`max(country) = 'de'`]",
        "`group_by`:[`id`],`select`:[`min(country) as c`],`having`:[`c = 'de'`]",
      })
  void soItIsInEveryOtherArgument(String arguments) {
    assertThat(client.error(AGGREGATE, arguments)).contains("no row", "'DE'");
  }

  @Test
  void everyTextOfALongListIsLookedFor() {
    String absent = IntStream.range(0, 200).mapToObj(i -> "'x" + i + "'").collect(joining(", "));

    assertThat(client.error(EXPORT, where("country in (" + absent + ", 'de')"))).contains("'DE'");
  }

  @Test
  void aFullPageReadsOnUntilItsTextIsSettled() {
    assertThat(client.error(where("country!=de") + ",`limit`:1")).contains("'DE'");
    assertThat(Client.ids(client.page(where("country!=fr") + ",`limit`:1"))).containsExactly(1L);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
          country=fr                             # [4]
          country!=FR                            # [1, 3, 4]
          country=XX                             # []
          country not in (XX, DE)                # [2, 3, 4]
          country = cast('de' as text)           # []
          country in (cast('de' as text), 'FR')  # [2]
          notes like cast('acme%' as text)       # []
          notes not like 'zz%'                   # [1, 2, 3, 4]
          notes='description'                    # []
          notes=id                               # [4]
          (notes=description)                    # [2]
          """)
  void aTextThatOccursOrIsMeantOrIsLikeNoneIsAnswered(String condition, String ids) {
    assertThat(Client.ids(client.export(where(condition)))).hasToString(ids);
  }

  @Test
  void anAnswerSaysWhichFieldNoRowFills() {
    for (String tool : List.of(TestTool.NAME, AGGREGATE, EXPORT)) {
      assertThat(client.text(tool, where("changed < today and id > 0")))
          .contains("changed is null in every row")
          .doesNotContain("id is null");
      assertThat(client.text(tool, where("labels=a"))).contains("labels is empty in every row");
      assertThat(client.text(tool, where("description=z"))).doesNotContain("in every row");
    }
    assertThat(client.text(AGGREGATE, "`select`:[`count(*) filter (where changed < today)`]"))
        .contains("changed is null in every row");
    assertThat(client.text(AGGREGATE, "`max`:[`changed`]"))
        .contains("changed is null in every row");
  }
}
