package dev.pagewright.databases;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.Relation;
import java.util.List;

/** The tables of {@link Market}, from memory. */
final class PlainMarket {

  /** Lists the table region. */
  @PaginatedTool(name = "plain_region", key = "code")
  @Relation(name = "buyers", tool = "plain_buyer", to = "region_code")
  List<Market.Region> region() {
    return Market.REGIONS;
  }

  /** Lists the table buyer. */
  @PaginatedTool(name = "plain_buyer")
  @Relation(name = "region", tool = "plain_region", from = "region_code")
  @Relation(name = "parent", tool = "plain_buyer", from = "parent_id")
  @Relation(name = "children", tool = "plain_buyer", to = "parent_id")
  @Relation(name = "sales", tool = "plain_sale", to = "buyer_id")
  @Relation(name = "notes", tool = "plain_note", to = "buyer_id")
  List<Market.Buyer> buyer() {
    return Market.BUYERS;
  }

  /** Lists the table sale. */
  @PaginatedTool(name = "plain_sale")
  @Relation(name = "buyer", tool = "plain_buyer", from = "buyer_id")
  @Relation(name = "items", tool = "plain_item", to = "sale_id")
  @Relation(name = "remarks", tool = "plain_note", from = "buyer_id", to = "buyer_id")
  List<Market.Sale> sale() {
    return Market.SALES;
  }

  /** Lists the table item. */
  @PaginatedTool(
      name = "plain_item",
      key = {"sale_id", "line"})
  @Relation(
      name = "stock",
      tool = "plain_stock",
      from = {"shelf", "bin"})
  List<Market.Item> item() {
    return Market.ITEMS;
  }

  /** Lists the table stock. */
  @PaginatedTool(
      name = "plain_stock",
      key = {"shelf", "bin"})
  List<Market.Stock> stock() {
    return Market.STOCK;
  }

  /** Lists the table note. */
  @PaginatedTool(name = "plain_note")
  List<Market.Note> note() {
    return Market.NOTES;
  }
}
