package dev.pagewright.sample;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.SortOrder;
import dev.pagewright.runtime.ToolContext;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.stream.Stream;
import org.jdbi.v3.core.statement.StatementContext;

/** Invoices, paged by offset, with a total, a choice of order, and one pass for whole results. */
public final class InvoiceRepository {
  private final Database database;

  InvoiceRepository(Database database) {
    this.database = database;
  }

  /** Lists invoices, oldest first unless sorted. Amounts are in euros and include tax. */
  @PaginatedTool(
      name = "list_invoices",
      countWith = "count",
      streamWith = "stream",
      sortable = {"id", "customer", "issued_on", "due_on", "amount"},
      markdownFields = {"id", "number", "customer", "status", "issued_on", "due_on", "amount"})
  public List<Invoice> find(
      InvoiceFilter filter, SortOrder sort, long offset, int limit, ToolContext context) {
    Select page = select("*", filter).orderBy(sort.toSql()).limit(limit).offset(offset);
    return database.list(page, InvoiceRepository::invoice, context);
  }

  /** Counts the matching invoices, which gives a page its {@code total}. */
  public long count(InvoiceFilter filter, ToolContext context) {
    return database
        .list(select("COUNT(*)", filter), (row, unused) -> row.getLong(1), context)
        .get(0);
  }

  /** Reads all matching invoices in one query, for aggregates and exports. */
  public Stream<Invoice> stream(InvoiceFilter filter, SortOrder sort, ToolContext context) {
    Select all = select("*", filter).orderBy(sort.toSql());
    return database.stream(all, InvoiceRepository::invoice, context);
  }

  private static Select select(String columns, InvoiceFilter filter) {
    return new Select(columns, "invoice")
        .where("status = ?", filter.status())
        .where("POSITION(LOWER(?) IN LOWER(customer)) > 0", filter.customer())
        .where("issued_on >= ?", filter.issuedFrom())
        .where("issued_on <= ?", filter.issuedTo())
        .where("amount >= ?", filter.minAmount());
  }

  private static Invoice invoice(ResultSet row, StatementContext unused) throws SQLException {
    OffsetDateTime paidAt = row.getObject("paid_at", OffsetDateTime.class);
    return new Invoice(
        row.getLong("id"),
        row.getString("number"),
        row.getLong("customer_id"),
        row.getString("customer"),
        row.getString("country"),
        Invoice.Status.valueOf(row.getString("status")),
        row.getObject("issued_on", LocalDate.class),
        row.getObject("due_on", LocalDate.class),
        paidAt == null ? null : paidAt.toInstant(),
        row.getBigDecimal("amount"),
        row.getBigDecimal("tax"),
        row.getString("purchase_order"),
        row.getString("billing_email"),
        row.getString("description"),
        row.getString("notes"));
  }
}
