package dev.pagewright.sample;

import dev.pagewright.annotations.Define;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.Relation;
import dev.pagewright.sql.SqlQuery;

/** Invoices as one query, around which the database pages, sorts, counts and groups. */
public final class InvoiceRepository {
  private final Database database;

  InvoiceRepository(Database database) {
    this.database = database;
  }

  /** Lists invoices, oldest first unless sorted. Amounts are in euros and include tax. */
  @PaginatedTool(
      name = "list_invoices",
      sortable = {"id", "customer", "issued_on", "due_on", "amount"},
      markdownFields = {"id", "number", "customer", "status", "issued_on", "due_on", "amount"})
  @Relation(name = "buyer", tool = "list_customers", from = "customer_id")
  @Relation(name = "payments", tool = "list_payments", to = "invoice_id")
  @Define(
      name = "revenue",
      as = "sum(amount - tax) filter (where status not in (DRAFT, VOID))",
      description = "Net of tax, without drafts and voids.")
  public SqlQuery<Invoice> find(InvoiceFilter filter) {
    return SqlQuery.<Invoice>of(database.dataSource(), "SELECT * FROM invoice")
        .whereIfPresent("status = ?", filter.status())
        .whereIfPresent("POSITION(LOWER(?) IN LOWER(customer)) > 0", filter.customer())
        .whereIfPresent("issued_on >= ?", filter.issuedFrom())
        .whereIfPresent("issued_on <= ?", filter.issuedTo())
        .whereIfPresent("amount >= ?", filter.minAmount());
  }
}
