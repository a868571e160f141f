package dev.pagewright.sample;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A bill sent to a customer, with the customer's details as they were on that day.
 *
 * @param amount the total in euros, tax included
 * @param paidAt when the last payment arrived
 */
public record Invoice(
    long id,
    String number,
    long customerId,
    String customer,
    String country,
    Status status,
    LocalDate issuedOn,
    LocalDate dueOn,
    @Nullable Instant paidAt,
    BigDecimal amount,
    BigDecimal tax,
    @Nullable String purchaseOrder,
    String billingEmail,
    String description,
    String notes) {

  /** Where an invoice is in its life. */
  public enum Status {
    DRAFT,
    OPEN,
    OVERDUE,
    PAID,
    VOID
  }
}
