package dev.pagewright.databases;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.Relation;
import dev.pagewright.runtime.PagewrightServer;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.MappedSuperclass;
import jakarta.persistence.Table;
import java.io.Serializable;
import java.math.BigDecimal;
import java.time.LocalDate;
import javax.sql.DataSource;
import org.springframework.data.jpa.domain.Specification;

/** One tenant's rows of {@link Market}, as entities. */
final class MappedMarket {
  @MappedSuperclass
  abstract static class Common {
    public String name;
    public Long weight;
    @JsonIgnore public String tenant;
  }

  @Entity(name = "Region")
  @Table(name = "market_region")
  static class Region extends Common {
    @Id public String code;
  }

  @Entity(name = "Buyer")
  @Table(name = "market_buyer")
  static class Buyer extends Common {
    @Id public long id;

    @Column(name = "region_code")
    public String regionCode;

    @Column(name = "parent_id")
    public Long parentId;
  }

  @Entity(name = "Sale")
  @Table(name = "market_sale")
  static class Sale extends Common {
    @Id public long id;

    @Column(name = "buyer_id")
    public Long buyerId;

    public BigDecimal amount;

    @Column(name = "sold_on")
    public LocalDate soldOn;
  }

  record ItemId(long saleId, long line) implements Serializable {}

  @Entity(name = "Item")
  @Table(name = "market_item")
  @IdClass(ItemId.class)
  static class Item extends Common {
    @Id
    @Column(name = "sale_id")
    public long saleId;

    @Id public long line;
    public Long shelf;
    public String bin;
  }

  record StockId(long shelf, String bin) implements Serializable {}

  @Entity(name = "Stock")
  @Table(name = "market_stock")
  @IdClass(StockId.class)
  static class Stock extends Common {
    @Id public long shelf;
    @Id public String bin;
  }

  @Entity(name = "Note")
  @Table(name = "market_note")
  static class Note extends Common {
    @Id public long id;

    @Column(name = "buyer_id")
    public Long buyerId;
  }

  static EntityManagerFactory factory(DataSource pool) {
    return Entities.factory(
        pool, Region.class, Buyer.class, Sale.class, Item.class, Stock.class, Note.class);
  }

  static PagewrightServer.Builder server(EntityManagerFactory factory) {
    return Entities.inTransaction(
        PagewrightServer.builder("market").tools(MappedMarketTools.of(new MappedMarket())),
        factory);
  }

  private static <E> Specification<E> own() {
    return (root, query, builder) -> builder.equal(root.get("tenant"), "own");
  }

  /** Lists the table region. */
  @PaginatedTool(name = "mapped_region", key = "code")
  @Relation(name = "buyers", tool = "mapped_buyer", to = "region_code")
  Specification<Region> region() {
    return own();
  }

  /** Lists the table buyer. */
  @PaginatedTool(name = "mapped_buyer")
  @Relation(name = "region", tool = "mapped_region", from = "region_code")
  @Relation(name = "parent", tool = "mapped_buyer", from = "parent_id")
  @Relation(name = "children", tool = "mapped_buyer", to = "parent_id")
  @Relation(name = "sales", tool = "mapped_sale", to = "buyer_id")
  @Relation(name = "notes", tool = "mapped_note", to = "buyer_id")
  @Relation(name = "only_sale", tool = "mapped_sale", to = "buyer_id", unique = true)
  Specification<Buyer> buyer() {
    return own();
  }

  /** Lists the table sale. */
  @PaginatedTool(name = "mapped_sale")
  @Relation(name = "buyer", tool = "mapped_buyer", from = "buyer_id")
  @Relation(name = "items", tool = "mapped_item", to = "sale_id")
  @Relation(name = "remarks", tool = "mapped_note", from = "buyer_id", to = "buyer_id")
  Specification<Sale> sale() {
    return own();
  }

  /** Lists the table item. */
  @PaginatedTool(
      name = "mapped_item",
      key = {"sale_id", "line"})
  @Relation(
      name = "stock",
      tool = "mapped_stock",
      from = {"shelf", "bin"})
  Specification<Item> item() {
    return own();
  }

  /** Lists the table stock. */
  @PaginatedTool(
      name = "mapped_stock",
      key = {"shelf", "bin"})
  Specification<Stock> stock() {
    return own();
  }

  /** Lists the table note. */
  @PaginatedTool(name = "mapped_note")
  Specification<Note> note() {
    return own();
  }
}
