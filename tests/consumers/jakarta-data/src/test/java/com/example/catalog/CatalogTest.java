package com.example.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.it.Client;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class CatalogTest {
  private static final Comparator<Integer> DEAREST_FIRST = Comparator.comparing(id -> -(id % 5));

  private static Client client;

  @BeforeAll
  static void start() {
    client = Client.stdio(CatalogApplication.class);
  }

  @AfterAll
  static void stop() {
    client.close();
  }

  @Test
  void aPageStartsAtAnyOffsetAndHasItsTotal() {
    JsonNode page =
        client.json("list_products", Map.of("category", "tools", "offset", 38, "limit", 10));

    assertThat(Client.ids(page.get("items"))).containsExactly(78, 80, 82, 84, 86, 88, 90);
    assertThat(page.required("total").intValue()).isEqualTo(45);
    assertThat(page.required("has_more").booleanValue()).isFalse();
  }

  @Test
  void pagesGiveEachRowOnce() {
    assertGivesDearestFirst(
        "list_products", Map.of("category", "tools", "sort", "-unit_price"), id -> id % 2 == 0);
  }

  @Test
  void cursoredPagesGiveEachRowOnce() {
    assertThat(client.json("list_dear_products", Map.of("min_price", "20")).has("next_cursor"))
        .isTrue();
    assertGivesDearestFirst(
        "list_dear_products", Map.of("min_price", "20", "sort", "-unit_price"), id -> id % 5 >= 2);
  }

  @Test
  void limitsGiveEachRowOnce() {
    assertGivesDearestFirst("list_all_products", Map.of("sort", "-unit_price"), id -> true);
  }

  @Test
  void anAggregateTakesInEveryRow() {
    JsonNode totals = client.json("list_all_products_aggregate", Map.of("sum", "unit_price"));

    assertThat(totals.at("/items/0/sum_unit_price").decimalValue()).isEqualByComparingTo("1822.50");
  }

  private static void assertGivesDearestFirst(
      String tool, Map<String, ?> arguments, IntPredicate matches) {
    List<Integer> expected =
        IntStream.rangeClosed(1, 90).filter(matches).boxed().sorted(DEAREST_FIRST).toList();

    assertThat(Client.ids(client.walk(tool, arguments))).isEqualTo(expected);
    assertThat(Client.ids(client.export(tool, arguments).required("items"))).isEqualTo(expected);
  }
}
