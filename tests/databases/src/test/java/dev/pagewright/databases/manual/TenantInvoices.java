package dev.pagewright.databases.manual;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.ToolContext;
import dev.pagewright.sql.SqlQuery;
import java.math.BigDecimal;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** The example of docs/databases.md. */
final class TenantInvoices {
  enum Status {
    OPEN,
    PAID
  }

  record Invoice(long id, Status status, BigDecimal amount) {}

  private final DataSource dataSource = Ledger.open();

  /** Lists the invoices of the caller's tenant. */
  @PaginatedTool(name = "list_invoices")
  SqlQuery<Invoice> find(@Nullable Status status, ToolContext context) {
    String tenant = tenantOf(context);
    return SqlQuery.<Invoice>of(dataSource, "select * from invoice where tenant = ?", tenant)
        .whereIfPresent("status = ?", status);
  }

  private static String tenantOf(ToolContext context) {
    return context.caller().map(Caller::subject).orElse("local");
  }
}
