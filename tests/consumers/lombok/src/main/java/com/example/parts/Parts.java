package com.example.parts;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.ToolServer;
import java.util.List;
import java.util.stream.IntStream;

@ToolServer
public class Parts {
  private static final List<Maker> MAKERS =
      List.of(new Maker("Acme", "US"), new Maker("Globex", "DE"));

  /** Lists spare parts. */
  @PaginatedTool(name = "list_parts")
  public List<Part> find(PartFilter filter, int offset, int limit) {
    return IntStream.rangeClosed(1, 60)
        .mapToObj(Parts::part)
        .filter(part -> matches(filter.getCountry(), part.getMaker().getCountry()))
        .filter(part -> matches(filter.getInStock(), part.isInStock()))
        .skip(offset)
        .limit(limit)
        .toList();
  }

  private static boolean matches(Object wanted, Object value) {
    return wanted == null || wanted.equals(value);
  }

  private static Part part(int id) {
    return Part.builder()
        .id(id)
        .partNumber("P-" + id)
        .inStock(id % 3 == 0)
        .maker(MAKERS.get(id % 2))
        .purchaseCents(id * 100)
        .build();
  }
}
