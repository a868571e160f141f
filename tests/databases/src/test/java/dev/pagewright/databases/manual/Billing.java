package dev.pagewright.databases.manual;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.ToolServer;
import dev.pagewright.sql.SqlQuery;
import java.math.BigDecimal;
import javax.sql.DataSource;

/** The README's example. */
@ToolServer(name = "billing")
class Billing {
  record Invoice(long id, String customer, BigDecimal amount) {}

  private final DataSource dataSource = Ledger.open(); // Any DataSource.

  /** Lists invoices. */
  @PaginatedTool(name = "list_invoices")
  SqlQuery<Invoice> invoices() {
    return SqlQuery.of(dataSource, "select * from invoice");
  }
}
