package dev.pagewright.sample;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolResult;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.JsonNode;

/** The sample's tools in process, and SQL on the same data. It is seeded once for all tests. */
final class WholeSample {
  private static final Database DATABASE =
      new Database(new DatabaseSettings("jdbc:h2:mem:whole;TIME ZONE=UTC", SampleApp.INVOICES));
  private static final PagewrightServer SERVER = server("each");
  private static final PagewrightServer COMPACT = server("compact");

  private WholeSample() {}

  private static PagewrightServer server(String style) {
    return PagewrightServer.builder("billing")
        .tools(InvoiceRepositoryTools.of(new InvoiceRepository(DATABASE)))
        .tools(ItemizedInvoiceRepositoryTools.of(new ItemizedInvoiceRepository(DATABASE)))
        .tools(CustomerRepositoryTools.of(new CustomerRepository(DATABASE)))
        .tools(PaymentRepositoryTools.of(new PaymentRepository(DATABASE)))
        .exportDir(Path.of("target", "test-exports"))
        .toolStyle(style)
        .build();
  }

  static String describe(String from) {
    return COMPACT.call("describe_data", Map.of("from", from)).text();
  }

  /** As {@link #ask}, in the compact style. */
  static JsonNode askCompactly(String tool, String arguments) {
    String from = tool.replace("_aggregate", "");
    String described = describe(from);
    List<String> filters = new ArrayList<>();
    Map<String, Object> all =
        new HashMap<>(Map.of("from", from, "filters", filters, "response_format", "json"));
    parse(arguments)
        .forEach(
            (name, value) -> {
              if (described.contains("\n- " + name + " (")) {
                filters.add(name + "=" + value);
              } else {
                all.put(name, value);
              }
            });
    ToolResult result = COMPACT.call(from.equals(tool) ? "list_rows" : "aggregate_rows", all);
    assertThat(result.isError()).as(result.text()).isFalse();
    return Json.parse(result.text());
  }

  static ToolResult call(String tool, String arguments) {
    return call(tool, parse(arguments));
  }

  static ToolResult call(String tool, Map<String, ?> arguments) {
    return SERVER.call(tool, arguments);
  }

  static Map<String, Object> parse(String arguments) {
    return Json.MAPPER.readValue(arguments, new TypeReference<>() {});
  }

  /** Returns the answer of a page or aggregate tool, which must be no error. */
  static JsonNode ask(String tool, String arguments) {
    Map<String, Object> all = parse(arguments);
    all.put("response_format", "json");
    ToolResult result = call(tool, all);
    assertThat(result.isError()).as(result.text()).isFalse();
    return Json.parse(result.text());
  }

  /** Returns some members of each item, in the form of {@link #sql}. */
  static List<List<String>> rowsOf(JsonNode answer, List<String> columns) {
    return Json.items(answer).stream()
        .map(
            item ->
                columns.stream()
                    .map(item::path)
                    .map(
                        cell ->
                            textOf(cell.isNumber() ? cell.decimalValue() : cell.asString("null")))
                    .toList())
        .toList();
  }

  static List<List<String>> sql(String query) {
    return DATABASE
        .jdbi()
        .withHandle(handle -> handle.select(query).map((row, unused) -> cellsOf(row)).list());
  }

  private static List<String> cellsOf(ResultSet row) throws SQLException {
    List<String> cells = new ArrayList<>();
    for (int i = 1; i <= row.getMetaData().getColumnCount(); i++) {
      cells.add(
          textOf(row.getObject(i) instanceof Number ? row.getBigDecimal(i) : row.getString(i)));
    }
    return cells;
  }

  /** Only a quotient has more than 16 digits here, and the tools round it to those. */
  static String textOf(Object cell) {
    return cell instanceof BigDecimal number
        ? number.round(new MathContext(16)).stripTrailingZeros().toPlainString()
        : String.valueOf(cell);
  }
}
