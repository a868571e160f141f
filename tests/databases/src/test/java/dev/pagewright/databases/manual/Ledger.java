package dev.pagewright.databases.manual;

import javax.sql.DataSource;
import org.h2.jdbcx.JdbcDataSource;

/** Four invoices of two tenants. */
final class Ledger {
  private static final String TABLE =
      """
      CREATE TABLE IF NOT EXISTS invoice(id, tenant, customer, status, amount) AS VALUES
        (1, 'local', 'Acme', 'OPEN', 120.00),
        (2, 'local', 'Globex', 'PAID', 80.50),
        (3, 'local', 'Acme', 'OPEN', 9.99),
        (4, 'other', 'Initech', 'OPEN', 42.10)
      """;

  private Ledger() {}

  static DataSource open() {
    JdbcDataSource database = new JdbcDataSource();
    database.setURL("jdbc:h2:mem:ledger;DB_CLOSE_DELAY=-1;INIT=" + TABLE);
    return database;
  }
}
