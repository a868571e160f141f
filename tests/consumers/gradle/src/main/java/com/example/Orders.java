package com.example;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.ToolServer;
import java.util.List;

// A remark.
@ToolServer(name = "shop")
public class Orders implements Listing {
  /** Lists orders. */
  @PaginatedTool(name = "list_orders")
  public List<Order> find(OrderFilter filter) {
    return List.of(new Order(1, filter.customer()));
  }
}
