package dev.pagewright.sample;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.Relation;
import dev.pagewright.runtime.ToolContext;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jdbi.v3.core.statement.StatementContext;
import org.jspecify.annotations.Nullable;

/** Customers, paged by offset without a total, and shown as bullets. */
public final class CustomerRepository {
  private final Database database;

  CustomerRepository(Database database) {
    this.database = database;
  }

  /**
   * Lists customers by name.
   *
   * @param name part of the name, in any letter case
   * @param country two-letter country code, such as DE
   */
  @PaginatedTool(
      name = "list_customers",
      itemFormat = "**{name}** ({id}), {city}, {country}: {billing_email}")
  @Relation(name = "invoices", tool = "list_invoices", to = "customer_id")
  public List<Customer> find(
      @Nullable String name,
      @Nullable String country,
      long offset,
      int limit,
      ToolContext context) {
    Select page =
        new Select("*", "customer")
            .where("POSITION(LOWER(?) IN LOWER(name)) > 0", name)
            .where("country = UPPER(?)", country)
            .orderBy("name, id")
            .limit(limit)
            .offset(offset);
    return database.list(page, CustomerRepository::customer, context);
  }

  private static Customer customer(ResultSet row, StatementContext unused) throws SQLException {
    return new Customer(
        row.getLong("id"),
        row.getString("name"),
        row.getString("city"),
        row.getString("country"),
        row.getString("billing_email"),
        row.getInt("payment_terms_days"));
  }
}
