package com.example.shop;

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

/** The packaged application, whose banner and log must not disturb stdio. */
class ShopIT {
  private static final Comparator<Integer> LARGEST_AMOUNT_FIRST =
      Comparator.comparing(id -> -(id % 5));

  private static Client client;

  @BeforeAll
  static void start() {
    client = Client.stdio("-jar", "target/shop.jar");
  }

  @AfterAll
  static void stop() {
    client.close();
  }

  @Test
  void aRedeclaredFindAllGivesInheritedFieldsAndNoLazyOnes() {
    List<JsonNode> rows = client.walk("list_all_purchases", Map.of());

    assertThat(Client.ids(rows)).isEqualTo(idsWhere(id -> true));
    assertThat(rows.get(0).toString())
        .isEqualTo(
            """
            {"id":1,"created_at":"2031-01-31T23:00:00Z","status":"SHIPPED","amount":10.25}""");
  }

  @Test
  void aPageStartsAtAnyOffsetAndHasItsTotal() {
    JsonNode page =
        client.json("list_purchases", Map.of("status", "open", "offset", 38, "limit", 10));

    assertThat(Client.ids(page.get("items"))).containsExactly(78, 80, 82, 84, 86, 88, 90);
    assertThat(page.required("total").intValue()).isEqualTo(45);
    assertThat(page.required("has_more").booleanValue()).isFalse();
  }

  @Test
  void aLazyAssociationShowsOnlyTheFieldNamed() {
    JsonNode page = client.json("list_purchases", Map.of("status", "open", "limit", 1));

    assertThat(page.at("/items/0/customer").toString()).isEqualTo("{\"name\":\"Initech\"}");
    assertThat(
            client.error("list_purchases", Map.of("status", "open", "fields", "customer.api_key")))
        .doesNotContain("key-of");
  }

  @Test
  void tiesInASortAreBrokenByTheId() {
    Map<String, String> arguments = Map.of("status", "open", "sort", "-amount");
    List<Integer> expected =
        idsWhere(id -> id % 2 == 0).stream().sorted(LARGEST_AMOUNT_FIRST).toList();

    assertThat(Client.ids(client.walk("list_purchases", arguments))).isEqualTo(expected);
    assertThat(Client.ids(client.export("list_purchases", arguments).required("items")))
        .isEqualTo(expected);
  }

  @Test
  void aSlicePagesWithoutATotal() {
    Map<String, String> large = Map.of("min_amount", "30.25");

    assertThat(Client.ids(client.walk("list_large_purchases", large)))
        .isEqualTo(idsWhere(id -> id % 5 >= 3));
    assertThat(client.json("list_large_purchases", large).has("total")).isFalse();
  }

  @Test
  void aWindowPagesByCursorInAnyOrder() {
    List<Integer> german = idsWhere(id -> id % 3 != 0);

    assertThat(client.json("list_purchases_by_country", Map.of("country", "DE")).has("next_cursor"))
        .isTrue();
    assertThat(germanIds("-amount"))
        .isEqualTo(german.stream().sorted(LARGEST_AMOUNT_FIRST).toList());
    assertThat(germanIds("created_at"))
        .isEqualTo(german.stream().sorted(Comparator.reverseOrder()).toList());
  }

  @Test
  void aStreamOfProjectionsIsPaged() {
    assertThat(Client.ids(client.walk("list_spending", Map.of("customer", "Acme"))))
        .isEqualTo(idsWhere(id -> id % 3 == 0));
  }

  @Test
  void anAggregateReadsTheStreamAndItsLazyAssociations() {
    JsonNode sums =
        client.json(
            "list_purchases_aggregate",
            Map.of("status", "open", "group_by", "customer.name", "sum", "amount"));

    assertThat(sums.required("rows_scanned").intValue()).isEqualTo(45);
    assertThat(Client.column(sums.get("items"), "sum_amount"))
        .containsExactly("303.75", "303.75", "303.75");
  }

  private static List<Integer> germanIds(String sort) {
    return Client.ids(
        client.walk("list_purchases_by_country", Map.of("country", "DE", "sort", sort)));
  }

  private static List<Integer> idsWhere(IntPredicate condition) {
    return IntStream.rangeClosed(1, 90).filter(condition).boxed().toList();
  }
}
