package dev.pagewright.spring.internal.jpa;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.hibernate.Filter;
import org.hibernate.Session;
import org.hibernate.engine.spi.LoadQueryInfluencers;
import org.hibernate.engine.spi.SessionImplementor;
import org.hibernate.internal.FilterImpl;

/** The Hibernate filters that are on in a session, each with its parameters. */
public record EnabledFilters(Map<String, Map<String, Object>> byName) {
  public static EnabledFilters of(Session session) {
    LoadQueryInfluencers state = session.unwrap(SessionImplementor.class).getLoadQueryInfluencers();
    Map<String, Map<String, Object>> byName = new HashMap<>();
    for (String name : state.getEnabledFilterNames()) {
      FilterImpl filter = (FilterImpl) requireNonNull(state.getEnabledFilter(name));
      byName.put(name, new HashMap<>(filter.getParameters()));
    }
    return new EnabledFilters(byName);
  }

  /** Turns these on in a session, and all others off. */
  public void applyTo(Session session) {
    EnabledFilters present = of(session);
    if (equals(present)) {
      return;
    }
    present.byName.keySet().forEach(session::disableFilter);
    byName.forEach(
        (name, parameters) -> {
          Filter filter = session.enableFilter(name);
          parameters.forEach(
              (parameter, value) -> {
                if (value instanceof Collection<?> values) {
                  filter.setParameterList(parameter, values);
                } else {
                  filter.setParameter(parameter, value);
                }
              });
        });
  }
}
