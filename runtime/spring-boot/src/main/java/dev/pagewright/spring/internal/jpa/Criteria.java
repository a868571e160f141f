package dev.pagewright.spring.internal.jpa;

import dev.pagewright.runtime.ToolException;
import dev.pagewright.sql.internal.dialect.Sql;
import dev.pagewright.sql.internal.dialect.UtcTime;
import jakarta.persistence.EntityManager;
import jakarta.persistence.TypedQuery;
import jakarta.persistence.criteria.CriteriaBuilder;
import jakarta.persistence.criteria.CriteriaQuery;
import jakarta.persistence.criteria.Expression;
import jakarta.persistence.criteria.ParameterExpression;
import jakarta.persistence.criteria.Path;
import jakarta.persistence.criteria.Predicate;
import jakarta.persistence.criteria.Root;
import jakarta.persistence.criteria.Subquery;
import jakarta.persistence.metamodel.PluralAttribute;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.hibernate.query.sqm.tree.domain.SqmPath;
import org.hibernate.query.sqm.tree.from.SqmFrom;
import org.springframework.data.jpa.domain.Specification;

/** One query of the entities that meet a specification, with pieces of SQL in its clauses. */
final class Criteria<E, T> {
  private final EntityManager entities;
  private final CriteriaBuilder builder;
  private final CriteriaQuery<T> query;
  private final Root<E> root;
  private final List<Consumer<TypedQuery<T>>> bindings = new ArrayList<>();

  Criteria(
      EntityManager entities,
      Class<E> entity,
      Class<T> result,
      Specification<E> specification,
      List<Sql> conditions) {
    this.entities = entities;
    this.builder = entities.getCriteriaBuilder();
    this.query = builder.createQuery(result);
    this.root = query.from(entity);
    List<Predicate> all = new ArrayList<>(List.of(meets(specification, entity)));
    conditions.forEach(
        condition -> all.add(builder.isTrue(expression(Sql.of("({})", condition), Boolean.class))));
    query.where(all.toArray(Predicate[]::new));
  }

  /** A join could give an entity more than once, so a specification with one gets a subquery. */
  private Predicate meets(Specification<E> specification, Class<E> entity) {
    CriteriaQuery<Long> trial = builder.createQuery(Long.class);
    Root<E> alone = trial.from(entity);
    specification.toPredicate(alone, trial, builder);
    if (trial.getRoots().size() > 1
        || !trial.getGroupList().isEmpty()
        || trial.getGroupRestriction() != null
        || !alone.getFetches().isEmpty()) {
      throw new ToolException(
          "The tool's Specification has a fetch, a second root, a group by or a having, which totals and groups can't be wrapped around. Its developer must use a join or a subquery.");
    }
    if (!mayRepeat((SqmPath<?>) alone)) {
      return conditionOf(specification, root);
    }
    Subquery<E> matching = query.subquery(entity);
    Root<E> joined = matching.from(entity);
    return root.in(matching.select(joined).where(conditionOf(specification, joined)));
  }

  /**
   * JPA's {@code getJoins} leaves out a join to an entity, one from a subclass, and the one that a
   * path through a collection implies.
   */
  private static boolean mayRepeat(SqmPath<?> path) {
    return (path instanceof SqmFrom<?, ?> from && (from.hasJoins() || from.hasTreats()))
        || path.getReferencedPathSource() instanceof PluralAttribute
        || path.getReusablePaths().stream().anyMatch(Criteria::mayRepeat);
  }

  /** It is given a query as for a count, whose order and {@code distinct} are of no effect. */
  private Predicate conditionOf(Specification<E> specification, Root<E> from) {
    CriteriaQuery<Long> count = builder.createQuery(Long.class);
    Predicate returned = specification.toPredicate(from, count, builder);
    Predicate set = count.getRestriction();
    // Hibernate copies a subquery with its parent, which must not hold it in turn.
    count.where();
    return builder.and(Stream.of(returned, set).filter(Objects::nonNull).toArray(Predicate[]::new));
  }

  void and(Predicate condition) {
    query.where(query.getRestriction(), condition);
  }

  CriteriaQuery<T> query() {
    return query;
  }

  Root<E> root() {
    return root;
  }

  /** Hibernate's {@code sql} puts its other arguments in the place of each question mark. */
  <V> Expression<V> expression(Sql sql, Class<V> type) {
    List<Expression<?>> arguments = new ArrayList<>(List.of(builder.literal(sql.text())));
    for (Object value : sql.values()) {
      if (value instanceof EntityFields.Attribute attribute) {
        Path<?> path = root;
        for (String step : attribute.name().split("\\.", -1)) {
          path = path.get(step);
        }
        arguments.add(path);
      } else {
        Object plain = value instanceof UtcTime time ? time.instant() : value;
        arguments.add(parameter(plain.getClass(), plain));
      }
    }
    return builder.function("sql", type, arguments.toArray(Expression<?>[]::new));
  }

  private <V> Expression<V> parameter(Class<V> type, Object value) {
    ParameterExpression<V> parameter = builder.parameter(type);
    bindings.add(typed -> typed.setParameter(parameter, type.cast(value)));
    return parameter;
  }

  /** Takes the terms as one piece of SQL, so that nulls come last in the dialect's own words. */
  void orderBy(Sql terms) {
    query.orderBy(builder.asc(expression(terms, Object.class)));
  }

  TypedQuery<T> compile() {
    TypedQuery<T> typed = entities.createQuery(query);
    bindings.forEach(binding -> binding.accept(typed));
    return typed;
  }
}
