package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.arguments;
import static dev.pagewright.databases.Answers.assertSameAsScan;
import static dev.pagewright.databases.Answers.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.PagewrightServer;
import jakarta.persistence.CollectionTable;
import jakarta.persistence.Column;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Embeddable;
import jakarta.persistence.Entity;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.Id;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.MappedSuperclass;
import jakarta.persistence.OneToMany;
import jakarta.persistence.OrderColumn;
import jakarta.persistence.PostLoad;
import jakarta.persistence.Table;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.hibernate.annotations.SQLRestriction;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.data.jpa.domain.Specification;

/** Conditions on the lists and the embedded values of an entity. */
class MappedListsTest {
  @Embeddable
  static class Line {
    public String sku;
    public BigDecimal price;
  }

  @Embeddable
  static class Place {
    public String city;
  }

  @Entity(name = "Remark")
  @Table(name = "basket_remark")
  static class Remark {
    @Id public int id;
    public int stars;
  }

  @MappedSuperclass
  abstract static class Columns {
    @Id public int id;
    public Place place;

    @ElementCollection
    @CollectionTable(name = "basket_tag", joinColumns = @JoinColumn(name = "basket_id"))
    @OrderColumn(name = "place")
    @Column(name = "tag")
    public List<String> tags;

    @ElementCollection
    @CollectionTable(name = "basket_line", joinColumns = @JoinColumn(name = "basket_id"))
    public List<Line> lines;
  }

  @Entity(name = "Basket")
  @Table(name = "basket")
  static class Basket extends Columns {
    @OneToMany
    @JoinColumn(name = "basket_id")
    @SQLRestriction("stars < 9")
    public List<Remark> remarks;
  }

  @Entity(name = "ScannedBasket")
  @Table(name = "basket")
  static class ScannedBasket extends Columns {
    @OneToMany
    @JoinColumn(name = "basket_id")
    @SQLRestriction("stars < 9")
    public List<Remark> remarks;

    @PostLoad
    void keepInServer() {}
  }

  /** Lists baskets. */
  @PaginatedTool(fields = {"id", "place", "tags", "lines", "remarks.stars"})
  Specification<Basket> stored() {
    return (root, query, builder) -> builder.lt(root.get("id"), 9);
  }

  /** Lists the same baskets, computed in the server. */
  @PaginatedTool(fields = {"id", "place", "tags", "lines", "remarks.stars"})
  Specification<ScannedBasket> scanned() {
    return (root, query, builder) -> builder.lt(root.get("id"), 9);
  }

  /** Each with the sum of the ids of the baskets that meet it. */
  private static final Map<String, Integer> PUSHED =
      Map.of(
          "tags = 'red'", 1 + 2,
          "tags in ('RED', 'blue')", 2 + 4,
          "not any(tags = 'red')", 4 + 8,
          "any(tags = 'red') and any(tags ilike '%LU%')", 2,
          "lines.sku = 'a' and lines.price > 1", 2,
          "any(lines.price > id)", 1 + 2,
          "any(lines.sku != place.city)", 1 + 2,
          "remarks.stars >= 4", 1,
          "place.city = 'a'", 1 + 4);

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void theyAreTestedInTheDatabase(Database database) {
    Stream.of("", "_tag", "_line", "_remark")
        .forEach(table -> database.execute("DROP TABLE IF EXISTS basket" + table));
    database.execute(
        "CREATE TABLE basket (id INTEGER, city VARCHAR(9))",
        "INSERT INTO basket VALUES (1, 'a'), (2, 'A'), (4, 'a'), (8, NULL), (16, 'a')",
        "CREATE TABLE basket_tag (basket_id INTEGER, place INTEGER, tag VARCHAR(9))",
        "INSERT INTO basket_tag VALUES (1, 0, 'red'), (1, 1, 'red'), (2, 0, 'red'), (2, 2, 'blue'), (4, 0, 'RED'), (16, 0, 'red')",
        "CREATE TABLE basket_line (basket_id INTEGER, sku VARCHAR(9), price DECIMAL(9, 2))",
        "INSERT INTO basket_line VALUES (1, 'a', 1), (1, 'b', 5), (2, 'a', 3), (4, 'a', NULL)",
        "CREATE TABLE basket_remark (id INTEGER, basket_id INTEGER, stars INTEGER)",
        "INSERT INTO basket_remark VALUES (1, 1, 5), (2, 2, 3), (3, 2, 9)");
    try (EntityManagerFactory factory =
            Entities.factory(
                database,
                Basket.class,
                ScannedBasket.class,
                Remark.class,
                Line.class,
                Place.class);
        PagewrightServer server =
            Entities.inTransaction(
                    PagewrightServer.builder("baskets").tools(MappedListsTestTools.of(this)),
                    factory)
                .build()) {
      PUSHED.forEach(
          (condition, ids) -> {
            assertThat(
                    json(server, "stored_aggregate", "`sum`:`id`,`where`:[`" + condition + "`]")
                        .at("/items/0/sum_id")
                        .asInt())
                .as(condition)
                .isEqualTo(ids);
            // It would give two texts that collate alike one subquery's result.
            boolean isKept = database == Database.MARIADB && condition.contains("!= place");
            assertThat(isSameAndPushed(server, condition)).as(condition).isNotEqualTo(isKept);
          });
      // A gap in a list's order is an element that the database does not have.
      for (String condition :
          List.of("any(tags is null)", "lines.price is null", "count(tags) > 1")) {
        assertThat(isSameAndPushed(server, condition)).as(condition).isFalse();
      }
      assertThat(
              assertSameAsScan(
                  server,
                  "stored",
                  "_aggregate",
                  arguments("`group_by`:`tags`,`response_format`:`json`")))
          .isFalse();
    }
  }

  private static boolean isSameAndPushed(PagewrightServer server, String condition) {
    String where = "`where`:[`" + condition + "`],`response_format`:`json`";
    assertSameAsScan(server, "stored", "", arguments(where + ",`limit`:1"));
    return assertSameAsScan(server, "stored", "_aggregate", arguments(where + ",`sum`:`id`"));
  }
}
