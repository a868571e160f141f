package dev.pagewright.benchmark.sql;

import com.zaxxer.hikari.HikariDataSource;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.Relation;
import dev.pagewright.annotations.ToolServer;
import dev.pagewright.benchmark.rows.Bill;
import dev.pagewright.sql.SqlQuery;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The tables, as an application would annotate them. */
@ToolServer(name = "bills")
public class BillRepository {
  private final HikariDataSource pool = new HikariDataSource();

  public record Customer(int id, String country) {}

  public record RatedBill(long id, int lot, BigDecimal amount, double score) {}

  public BillRepository() {
    pool.setJdbcUrl(System.getProperty("database"));
  }

  /**
   * Lists bills.
   *
   * @param customerId only this customer's
   */
  @PaginatedTool(name = "list_bills")
  @Relation(name = "buyer", tool = "list_customers", from = "customer_id")
  public SqlQuery<Bill> find(@Nullable Integer customerId) {
    return SqlQuery.<Bill>of(pool, "select * from bill")
        .whereIfPresent("customer_id = ?", customerId);
  }

  /** Lists bills with their scores. */
  @PaginatedTool(name = "list_rated_bills")
  public SqlQuery<RatedBill> rated() {
    return SqlQuery.of(pool, "select * from bill");
  }

  /** Lists customers. */
  @PaginatedTool(name = "list_customers")
  public SqlQuery<Customer> customers() {
    return SqlQuery.of(pool, "select * from customer");
  }
}
