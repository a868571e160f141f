package dev.pagewright.spring.internal;

import dev.pagewright.runtime.ToolInterceptor;
import dev.pagewright.spring.internal.database.CallTransaction;
import dev.pagewright.spring.internal.database.DatabaseCalls;
import dev.pagewright.spring.internal.database.HibernateCalls;
import dev.pagewright.spring.internal.database.SessionSharing;
import dev.pagewright.spring.internal.database.StatementWatch;
import dev.pagewright.spring.internal.database.WatchedDataSources;
import dev.pagewright.sql.internal.statement.Isolation;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.config.MeterFilter;
import io.micrometer.observation.ObservationRegistry;
import jakarta.persistence.EntityManager;
import jakarta.persistence.EntityManagerFactory;
import org.hibernate.Session;
import org.mybatis.spring.SqlSessionHolder;
import org.springframework.beans.factory.ListableBeanFactory;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.orm.jpa.EntityManagerHolder;
import org.springframework.security.core.Authentication;
import org.springframework.transaction.PlatformTransactionManager;

/**
 * What wraps each call, from the outside in. An application's own interceptors come last unless
 * they have an order, and so run inside the transaction.
 */
@Configuration(proxyBeanMethods = false)
final class InterceptorConfiguration {
  @Bean
  @Order(-401)
  ToolInterceptor pagewrightObservation(ObjectProvider<ObservationRegistry> registries) {
    return new CallObservation(registries.getIfUnique(() -> ObservationRegistry.NOOP));
  }

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnClass(MeterRegistry.class)
  static final class Metrics {
    @Bean
    @Order(-400)
    ToolInterceptor pagewrightTimer(ObjectProvider<MeterRegistry> registries) {
      return new CallTimer(registries.getIfUnique());
    }

    /** Boot would make a second timer of the observation, with other tags. */
    @Bean
    static MeterFilter pagewrightOneTimer() {
      return MeterFilter.denyNameStartsWith(CallObservation.NAME);
    }
  }

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnClass(Authentication.class)
  static final class Security {
    @Bean
    @Order(-300)
    ToolInterceptor pagewrightAccessDenial() {
      return new AccessDenial();
    }
  }

  @Bean
  static WatchedDataSources pagewrightDataSources(ConfigurableListableBeanFactory beans) {
    return new WatchedDataSources(beans);
  }

  @Bean
  @Order(-201)
  DatabaseCalls pagewrightDatabaseCalls(PagewrightProperties properties) {
    return new DatabaseCalls(
        properties.maxConnections(), properties.choice("isolation", Isolation.AUTO));
  }

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnClass(PlatformTransactionManager.class)
  static final class Transactions {
    @Bean
    @Order(-200)
    CallTransaction pagewrightTransaction(
        ListableBeanFactory beans, PagewrightProperties properties) {
      return new CallTransaction(
          beans,
          properties.text("transaction-manager"),
          properties.choice("transaction", CallTransaction.Mode.AUTO));
    }
  }

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnClass({EntityManagerHolder.class, Session.class})
  static final class Hibernate {
    @Bean
    static StatementWatch.Installer pagewrightStatementWatch() {
      return new StatementWatch.Installer();
    }

    @Bean
    @Order(Ordered.HIGHEST_PRECEDENCE)
    ToolInterceptor pagewrightSessionSharing() {
      return new SessionSharing();
    }

    @Bean
    @Order(-199)
    ToolInterceptor pagewrightHibernate(
        ObjectProvider<EntityManagerFactory> factories, PagewrightProperties properties) {
      return new HibernateCalls(factories.stream().toList(), properties.list("optional-filters"));
    }
  }

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnClass({EntityManagerHolder.class, EntityManager.class})
  static final class Jpa {
    @Bean
    @Order(-100)
    ToolInterceptor pagewrightPersistenceContext() {
      return new SmallPersistenceContext();
    }
  }

  @Configuration(proxyBeanMethods = false)
  @ConditionalOnClass({SqlSessionHolder.class, PlatformTransactionManager.class})
  static final class MyBatis {
    @Bean
    @Order(-99)
    ToolInterceptor pagewrightSqlSessions() {
      return new SmallSqlSessions();
    }
  }
}
