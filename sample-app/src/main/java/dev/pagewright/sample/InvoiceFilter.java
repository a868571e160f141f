package dev.pagewright.sample;

import java.math.BigDecimal;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * Which invoices to find.
 *
 * @param status only invoices in this state
 * @param customer part of the customer's name, in any letter case
 * @param issuedFrom first issue date to include
 * @param issuedTo last issue date to include
 * @param minAmount least amount, in euros
 */
public record InvoiceFilter(
    Invoice.@Nullable Status status,
    @Nullable String customer,
    @Nullable LocalDate issuedFrom,
    @Nullable LocalDate issuedTo,
    @Nullable BigDecimal minAmount) {}
