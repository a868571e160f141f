package dev.pagewright.benchmark.driver;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;

/** An empty schema in the PostgreSQL database that {@code POSTGRESQL_URL} names. */
class Schema implements AutoCloseable {
  private static final String NAME = "pagewright_benchmark";

  final Connection connection;

  private final String url;

  Schema() throws SQLException {
    String server = requireNonNull(System.getenv("POSTGRESQL_URL"), "POSTGRESQL_URL");
    url = server + (server.contains("?") ? "&" : "?") + "currentSchema=" + NAME;
    connection = DriverManager.getConnection(url);
    execute("drop schema if exists " + NAME + " cascade; create schema " + NAME);
  }

  /** Returns the flag from which each server takes its database. */
  final String jvmFlag() {
    return "-Ddatabase=" + url;
  }

  final void execute(String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  @Override
  public final void close() throws SQLException {
    try (connection) {
      execute("drop schema " + NAME + " cascade");
    }
  }
}
