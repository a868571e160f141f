package com.example.billing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.ToolResult;
import dev.pagewright.runtime.ToolSet;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DatabaseToolsTest {
  private final ToolSet tools = InvoicesTools.of(new Invoices(Database.open()));

  @Test
  void listsOneCustomersInvoices() {
    ToolResult page = tools.call("list_invoices", Map.of("customer", "Acme", "limit", 5));

    assertThat(page.isError()).isFalse();
    assertThat(page.rowCount()).isEqualTo(5);
    assertThat(page.text()).contains("total 30").doesNotContain("Globex");
  }

  @Test
  void pagesWithoutGapsOrDuplicates() {
    tools.check("list_invoices", Map.of()).assertPassed();
  }

  @Test
  void aScanGivesBackItsConnection() throws SQLException {
    ToolResult totals = tools.call("list_invoices_aggregate", Map.of("sum", "amount"));

    assertThat(totals.text()).contains("1215.00");
    try (Connection connection = Database.open().getConnection()) {
      ResultSet sessions =
          connection
              .createStatement()
              .executeQuery("SELECT COUNT(*) FROM information_schema.sessions");
      sessions.next();
      assertThat(sessions.getInt(1)).isOne();
    }
  }

  @Test
  void aKeysetReachesEveryPayment() {
    ToolSet payments = PaymentsTools.of(new Payments(Database.open()));

    payments.check("list_payments", Map.of()).assertPassed();
    assertThat(payments.call("list_payments_aggregate", Map.of("sum", "amount")).text())
        .contains("399.60");
  }
}
