package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.sql.SqlQuery;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import tools.jackson.databind.JsonNode;

/** Two queries of TPC-H at scale factor 1, whose right answers its specification publishes. */
@EnabledIfSystemProperty(named = "databases", matches = ".*TRINO.*")
class TpchTest {
  record LineItem(
      long lOrderkey,
      int lLinenumber,
      BigDecimal lQuantity,
      BigDecimal lExtendedprice,
      BigDecimal lDiscount,
      BigDecimal lTax,
      String lReturnflag,
      String lLinestatus,
      LocalDate lShipdate) {}

  /** Lists the items of orders. */
  @PaginatedTool(
      name = "items",
      key = {"lOrderkey", "lLinenumber"})
  SqlQuery<LineItem> items() {
    return SqlQuery.<LineItem>of(Database.TRINO.pool(), "SELECT * FROM tpch.sf1.lineitem")
        .pushDownAll();
  }

  private JsonNode ask(String question) {
    try (PagewrightServer server =
        PagewrightServer.builder("tpch")
            .tools(TpchTestTools.of(this))
            .scanTimeout(Duration.ofMinutes(10))
            .build()) {
      JsonNode answer = json(server, "items_aggregate", question);
      assertThat(answer.get("computed_in").asString()).isEqualTo("database");
      return answer.get("items");
    }
  }

  @Test
  void pricingSummary() {
    JsonNode groups =
        ask(
            """
        `where`: [`l_shipdate <= date '1998-12-01' - interval '90' day`],
        `group_by`: [`l_returnflag`, `l_linestatus`],
        `select`: [
          `sum(l_quantity) as quantity`, `sum(l_extendedprice) as price`,
          `sum(l_extendedprice * (1 - l_discount)) as discounted`,
          `sum(l_extendedprice * (1 - l_discount) * (1 + l_tax)) as charge`,
          `round(avg(l_quantity), 2) as mean_quantity`, `round(avg(l_extendedprice), 2) as mean_price`,
          `round(avg(l_discount), 2) as mean_discount`]
        """);
    assertThat(groups.valueStream().map(group -> group.get("row_count").asLong()))
        .containsExactly(1478493L, 38854L, 2920374L, 1478870L);
    assertThat(groups.get(0).valueStream().map(JsonNode::asString))
        .containsExactly(
            "A",
            "F",
            "1478493",
            "37734107.00",
            "56586554400.73",
            "53758257134.8700",
            "55909065222.827692",
            "25.52",
            "38273.13",
            "0.05");
  }

  @Test
  void forecastOfRevenue() {
    JsonNode all =
        ask(
            """
        `where`: [`year(l_shipdate) = 1994`, `l_discount between 0.06 - 0.01 and 0.06 + 0.01`, `l_quantity < 24`],
        `select`: [`sum(l_extendedprice * l_discount) as revenue`]
        """);
    assertThat(all.at("/0/revenue").asString()).isEqualTo("123141078.2283");
  }
}
