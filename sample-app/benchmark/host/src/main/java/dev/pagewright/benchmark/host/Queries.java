package dev.pagewright.benchmark.host;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.benchmark.rows.Bill;
import dev.pagewright.sql.SqlQuery;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Tools that return a query. */
@Component
public class Queries {
  private final DataSource pool;

  /** A document without its body. */
  public record Title(long id, String title) {}

  /** A whole document. */
  public record Text(long id, String title, String body) {}

  Queries(DataSource pool) {
    this.pool = pool;
  }

  /**
   * Lists bills.
   *
   * @param customerId only this customer's
   */
  @PaginatedTool(name = "list_bills")
  public SqlQuery<Bill> bills(@Nullable Integer customerId) {
    return SqlQuery.<Bill>of(pool, "select * from bill")
        .whereIfPresent("customer_id = ?", customerId);
  }

  /** Lists a few titles, in a second. */
  @PaginatedTool(name = "list_slowly")
  public SqlQuery<Title> slowly() {
    return SqlQuery.of(pool, "select id, title from document, pg_sleep(1) where id <= 10");
  }

  /** Lists the titles of documents. */
  @PaginatedTool(name = "list_titles")
  public SqlQuery<Title> titles() {
    return SqlQuery.of(pool, "select * from document");
  }

  /** Lists documents. */
  @PaginatedTool(name = "list_texts")
  public SqlQuery<Text> texts() {
    return SqlQuery.of(pool, "select * from document");
  }
}
