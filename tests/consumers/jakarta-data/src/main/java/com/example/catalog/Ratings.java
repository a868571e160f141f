package com.example.catalog;

import dev.pagewright.annotations.PaginatedTool;
import jakarta.data.Order;
import jakarta.data.page.CursoredPage;
import jakarta.data.page.PageRequest;
import jakarta.data.repository.Find;
import jakarta.data.repository.Repository;

/** Sorts by a column that has nulls, though nothing in the code says so. */
@Repository
public interface Ratings {
  @Find
  @PaginatedTool(name = "rated", sortable = "rating")
  CursoredPage<Product> rated(String category, PageRequest request, Order<Product> order);
}
