package com.example.depot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.annotations.PaginatedTool;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.data.domain.Page;
import org.springframework.data.domain.Pageable;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.repository.Repository;
import org.springframework.test.context.TestPropertySource;

/** The columns are named like the fields, which only the text of the query shows the compiler. */
@TestPropertySource(
    properties = {
      "spring.jpa.hibernate.naming.physical-strategy=org.hibernate.boot.model.naming.PhysicalNamingStrategyStandardImpl",
      "spring.sql.init.mode=never"
    })
class StandardNamingTest extends DepotTestBase {
  interface PricedParcels extends Repository<Parcel, Long> {
    @NativeQuery("select * from Parcel p where p.priceCents > 0")
    @PaginatedTool(sortable = "level")
    Page<Parcel> priced(Pageable pageable);
  }

  @Autowired PricedParcels parcels;

  @Test
  void aNativeQueryIsSortedInItsOwnSpelling() {
    jdbc.update(
        "insert into Parcel (parcelNo, grams, priceCents, shelfRow) values (1, 0, 1, 5), (2, 0, 1, 9), (3, 0, 1, 5)");

    assertThat(
            walk(
                serve(StandardNamingTest_PricedParcelsTools.of(parcels)),
                "priced",
                Map.of("sort", "-level"),
                "parcel_no"))
        .containsExactly("2", "1", "3");
  }
}
