package com.example.catalog;

import dev.pagewright.annotations.PaginatedTool;
import jakarta.data.Limit;
import jakarta.data.Order;
import jakarta.data.page.CursoredPage;
import jakarta.data.page.Page;
import jakarta.data.page.PageRequest;
import jakarta.data.repository.Find;
import jakarta.data.repository.Query;
import jakarta.data.repository.Repository;
import java.math.BigDecimal;
import java.util.List;

@Repository
public interface Catalog {
  /** Lists the products in one category. */
  @Find
  @PaginatedTool(name = "list_products", sortable = "unit_price")
  Page<Product> inCategory(String category, PageRequest request, Order<Product> order);

  /** Lists the products that cost at least a price. */
  @Query("where unitPrice >= :minPrice")
  @PaginatedTool(name = "list_dear_products", sortable = "unit_price")
  CursoredPage<Product> from(BigDecimal minPrice, PageRequest request, Order<Product> order);

  /** Lists all products. */
  @Find
  @PaginatedTool(name = "list_all_products", sortable = "unit_price")
  List<Product> all(Limit limit, Order<Product> order);
}
