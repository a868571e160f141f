package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.arguments;
import static dev.pagewright.databases.Answers.assertSameAsScan;
import static dev.pagewright.databases.Answers.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.PagewrightServer;
import jakarta.persistence.Column;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Embeddable;
import jakarta.persistence.EmbeddedId;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.OneToMany;
import jakarta.persistence.Table;
import jakarta.persistence.criteria.From;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hibernate.query.criteria.JpaRoot;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.data.jpa.domain.Specification;
import tools.jackson.databind.JsonNode;

/**
 * Entities with associations, subclasses and embedded ids, on a schema that Hibernate did not make.
 */
class MappingsTest {
  @Entity(name = "Basket")
  @Table(name = "basket")
  static class Basket {
    @Id public long id;
    public int total;
    public Character grade;

    @Enumerated(EnumType.STRING)
    public Reading.State state;

    public Instant paid;
    public Date sent;
    public ZonedDateTime packed;

    @JsonIgnore
    @OneToMany(mappedBy = "basket")
    public List<Item> items;
  }

  @Entity(name = "Gift")
  @DiscriminatorValue("Gift")
  static class Gift extends Basket {}

  @Embeddable
  record Place(int shelf, int slot) {}

  @Entity(name = "Item")
  @Table(name = "basket_item")
  static class Item {
    @EmbeddedId public Place place;

    @Column(name = "label")
    public String name;

    @JsonIgnore
    @ManyToOne
    @JoinColumn(name = "basket_id")
    public Basket basket;
  }

  private Specification<Basket> baskets = (root, query, builder) -> null;
  private Specification<Item> items = (root, query, builder) -> null;

  /** Lists baskets, computed in the database. */
  @PaginatedTool(name = "stored")
  Specification<Basket> stored() {
    return baskets;
  }

  /** Lists the same baskets, computed in the server. */
  @PaginatedTool(name = "scanned")
  Specification<Basket> scanned() {
    return baskets;
  }

  /** Lists items. */
  @PaginatedTool(name = "items")
  Specification<Item> items() {
    return items;
  }

  private PagewrightServer serverOn(Database database) {
    String time = database.literal(LocalDateTime.parse("2031-01-31T23:30:00"));
    database.execute(
        "DROP TABLE IF EXISTS basket",
        "DROP TABLE IF EXISTS basket_item",
        "CREATE TABLE basket (id BIGINT, dtype VARCHAR(9), total INTEGER, grade CHAR(1), state CHAR(9), paid %1$s, sent %1$s, packed %1$s)"
            .formatted(database.localTimeType),
        "INSERT INTO basket VALUES (1, 'Gift', 10, 'a', 'PAID', %1$s, %1$s, %1$s), (2, 'Basket', 5, ' ', 'OPEN', NULL, NULL, NULL)"
            .formatted(time),
        "CREATE TABLE basket_item (shelf INTEGER, slot INTEGER, label VARCHAR(9), basket_id BIGINT)",
        "INSERT INTO basket_item VALUES (2, 1, 'x', 1), (1, 2, 'x', 1), (1, 1, 'y', 2)");
    return Entities.inTransaction(
            PagewrightServer.builder("baskets").tools(MappingsTestTools.of(this)),
            Entities.factory(database, Basket.class, Gift.class, Item.class, Place.class))
        .build();
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void noKindOfJoinMultipliesAFigure(Database database) {
    Map<String, Specification<Basket>> joins = new LinkedHashMap<>();
    joins.put(
        "a path", (root, query, builder) -> builder.equal(root.get("items").get("name"), "x"));
    joins.put(
        "a subclass",
        (root, query, builder) ->
            builder.equal(builder.treat(root, Gift.class).join("items").get("name"), "x"));
    joins.put(
        "an entity",
        (root, query, builder) -> {
          From<?, Item> item = ((JpaRoot<Basket>) root).crossJoin(Item.class);
          return builder.and(
              builder.equal(item.get("basket"), root), builder.equal(item.get("name"), "x"));
        });
    joins.put(
        "exists",
        (root, query, builder) -> {
          var some = query.subquery(Integer.class);
          var item = some.correlate(root).join("items");
          return builder.exists(
              some.select(builder.literal(1)).where(builder.equal(item.get("name"), "x")));
        });
    joins.put(
        "a fetch, unless for a count",
        (root, query, builder) -> {
          if (query.getResultType() != Long.class) {
            root.fetch("items");
          }
          return builder.gt(builder.size(root.<List<Item>>get("items")), 1);
        });
    try (PagewrightServer server = serverOn(database)) {
      joins.forEach(
          (name, join) -> {
            baskets = join;
            assertThat(
                    json(server, "stored_aggregate", "`sum`:[`total`]")
                        .at("/items/0/sum_total")
                        .asInt())
                .as(name)
                .isEqualTo(10);
            assertThat(json(server, "stored", "`limit`:1").get("total").asInt())
                .as(name)
                .isEqualTo(1);
          });
    }
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void anEmbeddedIdOrdersAndAnEagerAssociationLoads(Database database) {
    try (PagewrightServer server = serverOn(database)) {
      for (Specification<Item> all :
          List.<Specification<Item>>of(
              items,
              (root, query, builder) -> root.join("basket").get("total").in(5, 10),
              (root, query, builder) -> root.get("basket").get("items").get("name").in("x", "y"))) {
        items = all;
        assertThat(places(json(server, "items", ""))).containsExactly(11, 12, 21);
        assertThat(places(json(server, "items", "`sort`:[`name`]"))).containsExactly(12, 21, 11);
        assertThat(places(json(server, "items", "`where`:[`upper(name) = 'X'`]")))
            .containsExactly(12, 21);
        assertThat(json(server, "items_aggregate", "").at("/items/0/row_count").asInt())
            .isEqualTo(3);
      }
    }
  }

  private static List<Integer> places(JsonNode page) {
    return page.get("items")
        .valueStream()
        .map(item -> item.at("/place/shelf").asInt() * 10 + item.at("/place/slot").asInt())
        .toList();
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void whatHibernateAdjustsAsItReadsGivesAScansAnswer(Database database) {
    try (PagewrightServer server = serverOn(database)) {
      JsonNode first = json(server, "scanned", "").at("/items/0");
      List<String> questions =
          new ArrayList<>(
              List.of(
                  "`where`:[`state = PAID`]",
                  "`group_by`:[`state`]",
                  "`group_by`:[`grade`]",
                  "`where`:[`grade = ' '`]"));
      for (String time : List.of("paid", "sent", "packed")) {
        questions.add("`where`:[`%s = %s`]".formatted(time, first.get(time).asString()));
        questions.add("`max`:[`%s`]".formatted(time));
        questions.add("`group_by`:[`%s:day`],`time_zone`:`UTC`".formatted(time));
      }
      for (String question : questions) {
        assertSameAsScan(
            server, "stored", "_aggregate", arguments(question + ",`response_format`:`json`"));
      }
    }
  }
}
