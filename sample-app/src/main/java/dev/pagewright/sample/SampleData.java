package dev.pagewright.sample;

import dev.pagewright.sample.Invoice.Status;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Invents three years of billing. The same number of invoices always gives the same data. */
final class SampleData {
  private static final LocalDate FIRST_DAY = LocalDate.of(2024, 1, 1);
  private static final int DAYS = 1080;
  private static final LocalDate TODAY = FIRST_DAY.plusDays(DAYS);

  private record Place(String city, String country, String legalForm, int taxPercent) {}

  private static final List<Place> PLACES =
      List.of(
          new Place("München", "DE", "GmbH", 19),
          new Place("Hamburg", "DE", "AG", 19),
          new Place("Lyon", "FR", "SARL", 20),
          new Place("Utrecht", "NL", "B.V.", 21),
          new Place("Málaga", "ES", "S.L.", 21),
          new Place("Torino", "IT", "S.p.A.", 22),
          new Place("Cork", "IE", "Ltd", 23),
          new Place("Łódź", "PL", "sp. z o.o.", 23),
          new Place("Malmö", "SE", "AB", 25));
  private static final List<String> BRANDS =
      List.of(
          "Alder",
          "Basalt",
          "Cobalt",
          "Driftwood",
          "Ember",
          "Fjord",
          "Granite",
          "Harbour",
          "Indigo",
          "Juniper",
          "Kestrel",
          "Larch",
          "Meridian",
          "Nimbus",
          "Orchard",
          "Pinnacle",
          "Quartz",
          "Redwood",
          "Saffron",
          "Tundra");
  private static final List<String> TRADES =
      List.of(
          "Analytics",
          "Bakeries",
          "Ceramics",
          "Cycles",
          "Energy",
          "Foods",
          "Freight",
          "Glass",
          "Labs",
          "Marine",
          "Optics",
          "Paper",
          "Print & Pack",
          "Robotics",
          "Textiles");
  private static final List<String> SERVICES =
      List.of(
          "Managed database hosting with daily backups",
          "Support plan \"Priority\", nights and weekends included",
          "Warehouse scanners: lease and maintenance",
          "Security review of the customer portal",
          "Data migration from the old order system",
          "On-site training for the accounting team",
          "Object storage and outbound traffic",
          "Licences for the route planner | standard tier",
          "Translation of the product catalogue (DE, FR, 日本語)",
          "Calibration of cold-chain sensors to ±0.5 °C");
  private static final List<String> TERMS =
      List.of(
          "Please quote the invoice number with your payment.",
          "Late payments bear interest of 8% a year from the due date.",
          "Prices follow the framework agreement, annex B.",
          "Bank charges outside the euro area fall to the payer.",
          "Questions about this invoice are welcome within 14 days.");
  private static final List<String> REMARKS =
      List.of(
          "The customer asked for one combined statement at the end of each quarter.",
          "A volume discount of 5% is already included in the amount.",
          "Delivery was confirmed by the receiving department; the signed note is on file.",
          "Travel costs are billed separately.\nReceipts are available on request.",
          "Sent again after the customer's billing address changed.",
          "Usage above the plan's allowance is billed at the list price, < 2 € a unit.",
          "Renews automatically unless cancelled 30 days before the period ends.");

  // The algorithm of java.util.Random is specified, so every JVM draws the same numbers.
  private final Random random = new Random(1);
  private final List<Customer> customers = new ArrayList<>();
  private final int invoiceCount;
  private long lastInvoiceId;
  private long lastPaymentId;

  SampleData(int invoiceCount) {
    this.invoiceCount = invoiceCount;
    for (String trade : TRADES) {
      for (String brand : BRANDS) {
        customers.add(customer(customers.size() + 1, brand + " " + trade));
      }
    }
  }

  List<Customer> customers() {
    return customers;
  }

  boolean hasMoreInvoices() {
    return lastInvoiceId < invoiceCount;
  }

  Invoice nextInvoice() {
    LocalDate issuedOn = FIRST_DAY.plusDays(lastInvoiceId * DAYS / invoiceCount);
    long id = ++lastInvoiceId;
    Customer customer = pick(customers);
    LocalDate dueOn = issuedOn.plusDays(customer.paymentTermsDays());
    Instant paidAt =
        issuedOn
            .plusDays(1 + random.nextInt(customer.paymentTermsDays() + 20))
            .atStartOfDay()
            .plusSeconds(random.nextInt(86_400))
            .toInstant(ZoneOffset.UTC);
    Status status = status(dueOn, paidAt);
    // Mostly small amounts, and a few large ones.
    long netCents = 2_000L + random.nextInt(1 + random.nextInt(1 + random.nextInt(3_000_000)));
    long taxCents = (netCents * placeOf(customer.id()).taxPercent() + 50) / 100;
    return new Invoice(
        id,
        "INV-" + (100_000 + id),
        customer.id(),
        customer.name(),
        customer.country(),
        status,
        issuedOn,
        dueOn,
        status == Status.PAID ? paidAt : null,
        BigDecimal.valueOf(netCents + taxCents, 2),
        BigDecimal.valueOf(taxCents, 2),
        random.nextInt(3) == 0 ? null : "PO-" + (1_000_000 + random.nextInt(9_000_000)),
        customer.billingEmail(),
        pick(SERVICES) + "; for the billing month " + YearMonth.from(issuedOn),
        pick(TERMS) + " " + pick(REMARKS));
  }

  /** Returns payments that add up to a paid invoice's amount, and none for any other invoice. */
  List<Payment> paymentsFor(Invoice invoice) {
    Instant paidAt = invoice.paidAt();
    if (paidAt == null) {
      return List.of();
    }
    if (random.nextInt(10) > 0) {
      return List.of(payment(invoice, invoice.amount(), paidAt));
    }
    BigDecimal deposit = invoice.amount().divide(BigDecimal.valueOf(3), RoundingMode.DOWN);
    return List.of(
        payment(invoice, deposit, paidAt.minus(Duration.ofDays(1))),
        payment(invoice, invoice.amount().subtract(deposit), paidAt));
  }

  private Customer customer(long id, String name) {
    Place place = placeOf(id);
    String domain = name.toLowerCase(Locale.ROOT).replace(" & ", "-").replace(' ', '-');
    return new Customer(
        id,
        name + " " + place.legalForm(),
        place.city(),
        place.country(),
        "billing@" + domain + ".example",
        pick(List.of(14, 30, 30, 45, 60)));
  }

  private Status status(LocalDate dueOn, Instant paidAt) {
    int percentile = random.nextInt(100);
    if (percentile < 3) {
      return Status.VOID;
    }
    if (percentile < 5) {
      return Status.DRAFT;
    }
    if (percentile >= 14 && LocalDate.ofInstant(paidAt, ZoneOffset.UTC).isBefore(TODAY)) {
      return Status.PAID;
    }
    return dueOn.isBefore(TODAY) ? Status.OVERDUE : Status.OPEN;
  }

  private Payment payment(Invoice invoice, BigDecimal amount, Instant receivedAt) {
    Payment.Method method = pick(List.of(Payment.Method.values()));
    return new Payment(++lastPaymentId, invoice.id(), amount, method, receivedAt, invoice.number());
  }

  private static Place placeOf(long customerId) {
    return PLACES.get((int) (customerId % PLACES.size()));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
