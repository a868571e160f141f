package dev.pagewright.spring.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.annotations.PaginatedTool;
import jakarta.persistence.Entity;
import jakarta.persistence.EntityManager;
import jakarta.persistence.Id;
import jakarta.persistence.PersistenceContext;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.runner.WebApplicationContextRunner;
import org.springframework.context.ApplicationContext;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.event.TransactionalEventListener;

/** H2 ignores read-only, so it shows what Pagewright itself notices. */
public class WritesTest {
  private final WebApplicationContextRunner application =
      Databases.withJpa(
              Databases.withJdbc(
                  "create table audit (id int primary key, note varchar)",
                  "insert into audit values (1, 'old'), (2, 'old'), (3, 'old')",
                  "create alias note for '" + WritesTest.class.getName() + ".note'"),
              WritesTest.class)
          .withBean(Audits.class)
          .withBean(Auditor.class);

  public static int note(Connection connection) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      return statement.executeUpdate("merge into audit values (9, 'new')");
    }
  }

  @Entity(name = "Audit")
  public static class Audit {
    @Id public int id = 9;
    public String note = "new";
  }

  enum Way {
    PERSIST,
    CHANGE,
    REMOVE,
    JDBC,
    PREPARED,
    CAUGHT,
    FUNCTION,
    OWN_TRANSACTION,
    AFTER_COMMIT
  }

  record Listed() {}

  static class Auditor {
    @Autowired JdbcTemplate jdbc;

    @Transactional(propagation = Propagation.REQUIRES_NEW)
    public void write() {
      jdbc.update("insert into audit values (9, 'new')");
    }

    @TransactionalEventListener(Listed.class)
    @Transactional(propagation = Propagation.REQUIRES_NEW)
    public void afterCommit() {
      write();
    }
  }

  static class Audits {
    @PersistenceContext EntityManager entities;
    @Autowired JdbcTemplate jdbc;
    @Autowired Auditor auditor;
    @Autowired ApplicationEventPublisher events;

    /** Lists audits, and writes as it reads the first. */
    @PaginatedTool(batchSize = 1, maxLimit = 1)
    @Transactional
    public List<Audit> audited(Way way, int offset, int limit) {
      if (offset == 0) {
        write(way);
      }
      return page(offset, limit);
    }

    /** Lists audits, and saves a change. */
    @PaginatedTool
    @Transactional(readOnly = true)
    public List<Audit> counted() {
      List<Audit> all = masked();
      entities.merge(all.get(0));
      return all;
    }

    /** Lists audits, changed only for the reader. */
    @PaginatedTool
    @Transactional(readOnly = true)
    public List<Audit> masked() {
      List<Audit> all = page(0, 9);
      all.forEach(audit -> audit.note = "masked");
      return all;
    }

    private List<Audit> page(int offset, int limit) {
      return entities
          .createQuery("from Audit where id < 9 order by id", Audit.class)
          .setFirstResult(offset)
          .setMaxResults(limit)
          .getResultList();
    }

    private void write(Way way) {
      switch (way) {
        case PERSIST -> entities.persist(new Audit());
        case CHANGE -> entities.find(Audit.class, 1).note = "new";
        case REMOVE -> entities.remove(entities.find(Audit.class, 1));
        case JDBC -> jdbc.update("/* audit */ INSERT into audit values (9, 'new')");
        case PREPARED -> jdbc.update("update audit set note = ?", "new");
        case CAUGHT -> {
          try {
            write(Way.JDBC);
          } catch (RuntimeException e) {
            // An audit must not fail the request.
          }
        }
        case FUNCTION -> jdbc.queryForObject("select note()", Integer.class);
        case OWN_TRANSACTION -> auditor.write();
        case AFTER_COMMIT -> events.publishEvent(new Listed());
      }
    }
  }

  private static List<String> notes(ApplicationContext context) {
    return context
        .getBean(JdbcTemplate.class)
        .queryForList("select note from audit order by id", String.class);
  }

  @Test
  void aWriteThatWouldBeLostFailsTheCall() {
    application.run(
        context -> {
          Mcp user = Mcp.as(context, "a");
          for (Way way : EnumSet.range(Way.PERSIST, Way.FUNCTION)) {
            for (String tool : List.of("audited", "audited_export")) {
              assertThat(user.call(tool, Map.of("way", way)))
                  .as("%s %s", tool, way)
                  .startsWith("Error: ")
                  .contains("REQUIRES_NEW");
            }
          }
          assertThat(user.call("counted")).startsWith("Error: ").contains("REQUIRES_NEW");
          assertThat(notes(context)).containsExactly("old", "old", "old");
        });
  }

  @ParameterizedTest
  @ValueSource(strings = {"OWN_TRANSACTION", "AFTER_COMMIT"})
  void aWriteInItsOwnTransactionIsKept(String way) {
    application.run(
        context -> {
          assertThat(Mcp.as(context, "a").call("audited", Map.of("way", way))).contains("| old |");
          assertThat(notes(context)).containsExactly("old", "old", "old", "new");
        });
  }

  @Test
  void aReadOnlyMethodMayChangeItsEntities() {
    application.run(
        context -> {
          assertThat(Mcp.as(context, "a").call("masked")).contains("| masked |");
          assertThat(notes(context)).containsExactly("old", "old", "old");
        });
  }
}
