package dev.pagewright.benchmark.rows;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;

/** A row of 15 fields, and about 550 bytes as JSON. */
public record Invoice(
    String id,
    String customer,
    String email,
    String address,
    String country,
    Status status,
    String currency,
    BigDecimal amount,
    BigDecimal tax,
    int quantity,
    boolean recurring,
    LocalDate issued,
    LocalDate due,
    Instant updated,
    String notes) {

  /** Where an invoice stands. */
  public enum Status {
    DRAFT,
    OPEN,
    PAID,
    VOID
  }
}
