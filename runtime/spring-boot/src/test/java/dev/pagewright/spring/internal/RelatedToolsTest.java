package dev.pagewright.spring.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.Relation;
import dev.pagewright.engine.internal.tool.access.OwnInterceptor;
import dev.pagewright.runtime.ToolInterceptor;
import dev.pagewright.sql.SqlQuery;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Entity;
import jakarta.persistence.EntityManager;
import jakarta.persistence.Id;
import jakarta.persistence.PersistenceContext;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.hibernate.Session;
import org.hibernate.annotations.Filter;
import org.hibernate.annotations.FilterDef;
import org.hibernate.annotations.ParamDef;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.runner.WebApplicationContextRunner;
import org.springframework.context.annotation.Configuration;
import org.springframework.data.jpa.domain.Specification;
import org.springframework.security.access.prepost.PreAuthorize;
import org.springframework.security.config.annotation.method.configuration.EnableMethodSecurity;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.context.WebApplicationContext;

/** Related rows are what their own tool gives, although all are read in one session. */
class RelatedToolsTest {
  private final WebApplicationContextRunner application =
      Databases.withJpa(
              Databases.withJdbc(
                  "create table sale as select cast(x as int) id, cast(x as int) buyer_id, mod(x, 2) = 1 live from system_range(1, 4)",
                  "create table sale_tags as select id sale_id, 'tag' || id tags from sale",
                  "create table buyer as select id, 'name' || id name, case when id < 3 then 'ann' else 'bob' end agent, id < 3 live from sale"),
              RelatedToolsTest.class)
          .withPropertyValues("pagewright.optional-filters=live")
          .withUserConfiguration(Secured.class)
          .withBean(Sales.class)
          .withBean(Buyers.class);

  @EnableMethodSecurity
  @Configuration(proxyBeanMethods = false)
  static class Secured {}

  @Entity(name = "Sale")
  @FilterDef(name = "live", parameters = @ParamDef(name = "wanted", type = Boolean.class))
  @Filter(name = "live", condition = "live = :wanted")
  public static class Sale {
    @Id public int id;
    public int buyerId;
    @ElementCollection public List<String> tags;
  }

  @Entity(name = "Buyer")
  @Filter(name = "live", condition = "live = :wanted")
  public static class Buyer {
    @Id public int id;
    public String name;
    public String agent;
  }

  record Contact(int id, String name) {}

  static class Sales {
    @PersistenceContext EntityManager entities;

    /** Lists sales. */
    @PaginatedTool(fields = {"id", "buyer_id", "tags"})
    @Relation(name = "specified", tool = "specified_buyers", from = "buyer_id")
    @Relation(name = "paged", tool = "paged_buyers", from = "buyer_id")
    @Relation(name = "queried", tool = "queried_buyers", from = "buyer_id")
    @Relation(name = "remote", tool = "remote_buyers", from = "buyer_id")
    @Relation(name = "secret", tool = "secret_buyers", from = "buyer_id")
    @Relation(name = "gone", tool = "gone_buyers", from = "buyer_id")
    @Relation(name = "masked", tool = "masked_buyers", from = "buyer_id")
    @Relation(name = "changed", tool = "changed_buyers", from = "buyer_id")
    public Specification<Sale> sales() {
      return (sale, query, builder) -> builder.conjunction();
    }

    /** Lists sales. */
    @PaginatedTool(fields = {"id", "buyer_id", "tags"})
    @Relation(name = "specified", tool = "specified_buyers", from = "buyer_id")
    @Relation(name = "paged", tool = "paged_buyers", from = "buyer_id")
    @Relation(name = "queried", tool = "queried_buyers", from = "buyer_id")
    @Relation(name = "remote", tool = "remote_buyers", from = "buyer_id")
    @Relation(name = "secret", tool = "secret_buyers", from = "buyer_id")
    public List<Sale> listedSales() {
      return entities.createQuery("from Sale order by id", Sale.class).getResultList();
    }

    /** Lists sales. */
    @PaginatedTool(fields = {"id", "buyer_id"})
    @Relation(name = "secret", tool = "secret_buyers", from = "buyer_id")
    @Relation(name = "gone", tool = "gone_buyers", from = "buyer_id")
    public Specification<Sale> liveSales() {
      entities.unwrap(Session.class).enableFilter("live").setParameter("wanted", true);
      return sales();
    }
  }

  static class Buyers {
    private volatile CyclicBarrier meeting = new CyclicBarrier(1);
    @PersistenceContext EntityManager entities;
    @Autowired DataSource source;

    void expect(int users) {
      meeting = new CyclicBarrier(users);
    }

    /** Returns once all expected users are inside a method. */
    private String user() throws Exception {
      meeting.await(60, TimeUnit.SECONDS);
      return SecurityContextHolder.getContext().getAuthentication().getName();
    }

    private List<Buyer> all() {
      return entities.createQuery("from Buyer order by id", Buyer.class).getResultList();
    }

    /** Lists the caller's buyers. */
    @PaginatedTool
    public Specification<Buyer> specifiedBuyers() throws Exception {
      String user = user();
      return (buyer, query, builder) -> builder.equal(buyer.get("agent"), user);
    }

    /** Lists the caller's buyers. */
    @PaginatedTool(batchSize = 1, maxLimit = 1)
    public List<Buyer> pagedBuyers(int offset, int limit) throws Exception {
      return entities
          .createQuery("from Buyer where agent = :user order by id", Buyer.class)
          .setParameter("user", user())
          .setFirstResult(offset)
          .setMaxResults(limit)
          .getResultList();
    }

    /** Lists the caller's buyers. */
    @PaginatedTool
    public SqlQuery<Contact> queriedBuyers() throws Exception {
      return SqlQuery.<Contact>of(source, "select * from buyer where agent = ?", user());
    }

    /** Lists buyers from no database. */
    @PaginatedTool
    public List<Contact> remoteBuyers() {
      return List.of(new Contact(1, "far"));
    }

    /** Lists buyers. */
    @PaginatedTool
    @PreAuthorize("hasRole('ADMIN')")
    public Specification<Buyer> secretBuyers() {
      return (buyer, query, builder) -> builder.conjunction();
    }

    /** Lists former buyers. */
    @PaginatedTool
    public Specification<Buyer> goneBuyers() {
      entities.unwrap(Session.class).enableFilter("live").setParameter("wanted", false);
      return (buyer, query, builder) -> builder.conjunction();
    }

    /** Lists buyers without their names. */
    @PaginatedTool
    @Transactional(readOnly = true)
    @Relation(name = "plain", tool = "secret_buyers", from = "id")
    public List<Buyer> maskedBuyers() {
      return changedBuyers();
    }

    /** Lists buyers, after a change that would be written. */
    @PaginatedTool
    public List<Buyer> changedBuyers() {
      List<Buyer> buyers = all();
      buyers.forEach(buyer -> buyer.name = "masked");
      return buyers;
    }
  }

  private static Map<String, ?> fields(String... names) {
    return Map.of("fields", List.of(names));
  }

  private static Map<String, ?> by(String path) {
    return Map.of("group_by", path);
  }

  @Test
  void noInterceptorOfTheStarterKeepsTheDatabaseFromJoining() {
    application.run(
        context ->
            assertThat(context.getBeansOfType(ToolInterceptor.class).values())
                .isNotEmpty()
                .allMatch(OwnInterceptor.class::isInstance));
  }

  @Test
  void twoUsersAtOnceGetTheirOwnRelatedRows() {
    application.run(
        context -> {
          context.getBean(Buyers.class).expect(2);
          for (String tool : List.of("sales", "listed_sales")) {
            for (String path : List.of("specified.name", "paged.name", "queried.name")) {
              assertOwnRows(context, tool, fields("id", path));
              assertOwnRows(context, tool + "_aggregate", by(path));
            }
          }
        });
  }

  private static void assertOwnRows(
      WebApplicationContext context, String tool, Map<String, ?> arguments) throws Exception {
    FutureTask<String> bob = new FutureTask<>(() -> Mcp.as(context, "bob").call(tool, arguments));
    new Thread(bob).start();
    assertThat(Mcp.as(context, "ann").call(tool, arguments))
        .contains("name1", "name2")
        .doesNotContain("name3", "name4");
    assertThat(bob.get()).contains("name3", "name4").doesNotContain("name1", "name2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "none"})
  void eachToolKeepsItsOwnGuardsFiltersAndEntities(String mode) {
    application
        .withPropertyValues("pagewright.transaction=" + mode, "pagewright.max-connections=1")
        .run(
            context -> {
              assertLazyListsOutliveALookUp(Mcp.as(context, "ann"));
              assertMethodSecurityHolds(context);
              assertFiltersStayWithTheirTool(Mcp.as(context, "ann", "ROLE_ADMIN"));
              assertChangesStayWithTheirTool(Mcp.as(context, "ann", "ROLE_ADMIN"));
            });
  }

  private static void assertLazyListsOutliveALookUp(Mcp user) throws Exception {
    Map<String, ?> asked = fields("tags", "paged.name", "specified.name");
    for (String tool : List.of("sales", "listed_sales")) {
      assertThat(user.call(tool, asked)).contains("tag1", "tag4", "name2");
      assertThat(user.call(tool + "_export", asked)).contains("tag1", "tag4", "name2");
      assertThat(user.call(tool, Map.of("fields", "tags,paged.name", "sort", "-id", "limit", 3)))
          .contains("tag2", "tag4", "name2");
      assertThat(user.call(tool, Map.of("fields", "tags", "sort", "-paged.name", "limit", 1)))
          .contains("tag2");
    }
  }

  private static void assertMethodSecurityHolds(WebApplicationContext context) throws Exception {
    for (Map<String, ?> asked :
        List.of(
            fields("secret.name"),
            Map.of("sort", "secret.name"),
            Map.of("where", "secret.name = 'NAME1'"),
            Map.of("where", "buyer_id in (select id from secret_buyers)"))) {
      for (String tool : List.of("sales", "listed_sales", "sales_export")) {
        assertThat(Mcp.as(context, "ann").call(tool, asked))
            .startsWith("Error: Access denied")
            .contains("secret_buyers")
            .doesNotContain("name1", "ADMIN");
      }
    }
    assertThat(Mcp.as(context, "ann", "ROLE_ADMIN").call("listed_sales", fields("secret.name")))
        .contains("name1", "name4");
  }

  private static void assertFiltersStayWithTheirTool(Mcp user) throws Exception {
    assertThat(user.call("live_sales_aggregate", by("secret.name")))
        .contains("name1", "name3")
        .doesNotContain("name2", "name4");
    assertThat(user.call("live_sales_aggregate", by("gone.name")))
        .contains("name3")
        .doesNotContain("name1", "name2", "name4");
    assertThat(user.call("sales_aggregate", by("gone.name")))
        .contains("all 4", "name3", "name4")
        .doesNotContain("name1", "name2");
  }

  private static void assertChangesStayWithTheirTool(Mcp user) throws Exception {
    assertThat(user.call("masked_buyers", fields("name", "plain.name")))
        .contains("| masked | name1 |");
    assertThat(user.call("sales", fields("masked.name", "secret.name")))
        .contains("| masked | name1 |");
    assertThat(user.call("sales", fields("changed.name"))).startsWith("Error: ").contains("writes");
  }

  @Test
  void aFigureIsExactIfAllToolsWereReadInTheSnapshot() {
    application.run(
        context -> {
          Mcp user = Mcp.as(context, "ann");
          for (String tool : List.of("sales_aggregate", "listed_sales_aggregate")) {
            for (String path : List.of("specified.name", "paged.name", "queried.name")) {
              assertThat(user.call(tool, by(path))).as(path).contains("Exact");
            }
            assertThat(user.call(tool, by("remote.name")))
                .contains("Covers every row", "far")
                .doesNotContain("Exact");
          }
        });
  }
}
