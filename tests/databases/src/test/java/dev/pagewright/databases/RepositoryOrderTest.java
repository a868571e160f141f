package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.error;
import static dev.pagewright.databases.Answers.json;
import static dev.pagewright.testkit.Client.ids;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.PagewrightServer;
import jakarta.persistence.Entity;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.Id;
import jakarta.persistence.NamedQuery;
import jakarta.persistence.Table;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.data.domain.Page;
import org.springframework.data.domain.Pageable;
import org.springframework.data.jpa.domain.Specification;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.jpa.repository.support.JpaRepositoryFactory;
import org.springframework.orm.jpa.SharedEntityManagerCreator;

/** The orders and keys of Spring Data JPA's repositories. */
class RepositoryOrderTest {
  private static final Map<Database, EntityManagerFactory> FACTORIES =
      new EnumMap<>(Database.class);

  @Entity(name = "Asset")
  @Table(name = "asset")
  @NamedQuery(name = "Asset.findPaged", query = "select a from Asset a order by a.id")
  @NamedQuery(name = "Asset.findAllBy", query = "select a from Asset a order by a.id desc")
  public static class Asset {
    @Id public Long id;
    public int cost;
    public String status;
  }

  /** Its view gives an asset once for each part. */
  @Entity(name = "Part")
  @Table(name = "asset_part")
  public static class Part {
    @Id public Long id;
    public int cost;
  }

  @SuppressWarnings({"PagewrightMissingDescription", "PagewrightFixedOrder"})
  public interface Assets extends JpaRepository<Asset, Long> {
    @Query("select a from Asset a order by a.id")
    @PaginatedTool(sortable = "cost")
    Page<Asset> fixed(Pageable pageable);

    @PaginatedTool(name = "derived", sortable = "cost")
    Page<Asset> findAllByOrderById(Pageable pageable);

    @PaginatedTool(name = "named", sortable = "cost")
    Page<Asset> findPaged(Pageable pageable);

    @PaginatedTool(name = "listed")
    List<Asset> findByStatus(String status);

    @PaginatedTool(name = "streamed")
    Stream<Asset> streamByStatus(String status);

    @Query("select a from Asset a where a.status = ?1")
    @PaginatedTool
    List<Asset> queried(String status);

    @PaginatedTool(name = "cheapest")
    List<Asset> findAllByOrderByCost();

    @PaginatedTool(name = "latest")
    List<Asset> findAllBy();

    @Override
    @PaginatedTool(name = "dearest", defaultSort = "-cost")
    Page<Asset> findAll(Pageable pageable);

    @PaginatedTool
    default Specification<Asset> specified() {
      return (asset, query, builder) -> {
        if (query.getResultType() != Long.class) {
          query.orderBy(builder.desc(asset.get("cost")));
        }
        return null;
      };
    }

    @PaginatedTool
    default Specification<Asset> computed() {
      return (asset, query, builder) -> {
        query.orderBy(builder.asc(builder.neg(asset.<Integer>get("cost"))));
        return null;
      };
    }
  }

  @SuppressWarnings("PagewrightMissingDescription")
  public interface Parts extends JpaRepository<Part, Long> {
    @Override
    @PaginatedTool(name = "part_pages")
    Page<Part> findAll(Pageable pageable);

    @PaginatedTool(name = "part_list")
    List<Part> findAllByOrderById();

    @PaginatedTool(name = "part_stream")
    Stream<Part> streamAllByOrderById();

    @PaginatedTool(name = "part_query")
    default Specification<Part> specified() {
      return (part, query, builder) -> null;
    }
  }

  /** A query by status goes through an index, and so gives the rows by their cost. */
  private static PagewrightServer server(Database database, String parts) {
    database.execute(
        "drop view if exists asset_part",
        "drop table if exists asset",
        "create table asset (id bigint primary key, cost integer, status varchar(9))",
        "create index asset_status on asset (status, cost)",
        "insert into asset values (4, 10, 'A'), (1, 30, 'A'), (3, 20, 'A'), (2, 40, 'A')",
        "create view asset_part as select id, cost from asset" + parts);
    EntityManagerFactory factory =
        FACTORIES.computeIfAbsent(
            database, each -> Entities.factory(each, Asset.class, Part.class));
    JpaRepositoryFactory repositories =
        new JpaRepositoryFactory(SharedEntityManagerCreator.createSharedEntityManager(factory));
    return Entities.inTransaction(
            PagewrightServer.builder("tests")
                .tools(RepositoryOrderTest_AssetsTools.of(repositories.getRepository(Assets.class)))
                .tools(RepositoryOrderTest_PartsTools.of(repositories.getRepository(Parts.class))),
            factory)
        .build();
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void theServerSortsWhereAMethodHasAnOrderOfItsOwn(Database database) {
    try (PagewrightServer server = server(database, "")) {
      for (String tool : List.of("fixed", "derived", "named")) {
        assertThat(json(server, tool, "`sort`:`-cost`,`limit`:1").at("/items/0/cost").asInt())
            .as(tool)
            .isEqualTo(40);
        assertThat(ids(json(server, tool + "_export", "`sort`:`cost`")))
            .containsExactly(4L, 3L, 1L, 2L);
        assertThat(ids(json(server, tool, ""))).containsExactly(1L, 2L, 3L, 4L);
        server.check(tool, Map.of()).assertPassed();
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void anUpdateBetweenTwoPagesOfAnUnorderedQuerySkipsAndRepeatsNothing(Database database) {
    for (String tool : List.of("listed", "streamed", "queried")) {
      try (PagewrightServer server = server(database, "")) {
        List<Long> seen = new ArrayList<>(ids(json(server, tool, "`status`:`A`,`limit`:2")));
        database.execute("update asset set cost = 99 where id = " + seen.get(0));
        seen.addAll(ids(json(server, tool, "`status`:`A`,`limit`:2,`offset`:2")));

        assertThat(seen).as(tool).containsExactly(1L, 2L, 3L, 4L);
        assertThat(ids(json(server, tool, "`status`:`A`,`where`:`id > 1`")))
            .containsExactly(2L, 3L, 4L);
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void aListKeepsAnOrderOfItsOwn(Database database) {
    try (PagewrightServer server = server(database, "")) {
      assertThat(ids(json(server, "cheapest", ""))).containsExactly(4L, 3L, 1L, 2L);
      assertThat(ids(json(server, "latest", ""))).containsExactly(4L, 3L, 2L, 1L);
    }
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void aDefaultSortOrASpecificationsOwnIsTheOrderWithoutASort(Database database) {
    try (PagewrightServer server = server(database, "")) {
      for (String tool : List.of("dearest", "dearest_export", "specified", "specified_export")) {
        assertThat(ids(json(server, tool, ""))).as(tool).containsExactly(2L, 1L, 3L, 4L);
      }
      assertThat(error(server, "computed", "")).contains("defaultSort = \"");
      assertThat(ids(json(server, "computed", "`sort`:`cost`"))).containsExactly(4L, 3L, 1L, 2L);
    }
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void anEntityWhoseIdRepeatsIsAnError(Database database) {
    try (PagewrightServer server = server(database, " union all select 2, 7")) {
      assertThat(
              json(server, "part_query_aggregate", "`sum`:`cost`").at("/items/0/sum_cost").asInt())
          .isEqualTo(107);
      for (String tool : List.of("part_pages", "part_list", "part_stream", "part_query")) {
        // A figure that the database computes is over the rows as it has them, and reads no entity.
        for (String suffix :
            tool.equals("part_query")
                ? List.of("", "_export")
                : List.of("", "_export", "_aggregate")) {
          assertThat(
                  error(server, tool + suffix, suffix.equals("_aggregate") ? "`sum`:`cost`" : ""))
              .as(tool + suffix)
              .contains("same key (id)", "@Id");
        }
        // Each of these pages ends between the two rows.
        assertThat(error(server, tool, "`limit`:2")).as(tool).contains("same key (id)");
        assertThat(error(server, tool, "`limit`:1,`offset`:1")).as(tool).contains("same key (id)");
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void anEntityWhoseIdIsNullIsAnError(Database database) {
    try (PagewrightServer server = server(database, " union all select null, 7")) {
      for (String tool : List.of("part_pages", "part_list", "part_stream", "part_query")) {
        assertThat(error(server, tool, "")).as(tool).contains("null", "@Id", "key");
        assertThat(error(server, tool + "_export", "")).as(tool).contains("null", "@Id", "key");
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void everyPageOfSoundEntitiesHasItsRows(Database database) {
    try (PagewrightServer server = server(database, "")) {
      for (int offset = 0; offset < 6; offset++) {
        for (int limit = 1; limit < 6; limit++) {
          var page = json(server, "part_pages", "`offset`:%d,`limit`:%d".formatted(offset, limit));

          assertThat(ids(page))
              .isEqualTo(Stream.of(1L, 2L, 3L, 4L).skip(offset).limit(limit).toList());
          assertThat(page.get("has_more").asBoolean()).isEqualTo(offset + limit < 4);
          assertThat(page.get("total").asInt()).isEqualTo(4);
        }
      }
    }
  }
}
