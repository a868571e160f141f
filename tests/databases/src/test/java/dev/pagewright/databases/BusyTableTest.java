package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.spring.internal.PagewrightAutoConfiguration;
import dev.pagewright.sql.SqlQuery;
import jakarta.persistence.Entity;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.Id;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.test.context.runner.ApplicationContextRunner;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.FilterType;
import org.springframework.data.domain.Page;
import org.springframework.data.domain.Pageable;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.config.EnableJpaRepositories;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.orm.jpa.JpaTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.JsonNode;

/**
 * Twenty times a second, money moves between accounts, or one is opened or closed. At any moment
 * the balances have the same sum, and each row's {@code census} is the number of rows.
 */
@Tag("slow")
class BusyTableTest {
  private static final int ACCOUNTS = 300;
  private static final int BALANCE = 1000;

  @Entity(name = "Account")
  static class Account {
    @Id public long id;
    public long balance;
    public int census;
  }

  interface AccountRepository extends JpaRepository<Account, Long> {
    /** Lists the accounts, a batch at a time. */
    @PaginatedTool(name = "accounts", batchSize = 100)
    Page<Account> findAllBy(Pageable pageable);
  }

  record Queried(DataSource pool) {
    record Row(long id, long balance, int census) {}

    /** Lists the accounts. */
    @PaginatedTool(name = "accounts")
    SqlQuery<Row> accounts() {
      return SqlQuery.<Row>of(pool, "SELECT * FROM Account");
    }
  }

  @EnableJpaRepositories(
      considerNestedRepositories = true,
      includeFilters =
          @ComponentScan.Filter(
              type = FilterType.ASSIGNABLE_TYPE,
              classes = AccountRepository.class))
  static class Application {
    @Bean
    EntityManagerFactory entityManagerFactory(DataSource pool) {
      return Entities.factory(pool, Account.class);
    }

    @Bean
    JpaTransactionManager transactionManager(EntityManagerFactory factory) {
      return new JpaTransactionManager(factory);
    }
  }

  private static ApplicationContextRunner starter(Database database) {
    return new ApplicationContextRunner()
        .withConfiguration(AutoConfigurations.of(PagewrightAutoConfiguration.class))
        .withBean(DataSource.class, () -> database.newPool(2))
        .withUserConfiguration(Application.class);
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void throughTheStarter(Database database) throws Exception {
    try (Bank bank = new Bank(database)) {
      starter(database).run(context -> bank.audit(context.getBean(PagewrightServer.class)));
    }
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void aQueryInAPlainHost(Database database) throws Exception {
    try (Bank bank = new Bank(database);
        HikariDataSource pool = database.newPool(1);
        PagewrightServer server =
            PagewrightServer.builder("tests")
                .tools(BusyTableTest_QueriedTools.of(new Queried(pool)))
                .build()) {
      bank.audit(server);
    }
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void withoutASnapshotTheAnswerSaysSo(Database database) {
    Bank.open(database);
    assertNotExact(starter(database).withPropertyValues("pagewright.isolation=read-committed"));
    if (database.isMySqlKind()) {
      database.execute("ALTER TABLE Account ENGINE = MyISAM");
      assertNotExact(starter(database));
    }
    database.execute("DROP TABLE Account");
  }

  private static void assertNotExact(ApplicationContextRunner application) {
    application.run(
        context ->
            assertThat(
                    context
                        .getBean(PagewrightServer.class)
                        .call("accounts_aggregate", Map.of())
                        .text())
                .contains("Covers every row", "3 reads")
                .doesNotContain("Exact"));
  }

  private static final class Bank implements AutoCloseable {
    private final Database database;
    private final JdbcTemplate jdbc;
    private final List<Long> ids = new ArrayList<>();
    private final Random random = new Random(1);
    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();
    private final Future<?> trading;

    Bank(Database database) {
      this.database = database;
      open(database);
      jdbc = new JdbcTemplate(database.pool());
      ids.addAll(jdbc.queryForList("SELECT id FROM Account", Long.class));
      TransactionTemplate transaction =
          new TransactionTemplate(new DataSourceTransactionManager(database.pool()));
      trading =
          clock.scheduleAtFixedRate(
              () -> transaction.executeWithoutResult(status -> trade()),
              0,
              50,
              TimeUnit.MILLISECONDS);
    }

    static void open(Database database) {
      database.execute(
          "CREATE TABLE Account (id BIGINT PRIMARY KEY, balance BIGINT NOT NULL, census INT NOT NULL)",
          "INSERT INTO Account SELECT n * 1000, %d, %d FROM %s"
              .formatted(BALANCE, ACCOUNTS, database.numbers(ACCOUNTS)));
    }

    private void trade() {
      Long payer = ids.get(random.nextInt(ids.size()));
      long payee = random.nextInt(ACCOUNTS * 1000);
      long amount = 1L + random.nextInt(BALANCE);
      if (random.nextInt(3) == 0 && !ids.contains(payee)) {
        jdbc.update("INSERT INTO Account VALUES (?, 0, 0)", payee);
        ids.add(payee);
      } else {
        if (random.nextBoolean()) {
          amount =
              jdbc.queryForObject("SELECT balance FROM Account WHERE id = ?", Long.class, payer);
          jdbc.update("DELETE FROM Account WHERE id = ?", payer);
          ids.remove(payer);
        }
        payee = ids.get(random.nextInt(ids.size()));
      }
      jdbc.update("UPDATE Account SET balance = balance - ? WHERE id = ?", amount, payer);
      jdbc.update("UPDATE Account SET balance = balance + ? WHERE id = ?", amount, payee);
      jdbc.update("UPDATE Account SET census = ?", ids.size());
    }

    void audit(PagewrightServer server) {
      int rounds = database == Database.POSTGRESQL || database == Database.MYSQL ? 1000 : 100;
      Set<Integer> seen = new TreeSet<>();
      // Until the table has changed a few times, however fast the calls are.
      for (int round = 0; round < rounds || (seen.size() < 4 && !trading.isDone()); round++) {
        JsonNode answer =
            json(server, "accounts_aggregate", "`sum`:`balance`,`min`:`census`,`max`:`census`");
        JsonNode figures = answer.requiredAt("/items/0");
        assertThat(answer.has("snapshot")).isFalse();
        assertThat(figures.required("sum_balance").asInt()).isEqualTo(ACCOUNTS * BALANCE);
        assertThat(figures.required("row_count"))
            .isEqualTo(figures.required("min_census"))
            .isEqualTo(figures.required("max_census"));

        JsonNode page = json(server, "accounts", "`offset`:150,`limit`:20");
        assertThat(page.required("items").findValues("census"))
            .hasSize(20)
            .allMatch(page.required("total")::equals, "the total of " + page);
        seen.add(page.required("total").asInt());
      }
      assertThat(trading).as("the trading").isNotDone();
    }

    @Override
    public void close() {
      trading.cancel(false);
      CompletableFuture.runAsync(() -> database.execute("DROP TABLE Account"), clock).join();
      clock.shutdown();
    }
  }
}
