package com.example.stock;

import com.example.model.Crate;
import com.example.model.CrateFilter;
import com.example.model.Depot;
import dev.pagewright.annotations.PageAfter;
import dev.pagewright.annotations.PaginatedTool;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;

public final class Crates {
  private final List<Depot> depots;

  public Crates(List<Depot> depots) {
    this.depots = List.copyOf(depots);
  }

  /** Lists crates in stock. */
  @PaginatedTool(name = "list_crates")
  public List<Crate> find(CrateFilter filter, @PageAfter("id") Integer afterId, int limit) {
    return IntStream.rangeClosed(afterId == null ? 1 : afterId + 1, 30)
        .mapToObj(this::crate)
        .filter(filter::matches)
        .limit(limit)
        .toList();
  }

  private Crate crate(int id) {
    return new Crate(
        id, BigDecimal.valueOf(id, 1), LocalDate.of(2031, 1, id), depots.get(id % depots.size()));
  }
}
