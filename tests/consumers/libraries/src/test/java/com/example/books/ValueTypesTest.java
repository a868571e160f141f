package com.example.books;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.it.Client;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ValueTypesTest {
  private final Calls loans = new Calls(LoansTools.of(new Loans()));
  private final Calls generated = new Calls(GeneratedRowsTools.of(new GeneratedRows()));

  @Test
  void idsDatesAndMoneyAreWrittenAsTheirValues() {
    assertThat(loans.rows("list_loans", Map.of("offset", 1, "limit", 1)))
        .isEqualTo(
            "[{'id':'00000000-0000-0000-0000-000000000002','reader':2,'branch':'local',"
                + "'due':'2031-02-15','lent_at':'2031-01-02T08:30:00Z','fee':{'amount':1.25,'currency':'EUR'}}]");
  }

  @Test
  void theyAreComparedGroupedAndSummedAsThose() {
    Map<String, ?> arguments =
        Map.of(
            "where",
            List.of("due>=2031-07-01"),
            "group_by",
            List.of("fee.currency"),
            "sum",
            List.of("fee.amount"));

    assertThat(loans.rows("list_loans_aggregate", arguments))
        .contains("'EUR'", "'row_count':6", ":7.5}");
  }

  @Test
  void idsAreOptionalAndListFilters() {
    assertThat(Client.column(loans.json("list_loans", Map.of("reader", 1)).get("items"), "reader"))
        .containsExactly("1", "1", "1", "1");
    assertThat(
            Client.column(
                loans.json("list_loans", Map.of("except", List.of(0, 1))).get("items"), "reader"))
        .containsExactly("2", "2", "2", "2");
  }

  @Test
  void aJooqRecordHasOnlyItsColumns() {
    assertThat(generated.rows("list_books", Map.of("limit", 1)))
        .isEqualTo("[{'id':1,'title':'Book 1','price':1.25}]");
  }

  @Test
  void aMessageHasTheFieldsOfItsSchemaAndThoseThatAreUnsetAreNull() {
    assertThat(generated.rows("list_parcels", Map.of()))
        .isEqualTo(
            "[{'id':1,'net_grams':400,'state':'SENT','tags':['gift'],'copies':{'Emma':2},"
                + "'address':{'town':'Bath'},'sent_at':'1970-01-02T00:00:00Z','person':'Ann'},"
                + "{'id':2,'state':'PACKED','tags':[],'copies':{}}]");
    assertThat(generated.rows("list_parcels_aggregate", Map.of("avg", List.of("net_grams"))))
        .isEqualTo("[{'row_count':2,'avg_net_grams':400}]");
  }

  @Test
  void immutablesAndAutoValueRowsHaveTheirAttributes() {
    assertThat(generated.rows("list_authors", Map.of())).isEqualTo("[{'id':1,'pen_name':'Boz'}]");
    assertThat(generated.rows("list_shelves", Map.of())).isEqualTo("[{'id':1,'room':'Attic'}]");
  }
}
