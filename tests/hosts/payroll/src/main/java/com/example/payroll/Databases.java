package com.example.payroll;

import com.zaxxer.hikari.HikariDataSource;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.Map;
import javax.sql.DataSource;
import org.aspectj.lang.ProceedingJoinPoint;
import org.aspectj.lang.annotation.Around;
import org.aspectj.lang.annotation.Aspect;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.core.annotation.Order;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.lookup.AbstractRoutingDataSource;
import org.springframework.stereotype.Component;

/** Two databases with the same tables. An aspect chooses between them. */
@Aspect
@Order(0)
@Component
public class Databases {
  private static final ThreadLocal<String> CHOSEN = new ThreadLocal<>();

  @Retention(RetentionPolicy.RUNTIME)
  public @interface FromArchive {}

  @Around("@annotation(com.example.payroll.Databases.FromArchive)")
  Object inArchive(ProceedingJoinPoint call) throws Throwable {
    CHOSEN.set("archive");
    try {
      return call.proceed();
    } finally {
      CHOSEN.remove();
    }
  }

  @Bean
  static DataSource dataSource(@Value("${payroll.data}") String folder) {
    AbstractRoutingDataSource router =
        new AbstractRoutingDataSource() {
          @Override
          protected Object determineCurrentLookupKey() {
            return CHOSEN.get();
          }
        };
    router.setDefaultTargetDataSource(open(folder, "current"));
    router.setTargetDataSources(Map.of("archive", open(folder, "archive")));
    return router;
  }

  private static DataSource open(String folder, String name) {
    HikariDataSource pool = new HikariDataSource();
    pool.setJdbcUrl("jdbc:h2:mem:" + name);
    new JdbcTemplate(pool).update("runscript from ?", folder + "/" + name + ".sql");
    return pool;
  }
}
