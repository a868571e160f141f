package dev.pagewright.engine.answers;

import static dev.pagewright.testkit.TestTool.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.Shape;
import dev.pagewright.testkit.TestTool;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** What generated plans don't reach: the ends of each function, and where H2 is not PostgreSQL. */
class FunctionsTest {
  private final Client client =
      TestTool.over(
              List.of(
                  row("id", 1L, "n", 10L, "word", "b"),
                  row("id", 2L, "n", 9L, "word", "a"),
                  row("id", 3L, "word", "b"),
                  row("id", 4L, "n", 2L)))
          .fields(
              Field.of("id", FieldType.INTEGER),
              Field.of("n", FieldType.INTEGER),
              Field.of("word", FieldType.TEXT))
          .client();

  private static String valueOf(Client client, String expression) {
    JsonNode value = client.aggregate("`select`:[`" + expression + " as x`]").at("/items/0/x");
    return value.isNumber() ? value.decimalValue().toPlainString() : value.asString("NULL");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
      left('abcde', -2)                              # abc
      right('abcde', -2)                             # cde
      length(left('ab', -3) || right('ab', 0))       # 0
      right('a\ud83d\ude00b', 2)                     # \ud83d\ude00b
      left('ab', 99999999999999999999)               # ab
      position('b' in '\ud83d\ude00b')               # 2
      position('' in 'a')                            # 1
      position('c', 'ab')                            # 0
      position('a' || 'b' in 'cab') + 1              # 3
      position(null in 'a')                          # NULL
      replace('aaa', '', 'b')                        # aaa
      replace('aaa', 'aa', 'b')                      # ba
      replace('a', 'a', null)                        # NULL
      concat('a', null, 1.50, 2031-01-31)            # a1.502031-01-31
      length(concat(null))                           # 0
      greatest(1, null, 2.5)                         # 2.5
      least(null, null)                              # NULL
      least(2031-02-01, '2031-01-31')                # 2031-01-31
      string_agg(n, '-')                             # 2-9-10
      string_agg(word, ', ')                         # a, b, b
      string_agg(distinct word, '' order by word desc) # ba
      string_agg(id, '' order by n desc)             # 1243
      string_agg(word, ',') filter (where id > 3)    # NULL
      group_concat(id order by word desc separator ';') # 1;3;2;4
      group_concat(distinct word)                    # a,b
      listagg(id, '') within group (order by -id)    # 4321
      stddev(n)                                      # 4.358898943540674
      stddev_samp(n + 1e30)                          # 4.358898943540674
      stddev_pop(id)                                 # 1.118033988749895
      variance(n)                                    # 19
      var_pop(id)                                    # 1.25
      stddev(n) filter (where id = 1)                # NULL
      stddev_pop(n) filter (where id = 1)            # 0
      now() = current_timestamp and date(now()) = today # true
      """)
  void hasPostgresqlsValue(String expression, String value) {
    assertThat(valueOf(client, expression)).isEqualTo(value);
  }

  @Test
  void theSpreadOfANumberThatIsNotFiniteIsNoNumber() {
    Client floats = TestTool.values(FieldType.FLOATING, 1.0, Double.POSITIVE_INFINITY).client();

    assertThat(valueOf(floats, "stddev(v)")).isEqualTo("NaN");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      textBlock =
          """
      string_agg(v, ',')                            # 100000 characters
      max(concat(v, v))                             # 100000 characters
      max(replace(v, 'a', v))                       # 100000 characters
      max(position(concat(left(v, 30000), 'b') in v)) # a shorter one
      """)
  void aLongTextMeetsALimit(String expression, String limit) {
    String text = "a".repeat(60_000);

    assertThat(
            TestTool.values(FieldType.TEXT, text, text)
                .client()
                .error(Client.AGGREGATE, "`select`:[`" + expression + "`]"))
        .contains(limit);
  }

  @Test
  void nowIsTheTimeOfTheCall() {
    Instant before = Instant.now().truncatedTo(ChronoUnit.MILLIS);

    assertThat(Instant.parse(valueOf(client, "now()"))).isBetween(before, Instant.now());
  }

  @Test
  void aWalkByCursorKeepsTheNowOfItsFirstPage() throws InterruptedException {
    List<Map<String, Object>> rows = TestTool.numbered(4);
    rows.forEach(row -> row.put("at", Instant.EPOCH));
    Client walker =
        Shape.KEYSET
            .tool(rows)
            .fields(Field.of("id", FieldType.INTEGER), Field.of("at", FieldType.INSTANT))
            .client();
    String where = "`where`:`at <= now()`,`limit`:2";
    String next = Client.continuation(walker.page(where));
    Thread.sleep(2);
    rows.get(2).put("at", Instant.now().truncatedTo(ChronoUnit.MILLIS));

    assertThat(Client.ids(walker.page(next + where))).containsExactly(4L);
    assertThat(walker.error(next.replaceFirst("\\.\\w+", ".zzzzzzzz") + where)).contains("cursor");
    assertThat(walker.error(next.replaceFirst("\\.\\w+", "") + where)).contains("cursor");
    assertThat(walker.error(next + "`where`:`id > 0`")).contains("cursor");
  }

  @Test
  void aPageByOffsetSaysWhatNowWas() {
    assertThat(client.page("`where`:`id < year(now())`").get("warnings").toString())
        .containsPattern("now\\(\\) was \\d{4}-");
  }
}
