package com.example;

import dev.pagewright.annotations.PaginatedTool;
import java.util.List;

public interface Listing {
  /**
   * Lists the customers.
   *
   * @param prefix how the name starts
   */
  @PaginatedTool
  default List<String> customers(String prefix) {
    return List.of(prefix + "me");
  }
}
