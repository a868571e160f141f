package dev.pagewright.sample;

import dev.pagewright.annotations.PageAfter;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.Relation;
import dev.pagewright.runtime.ToolContext;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.List;
import org.jdbi.v3.core.statement.StatementContext;
import org.jspecify.annotations.Nullable;

/** Payments, paged by keyset, so that new ones never shift a walk in progress. */
public final class PaymentRepository {
  private final Database database;

  PaymentRepository(Database database) {
    this.database = database;
  }

  /**
   * Lists payments received, in order of id. Amounts are in euros.
   *
   * @param invoiceId only payments for the invoice with this id
   * @param method only payments made this way
   */
  @PaginatedTool(name = "list_payments")
  @Relation(name = "invoice", tool = "list_invoices", from = "invoice_id")
  public List<Payment> find(
      @Nullable Long invoiceId,
      Payment.@Nullable Method method,
      @PageAfter("id") @Nullable Long afterId,
      int limit,
      ToolContext context) {
    Select page =
        new Select("*", "payment")
            .where("invoice_id = ?", invoiceId)
            .where("method = ?", method)
            .where("id > ?", afterId)
            .orderBy("id")
            .limit(limit);
    return database.list(page, PaymentRepository::payment, context);
  }

  private static Payment payment(ResultSet row, StatementContext unused) throws SQLException {
    return new Payment(
        row.getLong("id"),
        row.getLong("invoice_id"),
        row.getBigDecimal("amount"),
        Payment.Method.valueOf(row.getString("method")),
        row.getObject("received_at", OffsetDateTime.class).toInstant(),
        row.getString("reference"));
  }
}
