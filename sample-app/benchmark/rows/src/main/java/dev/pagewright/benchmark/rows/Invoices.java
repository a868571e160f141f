package dev.pagewright.benchmark.rows;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Invoices that follow from their index, so that every process has the same ones. */
public final class Invoices {
  /** The system property for the number of rows. */
  public static final String ROWS = "rows";

  /** The system property that has rows made as they are read, as from a database cursor. */
  public static final String STREAMED = "streamed";

  public static final int DEFAULT_ROWS = 24_000;

  private static final Invoice.Status[] STATUSES = Invoice.Status.values();
  private static final LocalDate FIRST_DAY = LocalDate.of(2024, 1, 1);
  private static final long FIRST_SECOND = 1_704_067_200;

  private record Customer(
      String name, String email, String address, String country, String currency) {}

  private static final List<Customer> CUSTOMERS =
      List.of(
          new Customer(
              "Harbour Freight Lines Ltd",
              "payables@harbour-freight.example",
              "Unit 14, Dockside Business Park, Bristol BS1 6QA",
              "GB",
              "GBP"),
          new Customer(
              "Südwerk Maschinenbau GmbH",
              "rechnung@suedwerk.example",
              "Industriestraße 112, Halle 4, 70565 Stuttgart",
              "DE",
              "EUR"),
          new Customer(
              "Prairie Grain & Feed Co.",
              "accounts_payable@prairie-grain.example",
              "4410 County Road 18, Suite 200, Lincoln, NE 68502",
              "US",
              "USD"),
          new Customer(
              "Atelier Lumière SARL",
              "comptabilite@atelier-lumiere.example",
              "27 rue des Tanneurs, Bâtiment B, 69007 Lyon",
              "FR",
              "EUR"),
          new Customer(
              "Southern Reef Logistics Pty",
              "finance@southern-reef.example",
              "Level 9, 180 Wharf Street, Brisbane QLD 4000",
              "AU",
              "AUD"));

  private static final List<String> NOTES =
      List.of(
          "Quarterly maintenance of the conveyor line, with two replacement drive belts and a safety inspection. Payment by bank transfer within thirty days, quoting the invoice number.",
          "Delivered in three parts at the request of the site office. The last pallet was marked \"fragile\" and signed for at the east gate. Freight is charged at the agreed flat rate.",
          "Annual licence for the warehouse system, 40 seats, with support on working days. The price includes the discount from the framework agreement, which runs until the year's end.");

  private final List<Invoice> rows;
  private volatile @Nullable List<Letter> letters;

  /** Makes the rows that the system properties ask for. */
  public Invoices() {
    List<Invoice> streamed = streamed(Integer.getInteger(ROWS, DEFAULT_ROWS));
    rows = Boolean.getBoolean(STREAMED) ? streamed : new ArrayList<>(streamed);
  }

  /** Returns the invoices in a state, or all of them for null. */
  public List<Invoice> find(Invoice.@Nullable Status status) {
    return status == null ? rows : rows.stream().filter(row -> row.status() == status).toList();
  }

  /** Returns a letter for each invoice. They are made on first use, so that they slow no start. */
  public List<Letter> letters() {
    List<Letter> made = letters;
    if (made == null) {
      made = rows.stream().map(Letter::of).toList();
      letters = made;
    }
    return made;
  }

  /** Returns the first rows, as a list that holds none of them. */
  public static List<Invoice> streamed(int count) {
    return new AbstractList<>() {
      @Override
      public Invoice get(int index) {
        return row(index);
      }

      @Override
      public int size() {
        return count;
      }
    };
  }

  private static Invoice row(int index) {
    int mixed = (index * 0x9E3779B1) >>> 8;
    Customer customer = CUSTOMERS.get(mixed % CUSTOMERS.size());
    long cents = 1000L + mixed % 999_983;
    LocalDate issued = FIRST_DAY.plusDays(index % 730);
    return new Invoice(
        "INV-".concat(Integer.toString(10_000_000 + index)),
        customer.name(),
        customer.email(),
        customer.address(),
        customer.country(),
        STATUSES[mixed % STATUSES.length],
        customer.currency(),
        BigDecimal.valueOf(cents, 2),
        BigDecimal.valueOf(cents / 5, 2),
        1 + mixed % 240,
        mixed % 7 == 0,
        issued,
        issued.plusDays(30),
        Instant.ofEpochSecond(FIRST_SECOND + index * 263L),
        NOTES.get(mixed % NOTES.size()));
  }
}
