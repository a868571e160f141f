package dev.pagewright.spring.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.annotations.PaginatedTool;
import jakarta.persistence.Entity;
import jakarta.persistence.EntityManager;
import jakarta.persistence.Id;
import jakarta.persistence.PersistenceContext;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.sql.Connection;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.runner.WebApplicationContextRunner;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** An answer is called exact only if its rows were seen to come from the call's snapshot. */
@Tag("slow")
public class SnapshotTest {
  private static final String[] COINS = {
    "create table coin (id int primary key, worth int)",
    "insert into coin select x, 1 from system_range(1, 5)"
  };
  private static final Map<String, String> SUM = Map.of("sum", "worth");

  @Entity(name = "Coin")
  public static class Coin {
    @Id public int id;
    public int worth;
  }

  record Token(int id, int worth) {}

  static class Coins {
    @PersistenceContext EntityManager entities;
    @Autowired JdbcTemplate jdbc;

    /** Lists coins, which another user then makes worth more. */
    @PaginatedTool(batchSize = 3, maxLimit = 3)
    public List<Coin> coins(int offset, int limit) throws InterruptedException {
      List<Coin> coins =
          entities
              .createQuery("from Coin order by id", Coin.class)
              .setFirstResult(offset)
              .setMaxResults(limit)
              .getResultList();
      Thread other = new Thread(() -> jdbc.update("update coin set worth = worth + 1"));
      other.start();
      other.join();
      return coins;
    }
  }

  static class Tokens {
    @Autowired JdbcTemplate jdbc;

    /** Lists tokens from no database. */
    @PaginatedTool(batchSize = 3, maxLimit = 3)
    public List<Token> remote(int offset, int limit) {
      return IntStream.rangeClosed(1, 5)
          .skip(offset)
          .limit(limit)
          .mapToObj(id -> new Token(id, 1))
          .toList();
    }

    /** Lists tokens from the database. */
    @PaginatedTool(batchSize = 3, maxLimit = 3)
    public List<Token> stored(int offset, int limit) {
      return jdbc.query(
          "select * from coin order by id limit ? offset ?",
          (row, index) -> new Token(row.getInt(1), row.getInt(2)),
          limit,
          offset);
    }
  }

  /** As one that looks up the user, it leaves a connection with the request's session. */
  static class EarlyQuery implements WebMvcConfigurer, HandlerInterceptor {
    @PersistenceContext EntityManager entities;

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
      registry.addInterceptor(this).order(1);
    }

    @Override
    public boolean preHandle(
        HttpServletRequest request, HttpServletResponse response, Object handler) {
      return entities.createQuery("select count(*) from Coin", Long.class).getSingleResult() > 0;
    }
  }

  @Test
  void aScanSeesOneMoment() {
    WebApplicationContextRunner application =
        Databases.withJpa(Databases.withJdbc(COINS), SnapshotTest.class).withBean(Coins.class);
    for (WebApplicationContextRunner each :
        List.of(application, application.withBean(EarlyQuery.class))) {
      each.run(
          context ->
              assertThat(Mcp.as(context, "a").call("coins_aggregate", SUM))
                  .contains("Exact over all 5", "| 5 | 5 |"));
    }
  }

  @Test
  void rowsFromElsewhereAreNotCalledExact() {
    Databases.withJdbc(COINS)
        .withBean(Tokens.class)
        .run(
            context -> {
              Mcp user = Mcp.as(context, "a");
              assertThat(user.call("stored_aggregate", SUM)).contains("Exact");
              assertThat(user.call("remote_aggregate", SUM))
                  .contains("Covers every row", "2 reads");
              assertThat(user.call("remote_export")).contains("\"snapshot\":false");
            });
  }

  @Test
  void aConnectionKeepsItsOwnIsolation() {
    SingleConnectionDataSource single = new SingleConnectionDataSource(Databases.newUrl(), true);
    new JdbcTemplate(single).batchUpdate(COINS);
    Databases.withJdbc()
        .withBean(DataSource.class, () -> single)
        .withBean(Tokens.class)
        .run(
            context -> {
              assertThat(Mcp.as(context, "a").call("stored_aggregate", SUM)).contains("Exact");
              assertThat(single.getConnection().getTransactionIsolation())
                  .isEqualTo(Connection.TRANSACTION_READ_COMMITTED);
            });
  }
}
