package dev.pagewright.benchmark.rows;

import java.math.BigDecimal;
import java.time.LocalDate;

/** A row of seven fields, one of which is a text of 400 characters. */
public record Letter(
    long id,
    String customer,
    String country,
    Invoice.Status status,
    BigDecimal amount,
    LocalDate sent,
    String body) {
  private static final int BODY_CHARS = 400;

  /** Returns the reminder for an invoice. */
  public static Letter of(Invoice invoice) {
    String body =
        "Dear "
            + invoice.customer()
            + ", we remind you of "
            + invoice.id()
            + ". "
            + (invoice.notes() + " ").repeat(3);
    return new Letter(
        Long.parseLong(invoice.id().substring("INV-".length())),
        invoice.customer(),
        invoice.country(),
        invoice.status(),
        invoice.amount(),
        invoice.due(),
        body.substring(0, BODY_CHARS - 1) + ".");
  }
}
