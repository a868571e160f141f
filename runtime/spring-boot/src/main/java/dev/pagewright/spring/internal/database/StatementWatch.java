package dev.pagewright.spring.internal.database;

import jakarta.persistence.EntityManagerFactory;
import java.util.List;
import org.hibernate.Session;
import org.hibernate.cfg.Environment;
import org.hibernate.engine.spi.SessionFactoryImplementor;
import org.hibernate.resource.jdbc.spi.StatementInspector;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.BeanUtils;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.orm.jpa.AbstractEntityManagerFactoryBean;
import org.springframework.orm.jpa.EntityManagerHolder;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.util.ClassUtils;

/** Sees each statement that Hibernate prepares, after the application's own inspector, if any. */
@SuppressWarnings("serial") // Hibernate's interface is serializable; a factory is stored by name.
public final class StatementWatch implements StatementInspector {
  private static final String SETTING = "hibernate.session_factory.statement_inspector";

  private final AbstractEntityManagerFactoryBean factory;
  private volatile @Nullable StatementInspector own;
  private volatile @Nullable FilteredTables tables;
  private volatile List<String> optionalFilters = List.of();

  /** Puts one in each persistence unit. */
  public static final class Installer implements BeanPostProcessor {
    @Override
    public Object postProcessBeforeInitialization(Object bean, String name) {
      if (bean instanceof AbstractEntityManagerFactoryBean factory) {
        StatementWatch watch = new StatementWatch(factory);
        Object own = factory.getJpaPropertyMap().put(SETTING, watch);
        watch.follow(own != null ? own : Environment.getProperties().get(SETTING));
      }
      return bean;
    }

    @Override
    public Object postProcessAfterInitialization(Object bean, String name) {
      // Only now has persistence.xml been read.
      if (bean instanceof AbstractEntityManagerFactoryBean factory
          && factory.getJpaPropertyMap().get(SETTING) instanceof StatementWatch watch
          && watch.own == null
          && factory.getPersistenceUnitInfo() != null) {
        watch.follow(factory.getPersistenceUnitInfo().getProperties().get(SETTING));
      }
      return bean;
    }
  }

  private StatementWatch(AbstractEntityManagerFactoryBean factory) {
    this.factory = factory;
  }

  /** Takes the setting in any of the forms that Hibernate does. */
  private void follow(@Nullable Object setting) {
    Object named =
        setting instanceof String name
            ? ClassUtils.resolveClassName(name.strip(), factory.getBeanClassLoader())
            : setting;
    own =
        (StatementInspector)
            (named instanceof Class<?> type ? BeanUtils.instantiateClass(type) : named);
  }

  void require(FilteredTables tables, List<String> optionalFilters) {
    this.optionalFilters = optionalFilters;
    this.tables = tables;
  }

  @Override
  public @Nullable String inspect(String sql) {
    StatementInspector first = own;
    String changed = first == null ? null : first.inspect(sql);
    Visit visit = Visit.current();
    if (visit != null && visit.call != null) {
      check(changed == null ? sql : changed, visit);
    }
    return changed == null ? sql : changed;
  }

  private void check(String sql, Visit visit) {
    // A watched connection looks for writes itself, and knows whose transaction it is in.
    OwnTransaction transaction = OwnTransaction.inForce();
    if (transaction != null && transaction.connection == null) {
      transaction.beforeStatement(sql, true);
    }
    FilteredTables filtered = tables;
    FilteredTables.Use missed = filtered == null ? null : filtered.missedBy(sql, this::isOff);
    if (missed != null) {
      throw visit.refuse(
          "The Hibernate filter "
              + missed.filter()
              + " on "
              + missed.owner()
              + " is off for this call, which could then read rows that the application withholds."
              + " Its developer must enable the filter for the path of MCP too, or, if all rows may"
              + " be read without it, set pagewright.optional-filters="
              + missed.filter()
              + ".");
    }
  }

  private boolean isOff(String filter) {
    if (optionalFilters.contains(filter)) {
      return false;
    }
    EntityManagerFactory sessions = factory.getObject();
    if (sessions != null
        && TransactionSynchronizationManager.getResource(sessions)
            instanceof EntityManagerHolder holder) {
      return holder.getEntityManager().unwrap(Session.class).getEnabledFilter(filter) == null;
    }
    return !factory
        .getNativeEntityManagerFactory()
        .unwrap(SessionFactoryImplementor.class)
        .getFilterDefinition(filter)
        .isAutoEnabled();
  }
}
