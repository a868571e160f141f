package dev.pagewright.databases;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.Relation;
import dev.pagewright.sql.SqlQuery;
import java.util.List;

/** The tables of {@link Market}, some from memory and some as queries. */
final class MixedMarket {
  private final StoredMarket stored;

  MixedMarket(StoredMarket stored) {
    this.stored = stored;
  }

  /** Lists the table region. */
  @PaginatedTool(name = "mixed_region", key = "code")
  @Relation(name = "buyers", tool = "mixed_buyer", to = "region_code")
  SqlQuery<Market.Region> region() {
    return stored.own("region");
  }

  /** Lists the table buyer. */
  @PaginatedTool(name = "mixed_buyer")
  @Relation(name = "region", tool = "mixed_region", from = "region_code")
  @Relation(name = "parent", tool = "mixed_buyer", from = "parent_id")
  @Relation(name = "children", tool = "mixed_buyer", to = "parent_id")
  @Relation(name = "sales", tool = "mixed_sale", to = "buyer_id")
  @Relation(name = "notes", tool = "mixed_note", to = "buyer_id")
  SqlQuery<Market.Buyer> buyer() {
    return stored.own("buyer");
  }

  /** Lists the table sale. */
  @PaginatedTool(name = "mixed_sale")
  @Relation(name = "buyer", tool = "mixed_buyer", from = "buyer_id")
  @Relation(name = "items", tool = "mixed_item", to = "sale_id")
  @Relation(name = "remarks", tool = "mixed_note", from = "buyer_id", to = "buyer_id")
  List<Market.Sale> sale() {
    return Market.SALES;
  }

  /** Lists the table item. */
  @PaginatedTool(
      name = "mixed_item",
      key = {"sale_id", "line"})
  @Relation(
      name = "stock",
      tool = "mixed_stock",
      from = {"shelf", "bin"})
  SqlQuery<Market.Item> item() {
    return stored.own("item");
  }

  /** Lists the table stock. */
  @PaginatedTool(
      name = "mixed_stock",
      key = {"shelf", "bin"})
  List<Market.Stock> stock() {
    return Market.STOCK;
  }

  /** Lists the table note. */
  @PaginatedTool(name = "mixed_note")
  List<Market.Note> note() {
    return Market.NOTES;
  }
}
