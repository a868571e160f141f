package dev.pagewright.sample;

import java.math.BigDecimal;
import java.time.Instant;

/**
 * Money received for an invoice. An invoice may be paid in parts.
 *
 * @param amount in euros
 */
public record Payment(
    long id,
    long invoiceId,
    BigDecimal amount,
    Method method,
    Instant receivedAt,
    String reference) {

  /** How the money came. */
  public enum Method {
    BANK_TRANSFER,
    CARD,
    DIRECT_DEBIT
  }
}
