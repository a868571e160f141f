package com.example.depot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolResult;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.data.domain.Limit;
import org.springframework.data.domain.Page;
import org.springframework.data.domain.Pageable;
import org.springframework.data.domain.ScrollPosition;
import org.springframework.data.domain.Sort;
import org.springframework.data.domain.Window;
import org.springframework.data.repository.Repository;

/** Queries that Spring Data derives, and that don't page as they seem to. */
class DerivedQueryTest extends DepotTestBase {
  interface DerivedParcels extends Repository<Parcel, Long> {
    @PaginatedTool(
        name = "sorted",
        sortable = {"due", "grams"})
    Window<Parcel> findByTown(String town, ScrollPosition position, Limit limit, Sort sort);

    @PaginatedTool(name = "latest_first")
    Window<Parcel> findByTownOrderByDueDesc(String town, ScrollPosition position, Limit limit);

    @PaginatedTool(name = "by_tens")
    Window<Parcel> findFirst10ByTownOrderByParcelNo(String town, ScrollPosition position);

    @SuppressWarnings("PagewrightFixedOrder")
    @PaginatedTool(name = "fixed_order", sortable = "grams")
    Page<Parcel> findByTownOrderByDueDesc(String town, Pageable pageable);
  }

  interface Shelves extends Repository<Shelf, Long> {
    @PaginatedTool(name = "joined")
    Page<Shelf> findByJarsColor(String color, Pageable pageable);

    @PaginatedTool(name = "distinct")
    Page<Shelf> findDistinctByJarsColor(String color, Pageable pageable);
  }

  @Autowired DerivedParcels parcels;
  @Autowired Shelves shelves;

  private PagewrightServer parcelServer() {
    return serve(DerivedQueryTest_DerivedParcelsTools.of(parcels));
  }

  private PagewrightServer shelfServer() {
    return serve(DerivedQueryTest_ShelvesTools.of(shelves));
  }

  // In a descending order, H2 puts nulls last.
  @Test
  void aWindowThatTheCallerSortsByAColumnWithNullsLosesNoRowSilently() {
    assertAllOfOsloOrAnError(
        parcelServer()
            .call("sorted_export", Map.of("town", "Oslo", "sort", "-due", "fields", "parcel_no")));
  }

  @Test
  void norDoesOneWhoseSecondSortedColumnHasNulls() {
    assertAllOfOsloOrAnError(
        parcelServer()
            .call(
                "sorted_export",
                Map.of("town", "Oslo", "sort", "grams,-due", "fields", "parcel_no")));
  }

  /** Spring Data caches a query by offset, and would use it for keysets from then on. */
  @Test
  void aWalkLeavesTheRepositoryAsItWas() {
    assertThat(
            parcelServer()
                .call("sorted_export", Map.of("town", "Lima", "sort", "grams,due"))
                .isError())
        .isFalse();

    Sort sort = Sort.by("grams", "due", "parcelNo");
    Window<Parcel> first = parcels.findByTown("Lima", ScrollPosition.keyset(), Limit.of(1), sort);
    Window<Parcel> second = parcels.findByTown("Lima", first.positionAt(0), Limit.of(1), sort);
    assertThat(second.positionAt(0)).isNotEqualTo(first.positionAt(0));
  }

  @Test
  void aWindowWithAnOrderOfItsOwnOnAColumnWithNullsLosesNoRowSilently() {
    assertAllOfOsloOrAnError(
        parcelServer().call("latest_first_export", Map.of("town", "Oslo", "fields", "parcel_no")));

    ToolResult count =
        parcelServer()
            .call("latest_first_aggregate", Map.of("town", "Oslo", "response_format", "json"));
    if (count.isError()) {
      assertThat(count.text()).contains("null");
    } else {
      assertThat(column(count, "row_count")).containsExactly("1500");
    }
  }

  private void assertAllOfOsloOrAnError(ToolResult export) {
    if (export.isError()) {
      assertThat(export.text()).contains("null");
    } else {
      assertThat(json(export).required("count").intValue()).isEqualTo(1500);
      assertThat(column(export, "parcel_no"))
          .hasSameElementsAs(select("select parcel_no from parcel where town = 'Oslo'"));
    }
  }

  @Test
  void aWindowOverAColumnWithoutNullsIsScanned() {
    assertThat(
            column(parcelServer().call("latest_first_export", Map.of("town", "Lima")), "parcel_no"))
        .isEqualTo(select("select parcel_no from parcel where town = 'Lima' order by due desc"));
  }

  @Test
  void aWindowOfAFixedSizePassesCheck() {
    parcelServer().check("by_tens", Map.of("town", "Lima")).assertPassed();
  }

  @Test
  void theServerGivesASortThatTheMethodsOwnOrderWouldOverride() {
    Map<String, String> arguments = Map.of("town", "Lima", "sort", "-grams");
    List<String> expected =
        select("select parcel_no from parcel where town = 'Lima' order by grams desc, parcel_no");

    assertThat(walk(parcelServer(), "fixed_order", arguments, "parcel_no")).isEqualTo(expected);
    assertThat(column(parcelServer().call("fixed_order_export", arguments), "parcel_no"))
        .isEqualTo(expected);
  }

  @Test
  void aMethodsOwnOrderServesWithoutASort() {
    assertThat(walk(parcelServer(), "fixed_order", Map.of("town", "Lima"), "parcel_no"))
        .isEqualTo(select("select parcel_no from parcel where town = 'Lima' order by due desc"));
    parcelServer().check("fixed_order", Map.of("town", "Lima")).assertPassed();
  }

  @ParameterizedTest
  @ValueSource(strings = {"joined_aggregate", "joined_export"})
  void aJoinThatMultipliesRowsIsAnErrorThatNamesIt(String tool) {
    ToolResult result = shelfServer().call(tool, Map.of("color", "red"));

    assertThat(result.isError()).as(result.text()).isTrue();
    assertThat(result.text()).containsPattern("\\bjoin\\b");
  }

  @Test
  void aDistinctJoinGivesEachRowOnce() {
    assertThat(column(shelfServer().call("distinct_export", Map.of("color", "red")), "id"))
        .isEqualTo(select("select id from shelf order by id"));
  }
}
