package com.example.billing;

import dev.pagewright.annotations.PageAfter;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.ToolContext;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

public final class Payments {
  public record Payment(long id, BigDecimal amount) {}

  private final DataSource database;

  public Payments(DataSource database) {
    this.database = database;
  }

  /** Lists payments, in order of id. */
  @PaginatedTool(name = "list_payments")
  public List<Payment> after(@PageAfter("id") @Nullable Long lastId, int limit, ToolContext context)
      throws SQLException {
    String sql = "SELECT id, amount FROM payment WHERE id > ? ORDER BY id LIMIT ?";
    try (Connection connection = database.getConnection();
        PreparedStatement query = connection.prepareStatement(sql)) {
      context.onCancel(query::cancel);
      query.setLong(1, lastId == null ? Long.MIN_VALUE : lastId);
      query.setInt(2, limit);
      List<Payment> payments = new ArrayList<>();
      for (ResultSet row = query.executeQuery(); row.next(); ) {
        payments.add(new Payment(row.getLong("id"), row.getBigDecimal("amount")));
      }
      return payments;
    }
  }
}
