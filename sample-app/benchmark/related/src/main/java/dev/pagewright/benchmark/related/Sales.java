package dev.pagewright.benchmark.related;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.Relation;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Two plain methods, whose rows are made as they are read. */
public final class Sales {
  public static final int OF_A_BUYER = 12;

  private static final List<String> COUNTRIES = List.of("AU", "DE", "FR", "GB", "US");

  private final int count;

  public record Sale(long id, long buyerId, BigDecimal amount) {}

  public record Buyer(long id, String country) {}

  public Sales(int count) {
    this.count = count;
  }

  /** Lists sales. */
  @PaginatedTool(name = "list_sales")
  @Relation(name = "buyer", tool = "list_buyers", from = "buyer_id")
  public Stream<Sale> sales() {
    return LongStream.range(0, count)
        .mapToObj(id -> new Sale(id, id * 7919 % buyerCount(), BigDecimal.valueOf(id % 99_991, 2)));
  }

  /** Lists buyers. */
  @PaginatedTool(name = "list_buyers")
  @Relation(name = "sales", tool = "list_sales", to = "buyer_id")
  public Stream<Buyer> buyers() {
    return LongStream.range(0, buyerCount()).mapToObj(Sales::buyer);
  }

  public static Buyer buyer(long id) {
    return new Buyer(id, COUNTRIES.get((int) (id % COUNTRIES.size())));
  }

  private int buyerCount() {
    return count / OF_A_BUYER;
  }
}
