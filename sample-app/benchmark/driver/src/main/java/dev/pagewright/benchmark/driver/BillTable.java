package dev.pagewright.benchmark.driver;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;

/** A table in a schema of its own, in the PostgreSQL database that {@code POSTGRESQL_URL} names. */
final class BillTable implements AutoCloseable {
  static final int BILLS_OF_A_CUSTOMER = 100;
  private static final String SCHEMA = "pagewright_benchmark";

  final Connection connection;
  final int customers;
  private final String url;

  BillTable(int rows) throws SQLException {
    String server = requireNonNull(System.getenv("POSTGRESQL_URL"), "POSTGRESQL_URL");
    url = server + (server.contains("?") ? "&" : "?") + "currentSchema=" + SCHEMA;
    customers = rows / BILLS_OF_A_CUSTOMER;
    connection = DriverManager.getConnection(url);
    execute("drop schema if exists " + SCHEMA + " cascade; create schema " + SCHEMA);
    execute(
        """
        create unlogged table bill as
        select id, (id %% %d)::int as customer_id, 'Customer ' || id %% %1$d as customer,
          (array['DE', 'FR', 'GB', 'US', 'AU'])[1 + mixed %% 5] as country,
          (array['DRAFT', 'OPEN', 'PAID', 'VOID'])[1 + mixed / 5 %% 4] as status,
          date '2024-01-01' + (id %% 730)::int as issued_on,
          timestamptz '2024-01-01 00:00Z' + id * interval '6 seconds' as updated_at,
          (mixed %% 999983 / 100.0)::numeric(12, 2) as amount, (mixed %% 999983 / 500.0)::numeric(12, 2) as tax,
          'Delivery ' || mixed || ', payable within thirty days' as notes
        from generate_series(1::bigint, %d) id, lateral (select id * 2654435761 %% 16777213 as mixed) m
        """
            .formatted(customers, rows));
    execute("alter table bill add primary key (id); create index on bill (customer_id, id)");
    execute("vacuum analyze bill");
  }

  /** Returns the flag from which each server takes its database. */
  String jvmFlag() {
    return "-Ddatabase=" + url;
  }

  void execute(String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  @Override
  public void close() throws SQLException {
    try (connection) {
      execute("drop schema " + SCHEMA + " cascade");
    }
  }
}
