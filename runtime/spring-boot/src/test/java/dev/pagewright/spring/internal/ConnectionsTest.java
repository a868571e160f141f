package dev.pagewright.spring.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolResult;
import jakarta.persistence.EntityManager;
import jakarta.persistence.PersistenceContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.runner.WebApplicationContextRunner;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.security.authentication.TestingAuthenticationToken;
import org.springframework.security.concurrent.DelegatingSecurityContextCallable;
import org.springframework.security.core.context.SecurityContext;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** The pool has 10 connections. */
@Timeout(120)
class ConnectionsTest {
  private final ExecutorService callers = Executors.newCachedThreadPool();
  private final HikariDataSource pool = Databases.pool("select 1");
  private final Work work = new Work();
  private final WebApplicationContextRunner application =
      Databases.withJpa(
              Databases.withJdbc().withBean(HikariDataSource.class, () -> pool),
              ConnectionsTest.class)
          // So that no statement ends by the timeout of its transaction.
          .withPropertyValues("pagewright.timeout=1h")
          .withBean("rules", Rules.class)
          .withBean(Work.class, () -> work);

  public static class Rules {
    @PersistenceContext EntityManager entities;

    public boolean allow() {
      return entities.createNativeQuery("select 1").getSingleResult() != null;
    }

    @Transactional(propagation = Propagation.REQUIRES_NEW)
    public void audit() {
      allow();
    }
  }

  static class Work {
    final Semaphore holding = new Semaphore(0);
    final CountDownLatch done = new CountDownLatch(1);
    @Autowired JdbcTemplate jdbc;
    @Autowired HikariDataSource pool;
    @Autowired Rules rules;

    /** Holds a connection until the test is done. */
    @PaginatedTool
    public List<String> slow() throws InterruptedException {
      List<String> rows = quick();
      holding.release();
      done.await();
      return rows;
    }

    /** Then needs a second one. */
    @PaginatedTool
    public List<String> nested() throws InterruptedException {
      List<String> rows = slow();
      rules.audit();
      return rows;
    }

    /** Reads a row. */
    @PaginatedTool
    public List<String> quick() {
      return jdbc.queryForList("select 'read'", String.class);
    }

    /** Needs no database. */
    @PaginatedTool
    public List<String> active() {
      return List.of(pool.getHikariPoolMXBean().getActiveConnections() + " active");
    }

    /** Runs for days. */
    @PaginatedTool
    public List<Long> endless() {
      return jdbc.queryForList("select sum(x * x) from system_range(1, 1e15)", Long.class);
    }
  }

  @AfterEach
  void finish() {
    work.done.countDown();
    callers.shutdownNow();
  }

  private int active() {
    return pool.getHikariPoolMXBean().getActiveConnections();
  }

  private List<Future<String>> hold(String tool, List<Mcp> users) throws InterruptedException {
    List<Future<String>> calls = new ArrayList<>();
    for (Mcp user : users) {
      calls.add(callers.submit(() -> user.call(tool)));
      work.holding.acquire();
    }
    return calls;
  }

  private void assertAllEnd(List<Future<String>> calls) throws Exception {
    work.done.countDown();
    for (Future<String> call : calls) {
      assertThat(call.get()).contains("| read |");
    }
    assertThat(active()).isZero();
  }

  @Test
  void toolsHoldHalfThePoolAndOneCallerNotAllOfThat() {
    application.run(
        context -> {
          Mcp first = Mcp.as(context, "first");
          Mcp second = Mcp.as(context, "second");
          List<Future<String>> calls = hold("slow", List.of(first, first, first, first));
          assertThat(first.call("quick")).startsWith("Error: ").contains("busy", "5 seconds");
          assertThat(second.call("quick")).contains("| read |");

          calls.addAll(hold("slow", List.of(second)));
          assertThat(Mcp.as(context, "third").call("quick")).contains("busy");
          assertThat(second.call("active")).as("needs no place").contains("5 active");
          assertThat(work.quick()).as("the application itself").containsExactly("read");
          assertAllEnd(calls);
        });
  }

  @Test
  void callsThatEachNeedASecondConnectionAllEnd() {
    application
        .withPropertyValues("pagewright.max-connections=2")
        .run(
            context ->
                assertAllEnd(hold("nested", List.of(Mcp.as(context, "a"), Mcp.as(context, "b")))));
  }

  @Test
  void aToolThatNeedsNoDatabaseTakesNoConnectionEvenAfterARuleThatDid() {
    application
        .withPropertyValues("pagewright.access=@rules.allow()")
        .run(
            context -> {
              assertThat(Mcp.as(context, "a").call("active")).contains("0 active");
              assertThat(Mcp.as(context, "a").call("quick")).contains("| read |");
            });
  }

  @Test
  void aCancelledCallEndsTheApplicationsOwnStatement() {
    application.run(
        context -> {
          var call = context.getBean(PagewrightServer.class).host().newCall("endless", Map.of());
          SecurityContext user =
              new SecurityContextImpl(new TestingAuthenticationToken("a", "", "ROLE_USER"));
          Future<ToolResult> answer =
              callers.submit(DelegatingSecurityContextCallable.create(call::run, user));
          String running =
              "select count(*) from information_schema.sessions where executing_statement like 'select sum%'";
          while (work.jdbc.queryForObject(running, Integer.class) == 0) {
            Thread.sleep(10);
          }
          call.cancel();
          assertThat(answer.get().text()).contains("cancelled");
          assertThat(work.jdbc.queryForObject(running, Integer.class)).isZero();
        });
  }
}
