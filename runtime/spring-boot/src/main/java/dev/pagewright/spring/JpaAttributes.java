package dev.pagewright.spring;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.source.method.StoreRequest;
import dev.pagewright.engine.internal.source.method.StoreSource;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.spring.internal.jpa.JpaStore;
import dev.pagewright.spring.internal.jpa.PushedAttributes;
import dev.pagewright.spring.internal.jpa.SpecifiedOrder;
import dev.pagewright.spring.internal.jpa.StockRepository;
import dev.pagewright.sql.internal.relation.SqlRelation;
import jakarta.persistence.EntityManager;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.springframework.data.domain.Pageable;
import org.springframework.data.jpa.domain.Specification;

/** For generated code: the attributes of a tool's entity. Applications have no need of it. */
public final class JpaAttributes<E> {
  private final Class<E> entity;
  private final List<String> key;
  private final Map<String, PushedAttributes.Entry> pushed = new HashMap<>();

  private JpaAttributes(Class<E> entity, List<String> key) {
    this.entity = entity;
    this.key = key;
  }

  /** Starts with the attributes of the unique key. */
  public static <E> JpaAttributes<E> withKey(Class<E> entity, String... attributes) {
    return new JpaAttributes<>(entity, List.of(attributes));
  }

  /** Adds an exposed field that is named in {@code pushDown}. */
  public JpaAttributes<E> field(String name, String attribute) {
    pushed.put(name, new PushedAttributes.Entry(attribute, null));
    return this;
  }

  /**
   * Adds a field, unless the application's code may change its value. For a nested one, each
   * argument is a dotted path.
   */
  public JpaAttributes<E> fieldIfUnchanged(String name, String attribute, String accessor) {
    pushed.put(name, new PushedAttributes.Entry(attribute, accessor));
    return this;
  }

  /** Returns a method's result as a source of rows. */
  public Query.Source<E> sourceOf(Specification<E> returned) {
    requireNonNull(
        returned,
        "The tool's method returned null; for all rows, return a Specification without a condition");
    return (StoreSource<E>) request -> rowsOf(JpaStore.managerOf(entity), returned, request);
  }

  /** Returns all entities of a repository as a source, if its {@code findAll} is the stock one. */
  public Query.Source<E> sourceOfAll(Object repository, Consumer<Pageable> findAll) {
    return (StoreSource<E>)
        request -> {
          EntityManager entities = StockRepository.admit(repository, findAll, request.sort());
          SqlRelation<E> all =
              entities == null
                  ? null
                  : rowsOf(entities, SpecifiedOrder.by(request.sort()), request);
          return all != null && all.statements().dialect().isKnown() ? all : null;
        };
  }

  private SqlRelation<E> rowsOf(
      EntityManager entities, Specification<E> specification, StoreRequest<E> request) {
    return new SqlRelation<>(
        new JpaStore<>(
            entities,
            entity,
            specification,
            key,
            new PushedAttributes(pushed, request.type()),
            request.width(),
            request.call()),
        request);
  }
}
