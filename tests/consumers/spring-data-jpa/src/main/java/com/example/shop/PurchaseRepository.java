package com.example.shop;

import com.example.shop.Purchase.Status;
import dev.pagewright.annotations.PaginatedTool;
import java.math.BigDecimal;
import java.util.stream.Stream;
import org.springframework.data.domain.Limit;
import org.springframework.data.domain.Page;
import org.springframework.data.domain.Pageable;
import org.springframework.data.domain.ScrollPosition;
import org.springframework.data.domain.Slice;
import org.springframework.data.domain.Sort;
import org.springframework.data.domain.Window;
import org.springframework.data.jpa.repository.JpaRepository;

public interface PurchaseRepository extends JpaRepository<Purchase, Long> {
  /** Lists all purchases. */
  @Override
  @PaginatedTool(name = "list_all_purchases")
  Page<Purchase> findAll(Pageable pageable);

  /** Lists the purchases in one state, each with its customer's name. */
  @PaginatedTool(
      name = "list_purchases",
      fields = {"*", "customer.name"},
      sortable = {"amount", "created_at"},
      streamWith = "streamByStatus")
  Page<Purchase> findByStatus(Status status, Pageable pageable);

  Stream<Purchase> streamByStatus(Status status, Sort sort);

  /** Lists purchases of at least an amount. */
  @PaginatedTool(name = "list_large_purchases")
  Slice<Purchase> findByAmountGreaterThanEqual(BigDecimal minAmount, Pageable pageable);

  /** Lists the purchases of customers in one country. */
  @PaginatedTool(
      name = "list_purchases_by_country",
      sortable = {"amount", "created_at"})
  Window<Purchase> findByCustomerCountry(
      String country, ScrollPosition position, Limit limit, Sort sort);

  /** Lists the amounts that one customer has spent. */
  @PaginatedTool(name = "list_spending")
  Stream<Spending> streamByCustomerNameOrderById(String customer);

  interface Spending {
    Long getId();

    BigDecimal getAmount();
  }
}
