package dev.pagewright.sample;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.ToolResult;
import dev.pagewright.runtime.ToolSet;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Calls the generated tools in process, as an application's own tests would. */
class RepositoriesTest {
  private static final int INVOICES = 1_500;
  private static final Database DATABASE =
      new Database(new DatabaseSettings("jdbc:h2:mem:repositories", INVOICES));
  private static final ToolSet INVOICE_TOOLS =
      InvoiceRepositoryTools.of(new InvoiceRepository(DATABASE));
  private static final ToolSet CUSTOMER_TOOLS =
      CustomerRepositoryTools.of(new CustomerRepository(DATABASE));
  private static final ToolSet PAYMENT_TOOLS =
      PaymentRepositoryTools.of(new PaymentRepository(DATABASE));

  @AfterAll
  static void close() {
    DATABASE.close();
  }

  @Test
  void eachFilterKeepsTheInvoicesThatMatchIt() {
    JsonNode middle = invoices(Map.of()).get(INVOICES / 2);
    String day = text(middle, "issued_on");
    BigDecimal amount = amount(middle);

    assertKeeps(Map.of("status", "void"), row -> text(row, "status").equals("VOID"));
    assertKeeps(
        Map.of("customer", "PRINT & pack"), row -> text(row, "customer").contains("Print & Pack"));
    assertKeeps(Map.of("issued_from", day), row -> text(row, "issued_on").compareTo(day) >= 0);
    assertKeeps(Map.of("issued_to", day), row -> text(row, "issued_on").compareTo(day) <= 0);
    assertKeeps(Map.of("min_amount", amount), row -> amount(row).compareTo(amount) >= 0);
    assertKeeps(
        Map.of("issued_from", day, "issued_to", day), row -> text(row, "issued_on").equals(day));
  }

  @ParameterizedTest
  @ValueSource(strings = {"' OR '1'='1", "%", "_", "?", ":name", "<table>"})
  void aCustomerNameIsNeverReadAsSql(String name) {
    assertThat(invoices(Map.of("customer", name))).isEmpty();
  }

  @Test
  void sortingBreaksTiesById() {
    Comparator<JsonNode> byDueDate = Comparator.comparing(row -> text(row, "due_on"));

    assertThat(invoices(Map.of("sort", List.of("-due_on"))))
        .hasSize(INVOICES)
        .isSortedAccordingTo(
            byDueDate.reversed().thenComparingLong(row -> row.get("id").longValue()));
  }

  @Test
  void customersAreBullets() {
    assertThat(call(CUSTOMER_TOOLS, "list_customers", Map.of("name", "ALDER ana", "country", "de")))
        .contains("**Alder Analytics AG** (1), Hamburg, DE: billing@alder-analytics.example");
  }

  @Test
  void paymentsAddUpToThePaidInvoices() {
    Map<Long, BigDecimal> owed = new HashMap<>();
    invoices(Map.of("status", "paid"))
        .forEach(row -> owed.put(row.get("id").longValue(), amount(row)));
    Map<Long, BigDecimal> received = new HashMap<>();
    payments(Map.of())
        .forEach(
            row -> received.merge(row.get("invoice_id").longValue(), amount(row), BigDecimal::add));

    assertThat(received).isNotEmpty().isEqualTo(owed);
  }

  @Test
  void paymentsAreFilteredByInvoiceAndMethod() {
    List<JsonNode> all = payments(Map.of());
    long invoiceId = all.get(100).get("invoice_id").longValue();

    assertThat(payments(Map.of("invoice_id", invoiceId)))
        .isEqualTo(
            all.stream().filter(row -> row.get("invoice_id").longValue() == invoiceId).toList());
    assertThat(payments(Map.of("method", "card")))
        .isNotEmpty()
        .isEqualTo(all.stream().filter(row -> text(row, "method").equals("CARD")).toList());
  }

  @Test
  @Tag("slow")
  void pagingHasNoGapsOrDuplicates() {
    INVOICE_TOOLS.check("list_invoices", Map.of("status", "overdue")).assertPassed();
    ItemizedInvoiceRepositoryTools.of(new ItemizedInvoiceRepository(DATABASE))
        .check("list_itemized_invoices", Map.of())
        .assertPassed();
    CUSTOMER_TOOLS.check("list_customers", Map.of()).assertPassed();
    PAYMENT_TOOLS.check("list_payments", Map.of("method", "card")).assertPassed();
  }

  /** The page, its total and the export are three queries, which must agree. */
  private static void assertKeeps(Map<String, ?> filters, Predicate<JsonNode> matches) {
    List<JsonNode> expected = invoices(Map.of()).stream().filter(matches).toList();
    JsonNode page =
        Json.parse(call(INVOICE_TOOLS, "list_invoices", plus(filters, "response_format", "json")));

    assertThat(expected).isNotEmpty().hasSizeLessThan(INVOICES);
    assertThat(invoices(filters)).isEqualTo(expected);
    assertThat(page.required("total").intValue()).isEqualTo(expected.size());
    assertThat(Json.items(page)).isEqualTo(expected.stream().limit(20).toList());
  }

  private static List<JsonNode> invoices(Map<String, ?> arguments) {
    return Json.items(
        Json.parse(
            call(INVOICE_TOOLS, "list_invoices_export", plus(arguments, "output", "inline"))));
  }

  private static List<JsonNode> payments(Map<String, ?> arguments) {
    return Json.items(
        Json.parse(
            call(PAYMENT_TOOLS, "list_payments_export", plus(arguments, "output", "inline"))));
  }

  private static String call(ToolSet tools, String tool, Map<String, ?> arguments) {
    ToolResult result = tools.call(tool, arguments);
    assertThat(result.isError()).as("isError of: %.500s", result.text()).isFalse();
    return result.text();
  }

  private static Map<String, Object> plus(Map<String, ?> arguments, String name, String value) {
    Map<String, Object> all = new HashMap<>(arguments);
    all.put(name, value);
    return all;
  }

  private static String text(JsonNode row, String field) {
    return row.required(field).stringValue();
  }

  private static BigDecimal amount(JsonNode row) {
    return row.required("amount").decimalValue();
  }
}
