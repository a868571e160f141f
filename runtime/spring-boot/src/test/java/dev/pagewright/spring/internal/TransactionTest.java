package dev.pagewright.spring.internal;

import static dev.pagewright.spring.internal.Fixtures.complaintOf;
import static dev.pagewright.spring.internal.Fixtures.withoutTools;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.spring.internal.Fixtures.Colours;
import dev.pagewright.spring.internal.Fixtures.Row;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.boot.test.context.runner.WebApplicationContextRunner;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.embedded.EmbeddedDatabase;
import org.springframework.jdbc.datasource.embedded.EmbeddedDatabaseBuilder;
import org.springframework.jdbc.datasource.embedded.EmbeddedDatabaseType;
import org.springframework.transaction.PlatformTransactionManager;

class TransactionTest {
  private final EmbeddedDatabase used = database();
  private final EmbeddedDatabase other = database();
  private final JdbcTemplate jdbc = new JdbcTemplate(used);

  private final WebApplicationContextRunner application =
      withoutTools()
          .withBean(
              "used",
              PlatformTransactionManager.class,
              () -> new DataSourceTransactionManager(used))
          .withBean(
              "other",
              PlatformTransactionManager.class,
              () -> new DataSourceTransactionManager(other))
          .withBean(
              Colours.class,
              () ->
                  () -> List.of(new Row(1, "wrote " + jdbc.update("insert into log values (1)"))));

  @AfterEach
  void shutDown() {
    used.shutdown();
    other.shutdown();
  }

  @Test
  void ofTwoManagersNoneIsGuessed() {
    assertThat(complaintOf(application))
        .contains("pagewright.transaction-manager", "[used, other]");
  }

  @Test
  void aWriteIsRefusedEvenIfTheDriverAllowsItAndTheDataSourceIsNoBean() {
    jdbc.execute("create table log (id int)");

    application
        .withPropertyValues("pagewright.transaction-manager=used")
        .run(
            context -> {
              PagewrightServer server = context.getBean(PagewrightServer.class);
              assertThat(server.call("list_colours", Map.of()).text()).contains("REQUIRES_NEW");
              assertThat(jdbc.queryForObject("select count(*) from log", Integer.class)).isZero();
            });
  }

  private static EmbeddedDatabase database() {
    return new EmbeddedDatabaseBuilder()
        .setType(EmbeddedDatabaseType.H2)
        .generateUniqueName(true)
        .build();
  }
}
