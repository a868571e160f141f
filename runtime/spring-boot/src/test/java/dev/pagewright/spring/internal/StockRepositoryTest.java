package dev.pagewright.spring.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.pagewright.annotations.PaginatedTool;
import jakarta.persistence.DiscriminatorValue;
import jakarta.persistence.Entity;
import jakarta.persistence.EntityManager;
import jakarta.persistence.Id;
import java.util.List;
import java.util.Map;
import org.aspectj.lang.annotation.Aspect;
import org.aspectj.lang.annotation.Before;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.boot.test.context.runner.WebApplicationContextRunner;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.data.domain.Page;
import org.springframework.data.domain.PageRequest;
import org.springframework.data.domain.Pageable;
import org.springframework.data.jpa.domain.Specification;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Query;
import org.springframework.data.jpa.repository.support.JpaEntityInformation;
import org.springframework.data.jpa.repository.support.JpaRepositoryFactoryBean;
import org.springframework.data.jpa.repository.support.SimpleJpaRepository;
import org.springframework.security.access.prepost.PostAuthorize;
import org.springframework.security.access.prepost.PreAuthorize;
import org.springframework.security.config.annotation.method.configuration.EnableMethodSecurity;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.json.JsonMapper;

/** A repository's query stands in for its {@code findAll} only if nothing could tell them apart. */
class StockRepositoryTest {
  private static final String ALL = "\"sum_cost\":60";
  private static final String FIRST_TWO = "\"sum_cost\":30";

  @Entity(name = "Crate")
  public static class Crate {
    @Id public Long id;
    public String name;
    public Integer cost;
  }

  @Entity(name = "Parcel")
  @DiscriminatorValue("open")
  public static class Parcel {
    @Id public Long id;
    public Integer cost;
  }

  @Entity(name = "Sealed")
  @DiscriminatorValue("sealed")
  @JsonIgnoreProperties("cost")
  public static class Sealed extends Parcel {}

  /** Lists parcels. */
  @PaginatedTool(name = "parcels", sortable = "cost")
  public interface Parcels extends JpaRepository<Parcel, Long> {}

  /** Lists crates. */
  @PaginatedTool(
      name = "bare",
      sortable = {"name", "cost"})
  public interface Bare extends JpaRepository<Crate, Long> {}

  /** Lists crates. */
  @PaginatedTool(
      name = "watched",
      sortable = {"name", "cost"})
  public interface Watched extends JpaRepository<Crate, Long> {}

  /** Lists crates. */
  @PaginatedTool(name = "guarded")
  public interface Guarded extends JpaRepository<Crate, Long> {
    @Override
    @PreAuthorize("hasRole('ADMIN')")
    @Transactional(readOnly = true)
    Page<Crate> findAll(Pageable pageable);
  }

  /** Lists crates. */
  @PaginatedTool(name = "checked")
  public interface Checked extends JpaRepository<Crate, Long> {
    @Override
    @PostAuthorize("returnObject.content.?[cost > 25].empty")
    Page<Crate> findAll(Pageable pageable);
  }

  /** Lists crates. */
  @PaginatedTool(name = "queried")
  public interface Queried extends JpaRepository<Crate, Long> {
    @Override
    @Query("from Crate where id < 3")
    Page<Crate> findAll(Pageable pageable);
  }

  /** Lists crates. */
  @PaginatedTool(name = "written")
  public interface Written extends JpaRepository<Crate, Long> {
    Page<Crate> findByIdLessThan(long id, Pageable pageable);

    @Override
    default Page<Crate> findAll(Pageable pageable) {
      return findByIdLessThan(3, pageable);
    }
  }

  public interface Fragment {
    Page<Crate> findAll(Pageable pageable);
  }

  /** Lists crates. */
  @PaginatedTool(name = "composed")
  public interface Composed extends JpaRepository<Crate, Long>, Fragment {
    @Override
    Page<Crate> findAll(Pageable pageable);
  }

  /** Lists crates. */
  @PaginatedTool(name = "based")
  public interface Based extends JpaRepository<Crate, Long> {}

  static class Base<E, K> extends SimpleJpaRepository<E, K> {
    Base(JpaEntityInformation<E, K> entity, EntityManager entities) {
      super(entity, entities);
    }

    @Override
    public Page<E> findAll(Specification<E> unused, Pageable pageable) {
      return super.findAll((root, query, builder) -> builder.lt(root.get("id"), 3), pageable);
    }
  }

  @Aspect
  static class Watch {
    @Before("bean(watched)")
    void look() {}
  }

  @EnableMethodSecurity
  @Configuration(proxyBeanMethods = false)
  static class Repositories {
    private static <R extends JpaRepository<Crate, Long>>
        JpaRepositoryFactoryBean<R, Crate, Long> of(Class<R> type) {
      return new JpaRepositoryFactoryBean<>(type);
    }

    @Bean
    JpaRepositoryFactoryBean<Bare, Crate, Long> bare() {
      return of(Bare.class);
    }

    @Bean
    JpaRepositoryFactoryBean<Watched, Crate, Long> watched() {
      return of(Watched.class);
    }

    @Bean
    JpaRepositoryFactoryBean<Guarded, Crate, Long> guarded() {
      return of(Guarded.class);
    }

    @Bean
    JpaRepositoryFactoryBean<Checked, Crate, Long> checked() {
      return of(Checked.class);
    }

    @Bean
    JpaRepositoryFactoryBean<Queried, Crate, Long> queried() {
      return of(Queried.class);
    }

    @Bean
    JpaRepositoryFactoryBean<Written, Crate, Long> written() {
      return of(Written.class);
    }

    @Bean
    JpaRepositoryFactoryBean<Composed, Crate, Long> composed(Written written) {
      JpaRepositoryFactoryBean<Composed, Crate, Long> factory = of(Composed.class);
      factory.setCustomImplementation((Fragment) written::findAll);
      return factory;
    }

    @Bean
    JpaRepositoryFactoryBean<Parcels, Parcel, Long> parcels() {
      return new JpaRepositoryFactoryBean<>(Parcels.class);
    }

    @Bean
    JpaRepositoryFactoryBean<Based, Crate, Long> based() {
      JpaRepositoryFactoryBean<Based, Crate, Long> factory = of(Based.class);
      factory.setRepositoryBaseClass(Base.class);
      return factory;
    }
  }

  private final WebApplicationContextRunner application =
      Databases.withJpa(
              Databases.withJdbc(
                  "create table crate (id bigint, name varchar_ignorecase, cost int)",
                  "insert into crate values (1, 'b', 10), (2, 'C', 20), (3, 'a', 30), (4, null, null)",
                  "create table parcel (id bigint, dtype varchar, cost int)",
                  "insert into parcel values (1, 'open', 10), (2, 'sealed', 20)"),
              StockRepositoryTest.class)
          .withUserConfiguration(Repositories.class)
          .withBean(Watch.class);

  private static String sum(Mcp user, String tool) throws Exception {
    return user.call(tool + "_aggregate", Map.of("sum", "cost", "response_format", "json"));
  }

  @Test
  @Tag("slow")
  void onlyAStockFindAllIsComputedInTheDatabase() {
    List<String> log =
        Fixtures.logOf(
            () ->
                application.run(
                    context -> {
                      Mcp user = Mcp.as(context, "ann");
                      assertThat(sum(user, "bare")).contains(ALL, "\"computed_in\":\"database\"");
                      assertThat(sum(user, "watched")).contains(ALL).doesNotContain("database");
                      for (String tool : List.of("queried", "written", "composed", "based")) {
                        assertThat(sum(user, tool))
                            .as(tool)
                            .contains(FIRST_TWO)
                            .doesNotContain("database");
                      }
                      assertThat(context.getBean(Bare.class).findAll(PageRequest.of(0, 1)))
                          .hasSize(1);
                    }));
    assertThat(String.join("\n", log))
        .containsPattern("watched computes in the server.*Watch runs around it")
        .containsPattern("based computes in the server.*its base class")
        .containsPattern("composed computes in the server.*not the stock one")
        .doesNotContain("bare computes");
  }

  @Test
  void methodSecurityRunsFirst() {
    application.run(
        context -> {
          assertThat(sum(Mcp.as(context, "ann", "ROLE_ADMIN"), "guarded"))
              .contains(ALL, "database");
          assertThat(sum(Mcp.as(context, "bob"), "guarded"))
              .startsWith("Error")
              .doesNotContain(ALL);
          assertThat(Mcp.as(context, "bob").call("guarded")).startsWith("Error");
          assertThat(sum(Mcp.as(context, "bob"), "checked"))
              .startsWith("Error")
              .doesNotContain(ALL);
        });
  }

  @Test
  void aSortableFieldKeepsTheOrderThatFindAllGives() {
    application.run(
        context -> {
          Mcp user = Mcp.as(context, "ann");
          for (String sort : List.of("name", "-name", "cost", "-cost")) {
            for (String suffix : List.of("", "_export")) {
              Map<String, ?> arguments =
                  suffix.isEmpty()
                      ? Map.of("sort", sort, "response_format", "json")
                      : Map.of("sort", sort, "where", "id > 0");
              assertThat(ids(user.call("bare" + suffix, arguments)))
                  .hasSize(4)
                  .isEqualTo(ids(user.call("watched" + suffix, arguments)));
            }
          }
        });
  }

  @Test
  void whatASubclassHidesIsNeitherAddedUpNorSortedBy() {
    application.run(
        context -> {
          Mcp user = Mcp.as(context, "ann");
          assertThat(sum(user, "parcels"))
              .contains("\"sum_cost\":10", "\"computed_in\":\"server\"");
          assertThat(user.call("parcels", Map.of("sort", "cost")))
              .startsWith("Error")
              .contains("cost");
        });
  }

  private static List<String> ids(String answer) {
    return JsonMapper.shared().readTree(answer).findValuesAsString("id");
  }

  @Test
  void withoutTheCallsTransactionTheMethodGivesTheRows() {
    application
        .withPropertyValues("pagewright.transaction=none")
        .run(
            context ->
                assertThat(sum(Mcp.as(context, "ann"), "bare"))
                    .contains(ALL)
                    .doesNotContain("database"));
  }
}
