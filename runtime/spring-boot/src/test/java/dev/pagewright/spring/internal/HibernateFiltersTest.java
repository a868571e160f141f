package dev.pagewright.spring.internal;

import static dev.pagewright.spring.internal.Fixtures.complaintOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.annotations.PaginatedTool;
import jakarta.persistence.Entity;
import jakarta.persistence.EntityManager;
import jakarta.persistence.Id;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.MappedSuperclass;
import jakarta.persistence.OneToMany;
import jakarta.persistence.PersistenceContext;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.List;
import org.hibernate.Session;
import org.hibernate.annotations.Filter;
import org.hibernate.annotations.FilterDef;
import org.hibernate.annotations.ParamDef;
import org.hibernate.resource.jdbc.spi.StatementInspector;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.test.context.runner.WebApplicationContextRunner;
import org.springframework.data.jpa.domain.Specification;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

@Tag("slow")
class HibernateFiltersTest {
  private static final List<String> OF_BILLS = List.of("bills", "projected", "specified", "caught");

  private final WebApplicationContextRunner application =
      Databases.withJpa(
              Databases.withJdbc(
                  "create table bill as select * from (values (1, 'ours'), (2, 'theirs')) v(id, tenant)",
                  "create table shop as select 1 id, 'plain' bill",
                  "create table note as select 1 id, 1 shop_id, true draft"),
              HibernateFiltersTest.class)
          .withBean(Bills.class)
          .withBean(Tenants.class);

  @MappedSuperclass
  @FilterDef(name = "tenant", parameters = @ParamDef(name = "name", type = String.class))
  @Filter(name = "tenant", condition = "tenant = :name")
  public static class Owned {
    public String tenant;
  }

  @Entity(name = "Bill")
  public static class Bill extends Owned {
    @Id public int id;
  }

  /** Its column has the name of the filtered table. */
  @Entity(name = "Shop")
  @FilterDef(name = "published")
  public static class Shop {
    @Id public int id;
    public String bill;

    @OneToMany
    @JoinColumn(name = "shop_id")
    @Filter(name = "published", condition = "not draft")
    List<Note> notes;
  }

  @Entity(name = "Note")
  public static class Note {
    @Id public int id;
  }

  static class Tenants implements WebMvcConfigurer, HandlerInterceptor {
    @PersistenceContext EntityManager entities;

    @Value("${filtered:/api/**}")
    String path;

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
      registry.addInterceptor(this).addPathPatterns(path).order(1);
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object to) {
      entities.unwrap(Session.class).enableFilter("tenant").setParameter("name", "ours");
      return true;
    }
  }

  static class Bills {
    @PersistenceContext EntityManager entities;

    /** Lists bills. */
    @PaginatedTool
    public List<Bill> bills() {
      return entities.createQuery("from Bill", Bill.class).getResultList();
    }

    /** Lists no entity. */
    @PaginatedTool
    public List<String> projected() {
      return entities
          .createQuery("select b.tenant from Shop s, Bill b", String.class)
          .getResultList();
    }

    /** Lists bills. */
    @PaginatedTool
    public Specification<Bill> specified() {
      return (bill, query, builder) -> builder.conjunction();
    }

    /** Lists bills, or none after a failure. */
    @PaginatedTool
    public List<Bill> caught() {
      try {
        return bills();
      } catch (RuntimeException e) {
        return List.of();
      }
    }

    /** Lists shops. */
    @PaginatedTool
    public List<Shop> shops() {
      return entities.createQuery("from Shop", Shop.class).getResultList();
    }

    /** Lists how many notes each shop has. */
    @PaginatedTool
    public List<Integer> noted() {
      return shops().stream().map(shop -> shop.notes.size()).toList();
    }
  }

  public static class Rewriting implements StatementInspector {
    private static final long serialVersionUID = 1;

    @Override
    public String inspect(String sql) {
      return sql.replace("s1_0.bill", "upper(s1_0.bill)");
    }
  }

  @Test
  void aFilterThatIsOffFailsTheCallsThatItWouldNarrow() {
    application.run(
        context -> {
          Mcp user = Mcp.as(context, "a");
          for (String tool : OF_BILLS) {
            for (String kind : List.of("", "_aggregate", "_export")) {
              assertThat(user.call(tool + kind))
                  .as(tool + kind)
                  .startsWith("Error: The Hibernate filter tenant on Bill is off")
                  .contains("pagewright.optional-filters=tenant");
            }
          }
          assertThat(user.call("shops")).contains("| plain |");
          assertThat(user.call("noted"))
              .startsWith("Error: The Hibernate filter published on Shop.notes");
        });
  }

  @Test
  void aFilterThatIsOnApplies() {
    application
        .withPropertyValues("filtered=/**")
        .run(
            context -> {
              for (String tool : OF_BILLS) {
                assertThat(Mcp.as(context, "a").call(tool))
                    .contains("ours")
                    .doesNotContain("theirs");
              }
            });
  }

  @Test
  void anOptionalFilterMayBeOff() {
    application
        .withPropertyValues("pagewright.optional-filters=tenant")
        .run(context -> assertThat(Mcp.as(context, "a").call("bills")).contains("ours", "theirs"));
    assertThat(complaintOf(application.withPropertyValues("pagewright.optional-filters=tenants")))
        .contains("no @FilterDef defines", "tenant");
  }

  @Test
  void theApplicationKeepsItsOwnInspector() {
    application
        .withPropertyValues(
            "spring.jpa.properties.hibernate.session_factory.statement_inspector="
                + Rewriting.class.getName())
        .run(
            context -> {
              assertThat(Mcp.as(context, "a").call("shops")).contains("| PLAIN |");
              assertThat(Mcp.as(context, "a").call("bills")).contains("tenant on Bill is off");
            });
  }
}
