package dev.pagewright.databases.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.ToolSet;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Calls the manual's examples of a {@code SqlQuery}. */
class ManualTest {
  @Test
  void theReadmesQueryIsGroupedInTheDatabase() {
    ToolSet tools = BillingTools.of(new Billing());

    assertThat(aggregate(tools, Map.of("group_by", "customer", "sum", "amount")))
        .contains("all 4 matching rows, computed in the database", "| Acme | 2 | 129.99 |");
    tools.check("list_invoices", Map.of()).assertPassed();
  }

  @Test
  void aTenantsQueryGivesOnlyItsRows() {
    ToolSet tools = TenantInvoicesTools.of(new TenantInvoices());

    assertThat(aggregate(tools, Map.of("sum", "amount"))).contains("| 3 | 210.49 |");
    assertThat(aggregate(tools, Map.of("status", "open", "sum", "amount")))
        .contains("computed in the database", "| 2 | 129.99 |");
  }

  @Test
  void aTimeIsShownAndComparedInItsStoredZone() {
    ToolSet tools = VisitsTools.of(new Visits());
    assertThat(tools.call("list_visits", Map.of("since", "2031-07-01T10:00:00Z")).text())
        .contains("total 1", "2031-07-01T10:00:00Z");
  }

  private static String aggregate(ToolSet tools, Map<String, ?> arguments) {
    return tools.call("list_invoices_aggregate", arguments).text();
  }
}
