package dev.pagewright.databases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.testkit.Client;
import jakarta.persistence.EntityManagerFactory;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Two specifications in one session are joined in the database. */
@Tag("slow")
class RelatedEntitiesTest {
  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void generatedPlansAgreeWithSql(Database database) {
    Market.storeIn(database);
    RelatedPlansTest.fillTheOracle();
    try (EntityManagerFactory factory = MappedMarket.factory(database.pool())) {
      RelatedPlansTest.assertAgrees(
          MappedMarket.server(factory), "mapped_", 5, Integer.getInteger("plans", 150));
    }
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void oneStatementHasAllTheTables(Database database) {
    Market.storeIn(database);
    Recorder recorder = new Recorder(database.pool(), null);
    try (EntityManagerFactory factory = MappedMarket.factory(recorder.dataSource())) {
      Client client = new Client(MappedMarket.server(factory));
      for (String asked :
          List.of(
              "_aggregate `group_by`:`buyer.region.name`,`select`:`sum(amount * buyer.weight)`",
              "_aggregate `where`:[`any(buyer.notes.weight > buyer.region.weight)`]",
              " `where`:[`buyer.region.weight > 1`]",
              " `sort`:`buyer.region.name`")) {
        String[] parts = asked.split(" ", 2);
        recorder.statements.clear();
        client.text("mapped_sale" + parts[0], parts[1]);
        assertThat(recorder.statements)
            .as(asked)
            .anyMatch(sql -> sql.matches("(?s).*market_sale.*market_buyer.*market_region.*"));
      }
      assertThat(client.text("mapped_region", "`where`:[`any(buyers.region_code = 'N')`]"))
          .contains("| N |")
          .doesNotContain("| n |");
      assertThat(client.error("mapped_buyer_aggregate", "`group_by`:`only_sale.name`"))
          .contains("is to one row, but mapped_sale has several");
    }
  }
}
