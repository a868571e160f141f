package dev.pagewright.engine.answers;

import static dev.pagewright.testkit.TestTool.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.Filter;
import dev.pagewright.runtime.spi.FilterType;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.LogCapture;
import dev.pagewright.testkit.TestTool;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompactStyleTest {
  private static final Filter<String> NAME = Filter.optional("name", FilterType.of(String.class));
  private static final Filter<List<Long>> IDS =
      Filter.optional("ids", FilterType.listOf(FilterType.of(Long.class)));

  private static final TestTool ECHO =
      TestTool.binding(
              arguments ->
                  Query.whole(
                      () ->
                          Batch.of(
                              List.of(
                                  row(
                                      "got",
                                      arguments.getOrNull(NAME)
                                          + " "
                                          + arguments.getOrNull(IDS))))))
          .fields(Field.of("got", FieldType.TEXT))
          .define(tool -> tool.filters(NAME, IDS));

  private final Client echo = new Client(ECHO.server().toolStyle("compact"));

  private static PagewrightServer.Builder serverOf(int methods) {
    PagewrightServer.Builder server = PagewrightServer.builder("test");
    for (int i = 1; i <= methods; i++) {
      server.tools(TestTool.over(TestTool.numbered(i)).named("list_part_" + i).toolSet());
    }
    return server;
  }

  @Test
  void theListIsTheSameForOneMethodAndForTwoHundred() {
    try (PagewrightServer one = serverOf(1).toolStyle("compact").build();
        PagewrightServer many = serverOf(200).toolStyle("Compact").build()) {
      assertThat(many.toolNames())
          .containsExactly("describe_data", "list_rows", "aggregate_rows", "export_rows");
      assertThat(many.host().tools())
          .isEqualTo(one.host().tools())
          .allMatch(tool -> tool.isReadOnly() && tool.isIdempotent() && !tool.isOpenWorld());
    }
  }

  @Test
  void describeDataListsEveryNameAndSaysHowToContinue() {
    Client client = new Client(serverOf(200).toolStyle("compact"));
    List<String> names = new ArrayList<>();
    for (String offset = "0"; offset != null; ) {
      String text = client.text("describe_data", "`offset`:" + offset);
      Pattern.compile("(?m)^- (\\w+):")
          .matcher(text)
          .results()
          .forEach(line -> names.add(line.group(1)));
      Matcher next = Pattern.compile("continue with offset (\\d+)").matcher(text);
      offset = next.find() ? next.group(1) : null;
    }
    assertThat(names).hasSize(200).doesNotHaveDuplicates();
    assertThat(client.text("describe_data", "`search`:`PART_17 items`"))
        .contains("Names 1-11 of 11.");
    assertThat(client.text("describe_data", "`search`:`nothing`")).contains("No data has");
    assertThat(client.text("describe_data", "`offset`:200")).contains("only 200");
  }

  @Test
  void answersPointToTheToolsThatAreListed() {
    Client client =
        new Client(
            serverOf(30).toolStyle("compact").excludeTools("*_export", "list_part_2_aggregate"));
    assertThat(client.text("list_rows", "`from`:` LIST_part_30`"))
        .contains("For totals call aggregate_rows.");
    assertThat(
            client
                .inJson("aggregate_rows", "`from`:`list_part_30`,`sum`:`id`")
                .at("/items/0/sum_id")
                .asInt())
        .isEqualTo(465);
    assertThat(client.error("aggregate_rows", "`from`:`list_part_2`"))
        .contains("read only with list_rows.");
    assertThat(client.error("export_rows", "`from`:`list_part_2`")).startsWith("Unknown tool");
    assertThat(client.error("list_part_2", "")).contains("Call describe_data");
    assertThat(client.error("list_rows", "")).contains("from: missing");
    assertThat(client.error("list_rows", "`from`:`part_27`"))
        .contains("The nearest names are list_part_27, ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          [`name=Salt and Pepper, Ltd`]   | Salt and Pepper, Ltd null
          ` name = a=b `                  | a=b null
          [`name=='a'`]                   | a null
          [`name=\\`'a' ids=1\\``]        | 'a' ids=1 null
          [`name='a' or 'b'`]             | 'a' or 'b' null
          [`ids=1`, `ids=2`]              | null [1, 2]
          [`ids=[1, 2]`]                  | null [1, 2]
          {`name`: `'a'`, `ids`: [1]}     | 'a' [1]
          []                              | null null
          """)
  void filtersReachTheMethod(String filters, String got) {
    assertThat(
            echo.inJson("list_rows", "`from`:`list_items`,`filters`:" + filters)
                .at("/items/0/got")
                .asString())
        .isEqualTo(got);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          `filters`:[`nmae=a`]            | Did you mean name?
          `filters`:[`name!=a`]           | goes in where
          `filters`:[`name like a`]       | of the form name=value
          `filters`:`name=a, ids=1`       | an item of its own
          `filters`:`name=a and ids = 1`  | an item of its own
          `filters`:[`name=a`, `name=b`]  | expected a single value
          `filters`:[`ids=x`]             | filters: ids: got
          `name`:`a`                      | Put name=value in filters
          `cursor`:`a`                    | no such argument
          """)
  void otherwiseTheErrorNamesTheCause(String arguments, String cause) {
    assertThat(echo.error("list_rows", "`from`:`list_items`," + arguments))
        .startsWith("Invalid arguments for list_rows:")
        .contains(cause);
  }

  @Test
  void interceptorsSeeTheMethodsOwnTool() {
    List<String> seen = new ArrayList<>();
    new Client(
            ECHO.server()
                .toolStyle("compact")
                .around(
                    (context, call) -> {
                      seen.add(context.toolName());
                      return call.proceed();
                    }))
        .text("aggregate_rows", "`from`:`list_items`");
    assertThat(seen).containsExactly("list_items_aggregate");
  }

  @Test
  void pastFortyToolsTheLogNamesTheOption() {
    try (LogCapture log = new LogCapture()) {
      serve(serverOf(13));
      serve(serverOf(14).toolStyle("compact"));
      serverOf(14).build().close();
      assertThat(log.lines()).isEmpty();
      serve(serverOf(14));
      assertThat(log.lines())
          .singleElement()
          .asString()
          .contains("42 tools", "--tool-style=compact");
    }
  }

  private static void serve(PagewrightServer.Builder builder) {
    try (PagewrightServer server = builder.build()) {
      assertThat(server.host().tools()).isNotEmpty();
    }
  }
}
