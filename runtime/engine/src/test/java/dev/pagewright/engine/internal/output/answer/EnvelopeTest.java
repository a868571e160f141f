package dev.pagewright.engine.internal.output.answer;

import static dev.pagewright.testkit.Client.json;
import static dev.pagewright.testkit.TestTool.numbered;
import static dev.pagewright.testkit.TestTool.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.query.internal.value.CellText;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.RowLayout;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.MapWriter;
import dev.pagewright.testkit.Shape;
import dev.pagewright.testkit.TestTool;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EnvelopeTest {
  private static final String AS_JSON = "`response_format`:`json`";

  private final Client counted = Shape.OFFSET_COUNTED.tool(numbered(5)).client();

  @Test
  void jsonIsCompactWithCountsAndContinuationFirst() {
    assertThat(counted.text(TestTool.NAME, "`limit`:2," + AS_JSON))
        .isEqualTo(
            json(
                "{`total`:5,`count`:2,`offset`:0,`has_more`:true,`next_offset`:2,`hint`:`This is not the whole result. Next page: offset=2."
                    + " For totals call list_items_aggregate; for every row, list_items_export.`,`items`:[{`id`:1},{`id`:2}]}"));
    assertThat(Shape.KEYSET.tool(numbered(5)).client().page("`limit`:2").propertyNames())
        .containsExactly("count", "has_more", "next_cursor", "hint", "items");
  }

  @Test
  void markdownSaysThatItIsNotTheWholeResult() {
    assertThat(counted.markdown("`limit`:2"))
        .isEqualTo(
            """
        # List items (offset 0, total 5)

        Rows 1-2 of 5: this is not the whole result. Next page: offset=2.
        For totals call list_items_aggregate; for every row, list_items_export.

        | id |
        | --- |
        | 1 |
        | 2 |
        """);
    assertThat(counted.markdown("")).contains("Rows 1-5 of 5: this is the whole result.");
    assertThat(counted.markdown("`offset`:4")).contains("Rows 5-5 of 5: this is the last page.");
    assertThat(counted.markdown("`offset`:9"))
        .endsWith("No rows at offset 9: the result ends before it.\n");
    assertThat(TestTool.over(List.of()).client().markdown(""))
        .isEqualTo("# List items (offset 0, total 0)\n\nNo rows match.\n");
  }

  @Test
  void warningsComeOnceAndBeforeTheRows() {
    Client client =
        TestTool.binding(
                arguments -> {
                  arguments.context().warn("Stale\n| data");
                  arguments.context().warn("Stale\n| data");
                  return Shape.LIST.query(numbered(1), 1);
                })
            .client();
    assertThat(client.text(TestTool.NAME, AS_JSON))
        .endsWith(json("`warnings`:[`Stale\\n| data`],`items`:[{`id`:1}]}"));
    assertThat(client.markdown("")).contains("\n\nWarning: Stale&#10;\\| data\n\n| id |");
    assertThat(client.export("").propertyNames()).containsExactly("count", "warnings", "items");
  }

  static Stream<Object[]> values() {
    Instant instant = Instant.parse("2031-01-31T17:00:00.120Z");
    return Stream.of(
        new Object[] {FieldType.INTEGER, 9007199254740991L, "9007199254740991"},
        new Object[] {FieldType.INTEGER, 9007199254740993L, "`9007199254740993`"},
        new Object[] {FieldType.INTEGER, Long.MIN_VALUE, "`-9223372036854775808`"},
        new Object[] {FieldType.INTEGER, BigInteger.TEN.pow(20), "`100000000000000000000`"},
        new Object[] {FieldType.DECIMAL, new BigDecimal("0.10"), "0.10"},
        new Object[] {FieldType.DECIMAL, new BigDecimal("0E-8"), "0.00000000"},
        new Object[] {FieldType.DECIMAL, new BigDecimal("1E+999999999"), "1E+999999999"},
        new Object[] {FieldType.FLOATING, 0.1f, "0.1"},
        new Object[] {FieldType.FLOATING, Double.NaN, "`NaN`"},
        new Object[] {FieldType.FLOATING, Double.NEGATIVE_INFINITY, "`-Infinity`"},
        new Object[] {FieldType.DATE, LocalDate.of(987, 6, 5), "`0987-06-05`"},
        new Object[] {
          FieldType.DATE_TIME, LocalDateTime.of(2031, 1, 31, 17, 0), "`2031-01-31T17:00:00`"
        },
        new Object[] {FieldType.INSTANT, instant, "`2031-01-31T17:00:00.120Z`"},
        new Object[] {FieldType.INSTANT, Instant.MAX, "`+1000000000-12-31T23:59:59.999999999Z`"},
        new Object[] {
          FieldType.INSTANT,
          instant.atZone(ZoneId.of("Europe/Paris")),
          "`2031-01-31T18:00:00.120+01:00`"
        },
        new Object[] {
          FieldType.COMPOUND,
          row("n", Long.MAX_VALUE, "d", new BigDecimal("1.10")),
          "{`n`:`9223372036854775807`,`d`:1.10}"
        });
  }

  @ParameterizedTest
  @MethodSource("values")
  void valuesAreExactInBothFormats(FieldType type, Object value, String expected) {
    Client client = TestTool.values(type, value).client();
    assertThat(client.text(TestTool.NAME, AS_JSON)).endsWith(json("[{`v`:" + expected + "}]}"));
    assertThat(client.markdown(""))
        .endsWith("| " + json(expected.replaceAll("^`|`$", "")) + " |\n");
  }

  @Property(seed = "3", tries = 500)
  void anInstantIsWrittenAsJavaTimeWritesIt(
      @ForAll long millis, @ForAll @IntRange(max = 999_999) int nanos) {
    Instant instant = Instant.ofEpochMilli(millis).plusNanos(nanos);
    assertThat(new CellText().of(instant)).isEqualTo(instant.toString());
  }

  @Test
  void halfAnEmojiDoesNotSpoilItsRow() {
    String text = "a\ud83db \ude00 \ud83d\ude00 \ud83d";
    assertThat(TestTool.values(FieldType.TEXT, text).client().page("").at("/items/0/v").asString())
        .isEqualTo(text);
  }

  @Test
  void aStructuredToolQuotesWideTypesAndHasNoFormatArgument() {
    Client client =
        TestTool.over(List.of(row("id", 1L, "n", 2, "d", BigDecimal.TEN)))
            .fields(
                Field.of("id", FieldType.INTEGER),
                Field.of("n", FieldType.INTEGER),
                Field.of("d", FieldType.DECIMAL))
            .define(tool -> tool.outputSchema("{}"))
            .client();
    assertThat(client.markdown("")).endsWith(json("[{`id`:`1`,`n`:2,`d`:`10`}]}"));
    assertThat(client.error(AS_JSON)).contains("no such argument");
  }

  private static TestTool nested() {
    return TestTool.over(
            List.of(row("id", 1L, "maker", row("name", "Acme", "city", "Oslo")), row("id", 2L)))
        .fields(
            Field.of("id", FieldType.INTEGER),
            Field.object(
                "maker",
                new MapWriter(Field.of("name", FieldType.TEXT), Field.of("city", FieldType.TEXT))));
  }

  @Test
  void fieldsReachIntoNestedObjectsAndNullsAreLeftOut() {
    Client client = nested().client();
    assertThat(client.page("`fields`:[`maker.city`,`ID`]").get("items"))
        .hasToString(json("[{`maker`:{`city`:`Oslo`},`id`:1},{`id`:2}]"));
    assertThat(client.markdown(""))
        .endsWith(
            "| id | maker.name | maker.city |\n| --- | --- | --- |\n| 1 | Acme | Oslo |\n| 2 |  |  |\n");
    assertThat(client.error("`fields`:[`maker.nmae`]")).contains("Did you mean maker.name?");
  }

  @Test
  void markdownFieldsAndItemFormatAreOnlyDefaults() {
    Client narrow = nested().define(tool -> tool.rowLayout(RowLayout.table("maker.name"))).client();
    assertThat(narrow.markdown("")).contains("\n| maker.name |\n");
    assertThat(narrow.page("").at("/items/0/id").asInt()).isEqualTo(1);
    RowLayout bullet =
        RowLayout.bullet().markup("**").field("maker.name").markup("** {").field("id").markup("}");
    Client bullets = nested().define(tool -> tool.rowLayout(bullet)).client();
    assertThat(bullets.markdown("`limit`:1")).endsWith("\n\n- **Acme** {1}\n");
    assertThat(bullets.markdown("`fields`:[`id`]")).contains("\n| id |\n");
  }
}
