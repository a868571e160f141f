package dev.pagewright.sample;

import java.util.Map;

/**
 * Where the data is.
 *
 * @param jdbcUrl an H2 or PostgreSQL database, with its user and password if it needs them
 * @param invoices how many invoices to seed it with, if it is empty
 */
record DatabaseSettings(String jdbcUrl, int invoices) {
  private static final String IN_MEMORY = "jdbc:h2:mem:billing;DB_CLOSE_DELAY=-1";

  static DatabaseSettings from(Map<String, String> environment) {
    String url = environment.getOrDefault("SAMPLE_JDBC_URL", IN_MEMORY);
    if (!url.startsWith("jdbc:postgresql:") && !url.startsWith("jdbc:h2:")) {
      // The value is not repeated, as it may hold a password.
      throw new IllegalArgumentException(
          "SAMPLE_JDBC_URL must start with jdbc:postgresql: or jdbc:h2:");
    }
    String rows = environment.getOrDefault("SAMPLE_ROWS", "24000");
    if (!rows.matches("[0-9]{1,9}")) {
      throw new IllegalArgumentException(
          "SAMPLE_ROWS must be a whole number from 0 to 999999999, but is \"" + rows + "\"");
    }
    return new DatabaseSettings(url, Integer.parseInt(rows));
  }

  boolean isPostgres() {
    return jdbcUrl.startsWith("jdbc:postgresql:");
  }
}
