package dev.pagewright.spring.internal;

import com.zaxxer.hikari.HikariDataSource;
import jakarta.persistence.Entity;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.springframework.boot.autoconfigure.AutoConfigurations;
import org.springframework.boot.autoconfigure.aop.AopAutoConfiguration;
import org.springframework.boot.autoconfigure.jdbc.DataSourceTransactionManagerAutoConfiguration;
import org.springframework.boot.autoconfigure.jdbc.JdbcTemplateAutoConfiguration;
import org.springframework.boot.autoconfigure.orm.jpa.HibernateJpaAutoConfiguration;
import org.springframework.boot.autoconfigure.transaction.TransactionAutoConfiguration;
import org.springframework.boot.test.context.runner.WebApplicationContextRunner;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.orm.jpa.persistenceunit.PersistenceManagedTypes;

/** Applications with H2 behind Hikari, as Boot configures them. */
final class Databases {
  private Databases() {}

  static String newUrl() {
    return "jdbc:h2:mem:" + UUID.randomUUID();
  }

  static HikariDataSource pool(String... statements) {
    HikariDataSource pool = new HikariDataSource();
    pool.setJdbcUrl(newUrl());
    pool.setMaximumPoolSize(10);
    Stream.of(statements).forEach(new JdbcTemplate(pool)::execute);
    return pool;
  }

  static WebApplicationContextRunner withJdbc() {
    return Fixtures.withoutTools()
        .withUserConfiguration(Mcp.Web.class)
        .withConfiguration(
            AutoConfigurations.of(
                AopAutoConfiguration.class,
                JdbcTemplateAutoConfiguration.class,
                DataSourceTransactionManagerAutoConfiguration.class,
                TransactionAutoConfiguration.class));
  }

  static WebApplicationContextRunner withJdbc(String... statements) {
    return withJdbc().withBean(DataSource.class, () -> pool(statements));
  }

  /** Adds Hibernate, with the entities that are nested in a test. */
  static WebApplicationContextRunner withJpa(WebApplicationContextRunner jdbc, Class<?> test) {
    List<String> entities =
        Stream.of(test.getDeclaredClasses())
            .filter(type -> type.isAnnotationPresent(Entity.class))
            .map(Class::getName)
            .toList();
    return jdbc.withConfiguration(AutoConfigurations.of(HibernateJpaAutoConfiguration.class))
        .withBean(
            PersistenceManagedTypes.class, () -> PersistenceManagedTypes.of(entities, List.of()))
        .withPropertyValues("spring.jpa.hibernate.ddl-auto=none", "spring.jpa.open-in-view=true");
  }
}
