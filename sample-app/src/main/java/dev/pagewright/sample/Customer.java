package dev.pagewright.sample;

/**
 * A company that receives invoices.
 *
 * @param paymentTermsDays the days from an invoice's issue to its due date
 */
public record Customer(
    long id, String name, String city, String country, String billingEmail, int paymentTermsDays) {}
