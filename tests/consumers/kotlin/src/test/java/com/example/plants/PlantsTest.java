package com.example.plants;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.it.Client;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class PlantsTest {
  @Test
  void kotlinFunctionsAreServedWithTheirKDocAndNullability() {
    try (Client client = Client.stdio(PlantsServer.class)) {
      List<JsonNode> roses = client.walk("list_plants", Map.of("genus", "Rosa"));

      assertThat(Client.ids(roses)).containsExactly(3, 6, 9);
      assertThat(roses.get(0))
          .hasToString("{\"id\":3,\"common_name\":\"Rosa 3\",\"height_cm\":30}");
      assertThat(client.walk("list_plants", Map.of())).hasSize(9);
      assertThat(client.tools().toString()).contains("Lists plants.", "Only plants of this genus");
      assertThat(Client.ids(client.walk("in_bed", Map.of("bed", 1)))).containsExactly(1, 5, 9);
      assertThat(Client.ids(client.walk("tall_plants", Map.of()))).containsExactly(8, 9);
    }
  }
}
