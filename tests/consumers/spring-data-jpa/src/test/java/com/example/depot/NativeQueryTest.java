package com.example.depot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.PagewrightServer;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.data.domain.Page;
import org.springframework.data.domain.Pageable;
import org.springframework.data.domain.Slice;
import org.springframework.data.domain.Sort;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.repository.Repository;

class NativeQueryTest extends DepotTestBase {
  private static final String IN_LIMA = "select parcel_no from parcel where town = 'Lima' ";

  interface Priced {
    Long getParcelNo();

    int getPriceCents();
  }

  interface Weighed {
    Long getId();

    int getNetGrams();
  }

  interface Parcels extends Repository<Parcel, Long> {
    @SuppressWarnings("PagewrightSiblingMismatch") // The derived query reads the same rows.
    @Query(value = "select * from parcel p where p.town = :town", nativeQuery = true)
    @PaginatedTool(
        fields = {"*", "depot.id"},
        sortable = {"grams", "price_cents", "level", "depot.id"},
        streamWith = "streamByTown")
    Page<Parcel> entities(String town, Pageable pageable);

    /** A derived query, which takes the Java names. */
    Stream<Parcel> streamByTown(String town, Sort sort);

    @PaginatedTool(sortable = "price_cents", streamWith = "streamNatively")
    Page<Parcel> findByTown(String town, Pageable pageable);

    @NativeQuery("select * from parcel where town = ?1")
    Stream<Parcel> streamNatively(String town, Sort sort);

    @NativeQuery("select * from parcel where town = ?1")
    @PaginatedTool(sortable = "price_cents")
    List<Parcel> withoutAlias(String town, Pageable pageable);

    @NativeQuery("select p.* from depot d join parcel p on p.depot_id = d.id where p.town = ?1")
    @PaginatedTool(sortable = "price_cents")
    Slice<Parcel> secondTable(String town, Pageable pageable);

    @NativeQuery(
        "select p.* from parcel p join depot depot on p.depot_id = depot.id where town = ?1")
    @PaginatedTool(
        fields = {"*", "depot.name"},
        sortable = "depot.name")
    Slice<Parcel> joined(String town, Pageable pageable);

    @NativeQuery(
        "select p.*, d.name as depot_name from parcel p join depot d on p.depot_id = d.id where town = ?1")
    @PaginatedTool(
        fields = {"*", "depot.name"},
        sortable = "depot.name")
    Slice<Parcel> selected(String town, Pageable pageable);

    @NativeQuery("select * from parcel p where town = ?1 order by p.grams desc")
    @PaginatedTool
    Page<Parcel> ownOrder(String town, Pageable pageable);

    @NativeQuery(
        "select parcel_no as parcelNo, price_cents as priceCents from parcel p where town = ?1")
    @PaginatedTool(key = "parcel_no", sortable = "price_cents")
    Slice<Priced> aliases(String town, Pageable pageable);

    @NativeQuery(
        """
        select p.parcel_no as "parcelNo", -- PostgreSQL keeps the case of a quoted alias.
          coalesce(p.price_cents, 0) "priceCents"
        from parcel p where town = ?1""")
    @PaginatedTool(key = "parcel_no", sortable = "price_cents")
    Slice<Priced> quotedAliases(String town, Pageable pageable);

    @NativeQuery("select p.parcel_no, price_cents from parcel p where town = ?1")
    @PaginatedTool(key = "parcel_no", sortable = "price_cents")
    Slice<Priced> columns(String town, Pageable pageable);

    @NativeQuery(
        "select * from (select parcel_no as parcelNo, price_cents priceCents from parcel where town = ?1) t")
    @PaginatedTool(key = "parcel_no", sortable = "price_cents")
    Slice<Priced> subquery(String town, Pageable pageable);

    @NativeQuery("select parcel_no as id, (grams - 10) as netGrams from parcel p where town = ?1")
    @PaginatedTool(sortable = "net_grams")
    Slice<Weighed> computed(String town, Pageable pageable);
  }

  interface Depots extends Repository<Depot, Long> {
    @NativeQuery("select * from depot d")
    @PaginatedTool(sortable = "name")
    Page<Depot> depots(Pageable pageable);
  }

  interface Slots extends Repository<Slot, Slot.Address> {
    @NativeQuery("select * from slot s")
    @PaginatedTool
    Page<Slot> slots(Pageable pageable);
  }

  interface Labels extends Repository<Label, Long> {
    @SuppressWarnings("PagewrightUnknownColumn")
    @NativeQuery("select * from label l")
    @PaginatedTool
    Page<Label> labels(Pageable pageable);
  }

  @Autowired Parcels parcels;
  @Autowired Depots depots;
  @Autowired Slots slots;
  @Autowired Labels labels;

  private PagewrightServer server() {
    return serve(NativeQueryTest_ParcelsTools.of(parcels));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "entities",
        "without_alias",
        "second_table",
        "aliases",
        "quoted_aliases",
        "columns"
      })
  void rowsComeInTheOrderOfTheKeysColumn(String tool) {
    assertThat(walk(server(), tool, Map.of("town", "Lima"), "parcel_no"))
        .isEqualTo(select(IN_LIMA + "order by parcel_no"))
        .isNotEqualTo(select(IN_LIMA));
  }

  @ParameterizedTest
  @CsvSource({
    "entities, -grams, parcel_no, grams desc",
    "entities, -price_cents, parcel_no, price_cents desc",
    "entities, level, parcel_no, shelf_row",
    "entities, -depot.id, parcel_no, depot_id desc",
    "find_by_town, -price_cents, parcel_no, price_cents desc",
    "without_alias, price_cents, parcel_no, price_cents",
    "second_table, -price_cents, parcel_no, price_cents desc",
    "joined, depot.name, parcel_no, depot_id desc",
    "selected, -depot.name, parcel_no, depot_id",
    "aliases, -price_cents, parcel_no, price_cents desc",
    "quoted_aliases, -price_cents, parcel_no, price_cents desc",
    "columns, -price_cents, parcel_no, price_cents desc",
    "subquery, -price_cents, parcel_no, price_cents desc",
    "computed, -net_grams, id, grams desc"
  })
  void pagesAndExportsFollowTheCallersSort(String tool, String sort, String key, String sql) {
    Map<String, String> arguments = Map.of("town", "Lima", "sort", sort);
    List<String> expected = select(IN_LIMA + "order by " + sql + ", parcel_no");

    assertThat(walk(server(), tool, arguments, key)).isEqualTo(expected);
    assertThat(column(server().call(tool + "_export", arguments), key)).isEqualTo(expected);
  }

  @Test
  void theKeyBreaksTheTiesOfTheQuerysOwnOrder() {
    assertThat(walk(server(), "own_order", Map.of("town", "Lima"), "parcel_no"))
        .isEqualTo(select(IN_LIMA + "order by grams desc, parcel_no"));
  }

  @Test
  void checkPasses() {
    server().check("entities", Map.of("town", "Lima")).assertPassed();
  }

  @Test
  void fieldsThatAreNamedLikeTheirColumnsAreSortedByThoseNames() {
    PagewrightServer server = serve(NativeQueryTest_DepotsTools.of(depots));

    assertThat(walk(server, "depots", Map.of(), "id")).containsExactly("1", "2", "3");
    assertThat(walk(server, "depots", Map.of("sort", "name"), "id")).containsExactly("3", "2", "1");
  }

  @Test
  void anEmbeddedIdIsSortedByEachOfItsColumns() {
    assertThat(walk(serve(NativeQueryTest_SlotsTools.of(slots)), "slots", Map.of(), "batch"))
        .containsExactly("6", "3", "4", "1", "5", "2");
  }

  @Test
  void aKeyWithNoKnownColumnIsLeftOutOfTheSort() {
    assertThat(walk(serve(NativeQueryTest_LabelsTools.of(labels)), "labels", Map.of(), "text"))
        .containsExactlyInAnyOrder("fragile", "heavy");
  }
}
