package dev.pagewright.spring.internal;

import static dev.pagewright.spring.internal.Fixtures.complaintOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.baomidou.dynamic.datasource.annotation.DS;
import com.baomidou.dynamic.datasource.spring.boot.autoconfigure.DynamicDataSourceAutoConfiguration;
import com.baomidou.dynamic.datasource.toolkit.DynamicDataSourceContextHolder;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.sql.SqlQuery;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.aspectj.lang.ProceedingJoinPoint;
import org.aspectj.lang.annotation.Around;
import org.aspectj.lang.annotation.Aspect;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.test.context.runner.WebApplicationContextRunner;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.FilterType;
import org.springframework.core.annotation.Order;
import org.springframework.data.domain.Page;
import org.springframework.data.domain.Pageable;
import org.springframework.data.jpa.domain.Specification;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.config.EnableJpaRepositories;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.AbstractDataSource;
import org.springframework.jdbc.datasource.LazyConnectionDataSourceProxy;
import org.springframework.jdbc.datasource.lookup.AbstractRoutingDataSource;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Each database has one row, which holds the database's name. */
@Tag("slow")
class RoutingTest {
  private static final String SELECT = "select name from place";

  private static String creating(String name) {
    return "create table if not exists place as select 1 id, '" + name + "' name";
  }

  record Row(int id, String name) {}

  @Entity(name = "Place")
  public static class Place {
    @Id public int id;
    public String name;
  }

  @DS("archive")
  static class Archive {
    private final JdbcTemplate jdbc;

    Archive(JdbcTemplate jdbc) {
      this.jdbc = jdbc;
    }

    /** Lists places. */
    @PaginatedTool
    public List<String> listed() {
      return jdbc.queryForList(SELECT, String.class);
    }

    /** Lists places. */
    @PaginatedTool
    @Transactional(readOnly = true)
    public List<String> transacted() {
      return jdbc.queryForList(SELECT, String.class);
    }

    /** Lists places. */
    @PaginatedTool
    public Stream<String> streamed() {
      return Stream.of(SELECT).flatMap(sql -> jdbc.queryForList(sql, String.class).stream());
    }

    /** Lists places. */
    @PaginatedTool
    public SqlQuery<Row> queried() {
      return SqlQuery.<Row>of(jdbc.getDataSource(), "select * from place");
    }
  }

  static class Facade {
    private final JdbcTemplate jdbc;
    private final Archive archive;

    Facade(JdbcTemplate jdbc, Archive archive) {
      this.jdbc = jdbc;
      this.archive = archive;
    }

    /** Lists places. */
    @PaginatedTool
    public List<String> nested() {
      return archive.listed();
    }

    /** Lists places. */
    @PaginatedTool
    public List<String> both() {
      return List.of(archive.listed().get(0), jdbc.queryForObject(SELECT, String.class));
    }

    /** The application's own transaction keeps its first database. */
    @PaginatedTool
    @Transactional
    public List<String> kept() {
      return archive.listed();
    }
  }

  interface Places extends JpaRepository<Place, Integer> {
    /** Lists places. */
    @Override
    @PaginatedTool(name = "paged")
    Page<Place> findAll(Pageable page);

    /** Lists places. */
    @PaginatedTool
    default Specification<Place> specified() {
      return (place, query, builder) -> builder.conjunction();
    }
  }

  @EnableJpaRepositories(
      considerNestedRepositories = true,
      includeFilters =
          @ComponentScan.Filter(type = FilterType.ASSIGNABLE_TYPE, classes = Places.class))
  @Configuration(proxyBeanMethods = false)
  static class Repositories {}

  @Aspect
  @Order(0)
  static class ToArchive {
    @Around("bean(*Places) || bean(*Archive)")
    Object route(ProceedingJoinPoint call) throws Throwable {
      DynamicDataSourceContextHolder.push("archive");
      try {
        return call.proceed();
      } finally {
        DynamicDataSourceContextHolder.poll();
      }
    }
  }

  static class Router extends AbstractRoutingDataSource {
    private final Supplier<String> key;

    Router(Supplier<String> key) {
      this.key = key;
      setDefaultTargetDataSource(Databases.pool(creating("main")));
      setTargetDataSources(Map.of("archive", Databases.pool(creating("archive"))));
      afterPropertiesSet();
    }

    @Override
    protected Object determineCurrentLookupKey() {
      return key.get();
    }
  }

  static class OwnRouter extends AbstractDataSource {
    private final Map<Boolean, DataSource> targets =
        Map.of(true, Databases.pool(creating("main")), false, Databases.pool(creating("archive")));

    @Override
    public Connection getConnection() throws SQLException {
      return targets.get(DynamicDataSourceContextHolder.peek() == null).getConnection();
    }

    @Override
    public Connection getConnection(String user, String password) throws SQLException {
      return getConnection();
    }
  }

  private static WebApplicationContextRunner withTools(WebApplicationContextRunner application) {
    return application.withBean("theArchive", Archive.class).withBean(Facade.class);
  }

  private static WebApplicationContextRunner withDs() {
    String prefix = "spring.datasource.dynamic.datasource.";
    return withTools(Databases.withJdbc())
        .withConfiguration(AutoConfigurations.of(DynamicDataSourceAutoConfiguration.class))
        .withPropertyValues(
            prefix + "master.url=" + Databases.newUrl() + ";INIT=" + creating("main"),
            prefix + "archive.url=" + Databases.newUrl() + ";INIT=" + creating("archive"));
  }

  private static WebApplicationContextRunner with(Supplier<DataSource> source) {
    return withTools(Databases.withJdbc())
        .withBean(DataSource.class, source)
        .withBean(ToArchive.class);
  }

  private static void assertReadArchive(Mcp user, String... tools) throws Exception {
    for (String tool : tools) {
      assertThat(user.call(tool)).as(tool).contains("| archive |");
      assertThat(user.call(tool + "_export")).as(tool).contains("\"archive\"");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "call", "none"})
  void aToolReadsTheDatabaseThatDsChooses(String mode) {
    withDs()
        .withPropertyValues("pagewright.transaction=" + mode)
        .run(
            context -> {
              Mcp user = Mcp.as(context, "a");
              assertReadArchive(user, "listed", "transacted", "queried", "nested");
              assertThat(user.call("queried_aggregate", Map.of("group_by", "name")))
                  .contains("computed in the database", "| archive |");
              assertThat(context.getBean(Facade.class).kept()).containsExactly("main");
              assertThat(user.call("kept")).contains("| main |");
            });
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void soItDoesBehindSpringsRouterAndThroughJpa(boolean lazy) {
    Supplier<DataSource> router = () -> new Router(DynamicDataSourceContextHolder::peek);
    Databases.withJpa(
            with(lazy ? () -> new LazyConnectionDataSourceProxy(router.get()) : router),
            RoutingTest.class)
        .withUserConfiguration(Repositories.class)
        .run(
            context -> {
              Mcp user = Mcp.as(context, "a");
              assertReadArchive(
                  user, "listed", "streamed", "queried", "nested", "paged", "specified");
              assertThat(user.call("kept"))
                  .contains("| " + context.getBean(Facade.class).kept().get(0) + " |");
            });
  }

  @Test
  void aCallThatNeedsTwoDatabasesFailsUntilItHasNoTransaction() {
    withDs()
        .run(
            context ->
                assertThat(Mcp.as(context, "a").call("both"))
                    .startsWith("Error: ")
                    .contains("pagewright.transaction=none"));
    withDs()
        .withPropertyValues("pagewright.transaction=none")
        .run(context -> assertThat(Mcp.as(context, "a").call("both")).contains("main", "archive"));
  }

  @Test
  void aReplicaForReadOnlyTransactionsNeedsTheDevelopersWord() {
    Supplier<DataSource> byKey =
        () ->
            new LazyConnectionDataSourceProxy(
                new Router(
                    () ->
                        TransactionSynchronizationManager.isCurrentTransactionReadOnly()
                            ? "archive"
                            : null));
    Supplier<DataSource> byProxy =
        () -> {
          var proxy = new LazyConnectionDataSourceProxy(Databases.pool(creating("main")));
          proxy.setReadOnlyDataSource(Databases.pool(creating("archive")));
          return proxy;
        };
    for (Supplier<DataSource> source : List.of(byKey, byProxy)) {
      assertThat(complaintOf(with(source)))
          .contains("pagewright.transaction=none", "pagewright.transaction=call");
      with(source)
          .withPropertyValues("pagewright.transaction=none")
          .run(context -> assertThat(Mcp.as(context, "a").call("listed")).contains("| main |"));
      with(source)
          .withPropertyValues("pagewright.transaction=call")
          .run(context -> assertReadArchive(Mcp.as(context, "a"), "listed"));
    }
  }

  @Test
  void soDoesARouterThatCannotBeAsked() {
    assertThat(complaintOf(with(OwnRouter::new))).contains("does not tell which it chooses");
    with(OwnRouter::new)
        .withPropertyValues("pagewright.transaction=none")
        .run(context -> assertReadArchive(Mcp.as(context, "a"), "listed", "queried", "nested"));
  }
}
