package com.example.billing;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.SortOrder;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jspecify.annotations.Nullable;

public final class Invoices {
  public record Invoice(long id, String customer, BigDecimal amount) {}

  private static final String MATCHING =
      " FROM invoice WHERE (:customer IS NULL OR customer = :customer)";
  private static final RowMapper<Invoice> INVOICE =
      (row, context) ->
          new Invoice(row.getLong("id"), row.getString("customer"), row.getBigDecimal("amount"));

  private final Jdbi jdbi;

  public Invoices(DataSource database) {
    this.jdbi = Jdbi.create(database);
  }

  /**
   * Lists invoices.
   *
   * @param customer only this customer's invoices
   */
  @PaginatedTool(
      name = "list_invoices",
      sortable = "amount",
      countWith = "count",
      streamWith = "stream")
  public List<Invoice> find(@Nullable String customer, SortOrder sort, int offset, int limit) {
    String sql =
        "SELECT *" + MATCHING + " ORDER BY " + sort.toSql() + " LIMIT :limit OFFSET :offset";
    try (Handle handle = jdbi.open()) {
      return handle
          .createQuery(sql)
          .bind("customer", customer)
          .bind("limit", limit)
          .bind("offset", offset)
          .map(INVOICE)
          .list();
    }
  }

  public long count(@Nullable String customer) {
    String sql = "SELECT COUNT(*)" + MATCHING;
    try (Handle handle = jdbi.open()) {
      return handle.createQuery(sql).bind("customer", customer).mapTo(long.class).one();
    }
  }

  public Stream<Invoice> stream(@Nullable String customer, SortOrder sort) {
    String sql = "SELECT *" + MATCHING + " ORDER BY " + sort.toSql();
    Handle handle = jdbi.open();
    try {
      // PostgreSQL streams only inside a transaction, and with a fetch size.
      return handle
          .begin()
          .createQuery(sql)
          .bind("customer", customer)
          .setFetchSize(1000)
          .map(INVOICE)
          .stream()
          .onClose(handle::rollback)
          .onClose(handle::close);
    } catch (RuntimeException e) {
      try (handle) {
        handle.rollback();
        throw e;
      }
    }
  }
}
