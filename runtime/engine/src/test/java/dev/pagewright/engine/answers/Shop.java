package dev.pagewright.engine.answers;

import static dev.pagewright.testkit.TestTool.row;

import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.Link;
import dev.pagewright.testkit.TestTool;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;

/** Four related tools, with a null key, a dangling one and empty lists. */
final class Shop {
  static final List<Map<String, Object>> INVOICES =
      List.of(
          row("id", 1L, "customer_id", 1L, "amount", new BigDecimal("10"), "status", "PAID"),
          row("id", 2L, "customer_id", 1L, "amount", new BigDecimal("20"), "status", "OPEN"),
          row("id", 3L, "customer_id", 2L, "amount", new BigDecimal("30"), "status", "OPEN"),
          row("id", 4L, "customer_id", 9L, "amount", new BigDecimal("40"), "status", "VOID"),
          row("id", 5L, "amount", new BigDecimal("50"), "status", "PAID"));

  static final List<Map<String, Object>> CUSTOMERS =
      List.of(
          row(
              "id",
              1L,
              "name",
              "Alder",
              "country_code",
              "DE",
              "credit",
              100L,
              "tags",
              List.of("a", "b")),
          row("id", 2L, "name", "Birch", "country_code", "DE", "credit", 200L, "parent_id", 1L),
          row("id", 3L, "name", "Cedar", "country_code", "FR", "credit", 400L, "parent_id", 1L));

  private Shop() {}

  static TestTool invoices() {
    return TestTool.over(INVOICES)
        .named("invoices")
        .fields(
            Field.of("id", FieldType.INTEGER),
            Field.of("customer_id", FieldType.INTEGER),
            Field.of("amount", FieldType.DECIMAL),
            Field.enumOf("status", "OPEN", "PAID", "VOID"))
        .define(
            tool ->
                tool.key("id", "id")
                    .relation(toOne("customer", "customers", "customer_id"))
                    .term("revenue", "sum(amount) filter (where status != VOID)")
                    .term("unpaid", "status = OPEN"));
  }

  static TestTool customers() {
    return customers(CUSTOMERS);
  }

  static TestTool customers(List<Map<String, Object>> rows) {
    return asCustomers(TestTool.over(rows));
  }

  static TestTool asCustomers(TestTool tool) {
    return tool.named("customers")
        .fields(
            Field.of("id", FieldType.INTEGER),
            Field.of("name", FieldType.TEXT),
            Field.of("country_code", FieldType.TEXT),
            Field.of("credit", FieldType.INTEGER),
            Field.of("parent_id", FieldType.INTEGER),
            Field.of("tags", FieldType.TEXT).inList())
        .define(
            definition ->
                definition
                    .key("id", "id")
                    .relation(toMany("invoices", "invoices", "customer_id"))
                    .relation(toMany("payments", "payments", "customer_id"))
                    .relation(toOne("parent", "customers", "parent_id"))
                    .relation(toOne("country", "countries", "country_code")));
  }

  static TestTool payments() {
    return TestTool.over(
            List.of(
                row("id", 1L, "customer_id", 1L, "cents", 1L),
                row("id", 2L, "customer_id", 1L, "cents", 2L),
                row("id", 3L, "customer_id", 1L, "cents", 4L)))
        .named("payments")
        .fields(
            Field.of("id", FieldType.INTEGER),
            Field.of("customer_id", FieldType.INTEGER),
            Field.of("cents", FieldType.INTEGER))
        .define(tool -> tool.key("id", "id"));
  }

  static TestTool countries() {
    return TestTool.over(
            List.of(
                row("code", "DE", "name", "Germany", "people", 80L),
                row("code", "FR", "name", "France", "people", 70L)))
        .named("countries")
        .fields(
            Field.of("code", FieldType.TEXT),
            Field.of("name", FieldType.TEXT),
            Field.of("people", FieldType.INTEGER))
        .define(tool -> tool.key("code", "code"));
  }

  static Link toOne(String name, String tool, String from) {
    return new Link(name, tool, List.of(from), List.of(), false);
  }

  static Link toMany(String name, String tool, String to) {
    return new Link(name, tool, List.of(), List.of(to), false);
  }

  static PagewrightServer.Builder server() {
    return server(invoices(), customers());
  }

  static PagewrightServer.Builder server(TestTool invoices, TestTool customers) {
    return PagewrightServer.builder("shop")
        .tools(invoices.toolSet())
        .tools(customers.toolSet())
        .tools(payments().toolSet())
        .tools(countries().toolSet());
  }
}
