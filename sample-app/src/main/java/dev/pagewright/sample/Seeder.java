package dev.pagewright.sample;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Collections;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** Creates the tables and fills them with {@link SampleData}, all or nothing. */
final class Seeder {
  /** Any number will do, as long as all replicas use the same one. */
  private static final long SEEDING_LOCK = 24_000;

  private static final int BATCH_SIZE = 1000;

  private Seeder() {}

  static void seedIfEmpty(Jdbi jdbi, DatabaseSettings settings) {
    try {
      jdbi.useTransaction(
          handle -> {
            if (settings.isPostgres()) {
              // Of replicas that start together, one seeds while the others wait here.
              handle.execute("SELECT pg_advisory_xact_lock(?)", SEEDING_LOCK);
            }
            handle.execute(schema());
            if (isEmpty(handle)) {
              insert(handle.getConnection(), new SampleData(settings.invoices()));
            }
          });
    } catch (SQLException e) {
      throw new IllegalStateException("Could not seed the database", e);
    }
  }

  private static String schema() {
    try (InputStream sql = requireNonNull(Seeder.class.getResourceAsStream("schema.sql"))) {
      return new String(sql.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static boolean isEmpty(Handle handle) {
    return handle.select("SELECT id FROM customer LIMIT 1").mapTo(long.class).findOne().isEmpty();
  }

  private static void insert(Connection connection, SampleData data) throws SQLException {
    try (Inserts customers = new Inserts(connection, "customer", 6);
        Inserts invoices = new Inserts(connection, "invoice", 15);
        Inserts payments = new Inserts(connection, "payment", 6)) {
      for (Customer c : data.customers()) {
        customers.add(
            c.id(), c.name(), c.city(), c.country(), c.billingEmail(), c.paymentTermsDays());
      }
      while (data.hasMoreInvoices()) {
        Invoice i = data.nextInvoice();
        invoices.add(
            i.id(),
            i.number(),
            i.customerId(),
            i.customer(),
            i.country(),
            i.status().name(),
            i.issuedOn(),
            i.dueOn(),
            utc(i.paidAt()),
            i.amount(),
            i.tax(),
            i.purchaseOrder(),
            i.billingEmail(),
            i.description(),
            i.notes());
        for (Payment p : data.paymentsFor(i)) {
          payments.add(
              p.id(),
              p.invoiceId(),
              p.amount(),
              p.method().name(),
              utc(p.receivedAt()),
              p.reference());
        }
      }
      customers.flush();
      invoices.flush();
      payments.flush();
    }
  }

  private static @Nullable OffsetDateTime utc(@Nullable Instant instant) {
    return instant == null ? null : instant.atOffset(ZoneOffset.UTC);
  }

  /**
   * Batched inserts into one table. Plain JDBC, as the first call waits for half a million binds.
   */
  private static final class Inserts implements AutoCloseable {
    private final PreparedStatement statement;
    private int pending;

    Inserts(Connection connection, String table, int columns) throws SQLException {
      String placeholders = String.join(", ", Collections.nCopies(columns, "?"));
      statement =
          connection.prepareStatement("INSERT INTO " + table + " VALUES (" + placeholders + ")");
    }

    void add(@Nullable Object... values) throws SQLException {
      for (int i = 0; i < values.length; i++) {
        statement.setObject(i + 1, values[i]);
      }
      statement.addBatch();
      if (++pending == BATCH_SIZE) {
        flush();
      }
    }

    void flush() throws SQLException {
      statement.executeBatch();
      pending = 0;
    }

    @Override
    public void close() throws SQLException {
      statement.close();
    }
  }
}
