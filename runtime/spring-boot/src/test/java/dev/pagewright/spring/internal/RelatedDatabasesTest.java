package dev.pagewright.spring.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.baomidou.dynamic.datasource.toolkit.DynamicDataSourceContextHolder;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.Relation;
import dev.pagewright.sql.SqlQuery;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.boot.test.context.runner.WebApplicationContextRunner;
import org.springframework.data.jpa.domain.Specification;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.annotation.Transactional;

/** Each database has one row, which holds the database's name. */
@Tag("slow")
class RelatedDatabasesTest {
  private static final String SELECT = "select * from place";
  private static final List<String> SHAPES =
      List.of("listed", "transacted", "queried", "specified");

  record Site(int id, String name) {}

  @Entity(name = "Place")
  public static class Place {
    @Id public int id;
    public String name;
  }

  private static List<Site> sitesIn(DataSource source) {
    return new JdbcTemplate(source).query(SELECT, new DataClassRowMapper<>(Site.class));
  }

  static class Present {
    @Autowired DataSource source;

    /** Lists places. */
    @PaginatedTool
    @Relation(name = "listed", tool = "old_listed")
    @Relation(name = "transacted", tool = "old_transacted")
    @Relation(name = "queried", tool = "old_queried")
    @Relation(name = "specified", tool = "old_specified")
    public List<Site> newListed() {
      return sitesIn(source);
    }

    /** Lists places. */
    @PaginatedTool
    @Transactional(readOnly = true)
    @Relation(name = "listed", tool = "old_listed")
    @Relation(name = "transacted", tool = "old_transacted")
    @Relation(name = "queried", tool = "old_queried")
    @Relation(name = "specified", tool = "old_specified")
    public List<Site> newTransacted() {
      return sitesIn(source);
    }

    /** Lists places. */
    @PaginatedTool
    @Relation(name = "listed", tool = "old_listed")
    @Relation(name = "transacted", tool = "old_transacted")
    @Relation(name = "queried", tool = "old_queried")
    @Relation(name = "specified", tool = "old_specified")
    public SqlQuery<Site> newQueried() {
      return SqlQuery.<Site>of(source, SELECT);
    }

    /** Lists places. */
    @PaginatedTool
    @Relation(name = "listed", tool = "old_listed")
    @Relation(name = "transacted", tool = "old_transacted")
    @Relation(name = "queried", tool = "old_queried")
    @Relation(name = "specified", tool = "old_specified")
    public Specification<Place> newSpecified() {
      return (place, query, builder) -> builder.conjunction();
    }
  }

  static class Past {
    @Autowired DataSource usual;

    @Autowired(required = false)
    @Qualifier("second")
    DataSource second;

    private DataSource source() {
      return second == null ? usual : second;
    }

    /** Lists places. */
    @PaginatedTool
    public List<Site> oldListed() {
      return sitesIn(source());
    }

    /** Lists places. */
    @PaginatedTool
    @Transactional(readOnly = true)
    public List<Site> oldTransacted() {
      return sitesIn(source());
    }

    /** Lists places. */
    @PaginatedTool
    public SqlQuery<Site> oldQueried() {
      return SqlQuery.<Site>of(source(), SELECT);
    }

    /** Lists places. */
    @PaginatedTool
    public Specification<Place> oldSpecified() {
      return (place, query, builder) -> builder.conjunction();
    }
  }

  private static WebApplicationContextRunner with(String pastBean, String mode) {
    return Databases.withJpa(Databases.withJdbc(), RelatedDatabasesTest.class)
        .withPropertyValues("pagewright.transaction=" + mode)
        .withBean(RoutingTest.ToArchive.class)
        .withBean(Present.class)
        .withBean(pastBean, Past.class);
  }

  private static DataSource router() {
    return new RoutingTest.Router(DynamicDataSourceContextHolder::peek);
  }

  private static DataSource pool(String name) {
    return Databases.pool("create table place as select 1 id, '" + name + "' name");
  }

  /** Returns, from each shape to each of these, a page, an aggregate and one with a subquery. */
  private static List<String> answers(Mcp user, List<String> targets) throws Exception {
    List<String> answers = new ArrayList<>();
    for (String from : SHAPES) {
      for (String to : targets) {
        List<String> names = List.of("name", to + ".name");
        String where = "id in (select id from old_" + to + ")";
        String label = from + " to " + to + ": ";
        answers.add(label + user.call("new_" + from, Map.of("fields", names)));
        answers.add(label + user.call("new_" + from + "_aggregate", Map.of("group_by", names)));
        answers.add(label + user.call("new_" + from, Map.of("fields", names, "where", where)));
      }
    }
    return answers;
  }

  private static void assertAll(
      WebApplicationContextRunner application, List<String> targets, String expected) {
    application.run(
        context ->
            assertThat(answers(Mcp.as(context, "a"), targets))
                .filteredOn(answer -> !answer.contains(expected))
                .isEmpty());
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "none"})
  void toolsOnTwoDataSourcesRelate(String mode) {
    with("past", mode)
        .withBean(DataSource.class, () -> pool("main"), bean -> bean.setPrimary(true))
        .withBean("second", DataSource.class, () -> pool("archive"))
        .run(
            context ->
                assertThat(answers(Mcp.as(context, "a"), SHAPES.subList(0, 3)))
                    .filteredOn(
                        answer ->
                            !answer.contains("| main | archive |") || answer.contains("Exact"))
                    .isEmpty());
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "call"})
  void oneTransactionDoesNotSpanTwoRoutes(String mode) {
    assertAll(
        with("theArchive", mode).withBean(DataSource.class, RelatedDatabasesTest::router),
        SHAPES,
        "pagewright.transaction=none");
  }

  @Test
  void withoutItEachToolTakesItsOwnRoute() {
    for (Supplier<DataSource> source :
        List.<Supplier<DataSource>>of(RelatedDatabasesTest::router, RoutingTest.OwnRouter::new)) {
      assertAll(
          with("theArchive", "none")
              .withPropertyValues("spring.jpa.open-in-view=false")
              .withBean(DataSource.class, source),
          SHAPES,
          "| main | archive |");
    }
  }

  @Test
  void theRequestsOpenSessionLendsNoConnectionToAnotherRoute() {
    with("theArchive", "none")
        .withBean(DataSource.class, RelatedDatabasesTest::router)
        .run(
            context ->
                assertThat(answers(Mcp.as(context, "a"), SHAPES))
                    .filteredOn(answer -> !answer.contains("| main | archive |"))
                    .allMatch(answer -> answer.contains("spring.jpa.open-in-view=false")));
  }

  @Test
  void toolsOnOneRouteShareTheTransaction() {
    assertAll(
        with("past", "auto").withBean(DataSource.class, RelatedDatabasesTest::router),
        SHAPES,
        "| main | main |");
  }
}
