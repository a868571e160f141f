package dev.pagewright.engine.internal.tool.argument;

import static dev.pagewright.testkit.Client.ids;
import static dev.pagewright.testkit.Client.range;
import static dev.pagewright.testkit.TestTool.numbered;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.query.internal.text.Quoting;
import dev.pagewright.runtime.ToolResult;
import dev.pagewright.runtime.ToolSet;
import dev.pagewright.runtime.spi.Filter;
import dev.pagewright.runtime.spi.FilterType;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.Shape;
import dev.pagewright.testkit.TestTool;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.YearMonth;
import java.time.ZoneId;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArgumentsTest {
  private enum Status {
    OPEN,
    SHIPPED
  }

  private static final Map<String, FilterType<?>> TYPES =
      Map.ofEntries(
          Map.entry("text", FilterType.of(String.class)),
          Map.entry("flag", FilterType.of(Boolean.class)),
          Map.entry("small", FilterType.of(Byte.class)),
          Map.entry("count", FilterType.of(Integer.class).atLeast("1").below("10")),
          Map.entry("id", FilterType.of(Long.class)),
          Map.entry("huge", FilterType.of(BigInteger.class)),
          Map.entry("ratio", FilterType.of(Double.class)),
          Map.entry("min_price", FilterType.of(BigDecimal.class)),
          Map.entry("status", FilterType.enumOf(Status.values())),
          Map.entry("statuses", FilterType.setOf(FilterType.enumOf(Status.values()))),
          Map.entry("tags", FilterType.listOf(FilterType.of(String.class)).size(0, 3)),
          Map.entry("code", FilterType.of(String.class).matching("[A-Z]{3}", 0)),
          Map.entry("uuid", FilterType.of(UUID.class)),
          Map.entry("day", FilterType.of(LocalDate.class)),
          Map.entry("month", FilterType.of(YearMonth.class)),
          Map.entry("local", FilterType.of(LocalDateTime.class)),
          Map.entry("at", FilterType.of(Instant.class)),
          Map.entry("zone", FilterType.of(ZoneId.class)));

  private final Map<String, Object> received = new HashMap<>();
  private final List<Filter<?>> filters =
      TYPES.keySet().stream()
          .sorted()
          .<Filter<?>>map(name -> Filter.optional(name, TYPES.get(name)))
          .toList();
  private final TestTool tool =
      TestTool.binding(
              arguments -> {
                filters.forEach(filter -> received.put(filter.name(), arguments.getOrNull(filter)));
                return Shape.OFFSET.query(numbered(30), 1000);
              })
          .define(definition -> definition.filters(filters.toArray(Filter<?>[]::new)));
  private final Client client = tool.client();

  @ParameterizedTest
  @ValueSource(strings = {"7", "`7`", "7.0", "` 7 `", "0.7e1", "`+7`"})
  void takesAnySpellingOfALimit(String limit) {
    assertThat(ids(client.page("`limit`:" + limit))).isEqualTo(range(1, 7));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"7.5", "0", "101", "-1", "`seven`", "true", "[7]", "1e400", "1e99999999999"})
  void namesTheRangeOfABadLimit(String limit) {
    assertThat(client.error("`limit`:" + limit)).contains("limit: got", "from 1 to 100");
  }

  @Test
  void neverWrapsAnOffset() {
    assertThat(client.error("`offset`:4294967297"))
        .contains("offset: got 4294967297", "to 2147483647");
  }

  @Test
  void takesNullAndEmptyTextAsAbsent() {
    assertThat(ids(client.page("`offset`:``,`limit`:null,`status`:` `,`fields`:[]")))
        .isEqualTo(range(1, 20));
    assertThat(received.values()).containsOnlyNulls();
    assertThat(ids(Shape.KEYSET.tool(numbered(30)).client().page("`cursor`:``,`limit`:null")))
        .isEqualTo(range(1, 20));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      text      | `  oak\\u00a0`                      | oak
      text      | `[\\`oak\\`]`                       | ["oak"]
      text      | 42                                  | 42
      flag      | `TRUE`                              | true
      id        | 9007199254740993                    | 9007199254740993
      id        | `-9223372036854775808`              | -9223372036854775808
      huge      | 123456789012345678901234567890      | 123456789012345678901234567890
      ratio     | `0.25`                              | 0.25
      min_price | 0.1000000000000000055               | 0.1000000000000000055
      min_price | `0.10`                              | 0.10
      status    | `Shipped`                           | SHIPPED
      statuses  | `open, shipped`                     | [OPEN, SHIPPED]
      tags      | `[\\`oak\\`,\\`ash\\`]`             | [oak, ash]
      tags      | `oak`                               | [oak]
      day       | `2031/2/3`                          | 2031-02-03
      month     | `2031-2`                            | 2031-02
      local     | `2031-02-03 4:05`                   | 2031-02-03T04:05
      at        | `2031-02-03 04:05:06.7 +0200`       | 2031-02-03T02:05:06.700Z
      at        | `2031-02-03t04:05z`                 | 2031-02-03T04:05:00Z
      zone      | `asia/shanghai`                     | Asia/Shanghai
      """)
  void readsAFilterAsPeopleTypeIt(String name, String sent, String expected) {
    client.page("`" + name + "`:" + sent);
    assertThat(received.get(name)).hasToString(expected);
  }

  @Test
  void keepsACommaInOneStringOfAList() {
    client.page("`tags`:`Oak, Ash & Co`");
    assertThat(received).containsEntry("tags", List.of("Oak, Ash & Co"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      status    | `shiped`                 | one of OPEN, SHIPPED. Did you mean SHIPPED?
      day       | `2031-02-30`             | YYYY-MM-DD
      day       | `05/04/2031`             | YYYY-MM-DD
      day       | `2031-02-03T10:00:00Z`   | YYYY-MM-DD
      local     | `2031-02-03T04:05:00Z`   | without an offset
      at        | `2031-02-03T04:05:00`    | with an offset
      at        | `2031-02-03`             | with an offset
      flag      | 1                        | true or false
      small     | 128                      | from -128 to 127
      count     | 10                       | is at least 1 and is below 10
      id        | 9223372036854775808      | a whole number
      ratio     | 1e999                    | within the range
      min_price | `1,250`                  | without commas
      min_price | 1e1001                   | at most 1000 digits
      text      | {`a`:1}                  | a single value
      tags      | [`a`,null]               | without null
      tags      | `[oak, ash]`             | a JSON array
      tags      | [1,2,3,4]                | has 0 to 3 items
      statuses  | [`open`,`lost`]          | for the item "lost"
      code      | `abc`                    | matches [A-Z]{3}
      uuid      | `1-2-3-4-5`              | a UUID
      """)
  void refusesWhatIsAmbiguousOrLossy(String name, String sent, String advice) {
    assertThat(client.error("`" + name + "`:" + sent)).contains(name + ": got", advice);
    assertThat(received).isEmpty();
  }

  @Test
  void suggestsTheNameOfAMisspelledArgumentAndRunsNoQuery() {
    assertThat(client.error("`minPrice`:5"))
        .contains("\"minPrice\": no such argument. Did you mean min_price?");
    assertThat(received).isEmpty();
  }

  @Test
  void dropsAClientsOwnArgumentOnlyIfTheOperatorSaysSo() {
    assertThat(client.error("`toolCallId`:`c1`")).contains("toolCallId");
    assertThat(
            ids(new Client(tool.server().ignoreArguments("toolCallId")).page("`toolCallId`:`c1`")))
        .hasSize(20);
  }

  @Test
  void namesEveryFaultInOneError() {
    assertThat(
            client
                .error("`limit`:0,`status`:`lost`,`colour`:`red`")
                .lines()
                .filter(line -> line.startsWith("- ")))
        .hasSize(3);
  }

  @Test
  void refusesValuesPastTheLimitsWithoutRepeatingThem() {
    assertThat(client.error("`text`:`" + "x".repeat(65_537) + "`"))
        .contains("at most 65536 characters")
        .hasSizeLessThan(300);
    assertThat(client.error("`statuses`:[" + "`open`,".repeat(10_000) + "`open`]"))
        .contains("at most 10000 items");
    assertThat(client.error("`huge`:" + "9".repeat(1_000_000))).contains("at most 1000 digits");
    client.page("`text`:`" + "x".repeat(65_536) + "`,`huge`:" + "9".repeat(1000));
  }

  @Test
  void asksForAStringWhereAHostHasRoundedANumber() {
    ToolSet tools = tool.toolSet();
    assertThat(tools.call(TestTool.NAME, Map.of("min_price", 0.1)).text())
        .contains("Send it as a string");
    assertThat(tools.call(TestTool.NAME, Map.of("id", 9.007199254740994e15)).text())
        .contains("Send it as a string");
    assertThat(tools.call(TestTool.NAME, Map.of("limit", 7.0, "ratio", 0.5)).rowCount())
        .isEqualTo(7);
  }

  @Test
  void appliesDefaultsAndNamesAMissingFilter() {
    Filter<Status> status =
        Filter.withDefault("status", FilterType.enumOf(Status.values()), "OPEN");
    Filter<LocalDate> day = Filter.required("day", FilterType.of(LocalDate.class));
    Client strict =
        TestTool.binding(
                arguments -> {
                  received.put("status", arguments.get(status));
                  return Shape.LIST.query(numbered(1), 1);
                })
            .define(definition -> definition.filters(status, day))
            .client();
    assertThat(strict.error("")).contains("day: missing; expected a real date");
    strict.page("`day`:`2031-01-01`");
    assertThat(received).containsEntry("status", Status.OPEN);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      null                  | id ASC
      [`-price`]            | unit_price DESC, id ASC
      `price desc, -ID`     | unit_price DESC, id DESC
      [`price`,`+price`]    | unit_price ASC, id ASC
      """)
  void endsEverySortWithTheKey(String sort, String sql) {
    sortable().page("`sort`:" + sort);
    assertThat(received).containsEntry("sql", sql);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"[`name`]", "[`price; DROP TABLE items`]", "[`price`,`-price`]", "[`--price`]"})
  void letsOnlyListedFieldsReachAQuery(String sort) {
    assertThat(sortable().error("`sort`:" + sort)).contains("sort: got");
    assertThat(received).isEmpty();
  }

  @Test
  void aPatternThatWouldBacktrackForYearsIsARefusal() {
    Filter<String> code =
        Filter.optional("code", FilterType.of(String.class).matching("(.*a){20}", 0));
    Client client =
        TestTool.over(numbered(1)).define(definition -> definition.filters(code)).client();

    assertThat(client.error("`code`:`" + "a".repeat(200) + "b`"))
        .contains("code: got", "takes too long");
    assertThat(Client.ids(client.page("`code`:`" + "a".repeat(20) + "`"))).containsExactly(1L);
  }

  @Property(seed = "12", tries = 500)
  void aTextIsQuotedAsJacksonWritesIt(@ForAll("anyText") String text) {
    assertThat(Quoting.show(text)).isEqualTo(ArgumentReader.show(text));
  }

  @Provide
  Arbitrary<String> anyText() {
    return Arbitraries.strings()
        .withCharRange('\0', '\u00a0')
        .withChars('\ud83d', '\ude00', '\u2028')
        .ofMaxLength(100);
  }

  private Client sortable() {
    return TestTool.binding(
            arguments -> {
              received.put("sql", arguments.sort().toSql(Map.of("price", "unit_price")));
              return Shape.LIST.query(numbered(1), 1);
            })
        .define(
            definition ->
                definition.sortable("price", "price").sortable("id", "id").key("id", "id"))
        .client();
  }

  @Property(seed = "11", tries = 2000)
  void answersAnyJsonValueWithRowsOrANamedFault(
      @ForAll("names") String name, @ForAll("json") Object value) {
    String tool =
        name.equals("where") || name.equals("group_by") ? Client.AGGREGATE : TestTool.NAME;
    ToolResult result =
        this.tool
            .toolSet()
            .call(tool, Json.readObject(Json.toText(Collections.singletonMap(name, value))));
    assertThat(result.text())
        .startsWith(
            result.isError()
                ? "Invalid arguments for " + tool + ":\n- " + name + ": got "
                : result.text().startsWith("{") ? "{" : "# List items");
  }

  @Provide
  Arbitrary<String> names() {
    return Arbitraries.of(
        Stream.concat(
                TYPES.keySet().stream().sorted(),
                Stream.of("limit", "offset", "fields", "response_format", "where", "group_by"))
            .toList());
  }

  @Provide
  Arbitrary<Object> json() {
    Arbitrary<Object> single =
        Arbitraries.<Object>oneOf(
                Arbitraries.strings().ofMaxLength(12),
                Arbitraries.strings().withChars("0123456789-+.eE:/TZ []\",=<id").ofMaxLength(24),
                Arbitraries.bigDecimals(),
                Arbitraries.bigIntegers(),
                Arbitraries.doubles(),
                Arbitraries.of(true, false))
            .injectNull(0.05);
    return Arbitraries.oneOf(
        single,
        single.list().ofMaxSize(3),
        single.list().ofMaxSize(2).list().ofMaxSize(2),
        single.map(value -> Collections.singletonMap("a", value)));
  }
}
