package dev.pagewright.databases;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.Relation;
import dev.pagewright.sql.SqlQuery;
import java.util.function.Function;
import javax.sql.DataSource;

/** One tenant's rows of {@link Market}, as queries. */
final class StoredMarket {
  private final Function<String, DataSource> sources;

  /** Takes what gives the data source of each table. */
  StoredMarket(Function<String, DataSource> sources) {
    this.sources = sources;
  }

  <R> SqlQuery<R> own(String table) {
    return SqlQuery.<R>of(sources.apply(table), "SELECT * FROM market_" + table)
        .where("tenant = ?", "own");
  }

  /** Lists the table region. */
  @PaginatedTool(name = "stored_region", key = "code")
  @Relation(name = "buyers", tool = "stored_buyer", to = "region_code")
  SqlQuery<Market.Region> region() {
    return own("region");
  }

  /** Lists the table buyer. */
  @PaginatedTool(name = "stored_buyer")
  @Relation(name = "region", tool = "stored_region", from = "region_code")
  @Relation(name = "parent", tool = "stored_buyer", from = "parent_id")
  @Relation(name = "children", tool = "stored_buyer", to = "parent_id")
  @Relation(name = "sales", tool = "stored_sale", to = "buyer_id")
  @Relation(name = "notes", tool = "stored_note", to = "buyer_id")
  SqlQuery<Market.Buyer> buyer() {
    return own("buyer");
  }

  /** Lists the table sale. */
  @PaginatedTool(name = "stored_sale")
  @Relation(name = "buyer", tool = "stored_buyer", from = "buyer_id")
  @Relation(name = "items", tool = "stored_item", to = "sale_id")
  @Relation(name = "remarks", tool = "stored_note", from = "buyer_id", to = "buyer_id")
  SqlQuery<Market.Sale> sale() {
    return own("sale");
  }

  /** Lists the table item. */
  @PaginatedTool(
      name = "stored_item",
      key = {"sale_id", "line"})
  @Relation(
      name = "stock",
      tool = "stored_stock",
      from = {"shelf", "bin"})
  SqlQuery<Market.Item> item() {
    return own("item");
  }

  /** Lists the table stock. */
  @PaginatedTool(
      name = "stored_stock",
      key = {"shelf", "bin"})
  SqlQuery<Market.Stock> stock() {
    return own("stock");
  }

  /** Lists the table note. */
  @PaginatedTool(name = "stored_note")
  SqlQuery<Market.Note> note() {
    return own("note");
  }
}
