package com.example.parts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.it.Client;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class PartsTest {
  @Test
  void lombokAccessorsGiveTheFieldsAndTakeTheFilters() {
    try (Client client = Client.stdio(PartsServer.class)) {
      List<JsonNode> parts = client.walk("list_parts", Map.of("country", "DE", "in_stock", true));

      assertThat(Client.ids(parts)).containsExactly(3, 9, 15, 21, 27, 33, 39, 45, 51, 57);
      assertThat(parts.get(0).toString())
          .isEqualTo(
              """
              {"id":3,"part_number":"P-3","in_stock":true,"maker":{"name":"Globex","country":"DE"}}""");
      assertThat(client.tools().get(0).toString()).contains("Only parts made in this country");
    }
  }
}
