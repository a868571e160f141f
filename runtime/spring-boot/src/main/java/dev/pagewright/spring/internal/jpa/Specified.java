package dev.pagewright.spring.internal.jpa;

import dev.pagewright.runtime.ToolException;
import jakarta.persistence.criteria.AbstractQuery;
import jakarta.persistence.criteria.CriteriaBuilder;
import jakarta.persistence.criteria.CriteriaQuery;
import jakarta.persistence.criteria.Predicate;
import jakarta.persistence.criteria.Root;
import jakarta.persistence.criteria.Subquery;
import jakarta.persistence.metamodel.PluralAttribute;
import java.util.Objects;
import java.util.stream.Stream;
import org.hibernate.query.sqm.tree.domain.SqmPath;
import org.hibernate.query.sqm.tree.from.SqmFrom;
import org.springframework.data.jpa.domain.Specification;

/** The entities that a tool gives its caller. */
record Specified<E>(Class<E> entity, Specification<E> specification, CriteriaBuilder builder) {
  /**
   * Returns the condition that keeps a query's root to them. A join could give an entity more than
   * once, so a specification with one gets a subquery.
   */
  Predicate holdsFor(Root<E> root, AbstractQuery<?> query) {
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
      return conditionOf(root);
    }
    Subquery<E> matching = query.subquery(entity);
    Root<E> joined = matching.from(entity);
    return root.in(matching.select(joined).where(conditionOf(joined)));
  }

  /**
   * JPA's {@code getJoins} leaves out a join to an entity, one from a subclass, and the one that a
   * path through a collection implies.
   */
  private static boolean mayRepeat(SqmPath<?> path) {
    return (path instanceof SqmFrom<?, ?> from && (from.hasJoins() || from.hasTreats()))
        || path.getReferencedPathSource() instanceof PluralAttribute
        || path.getReusablePaths().stream().anyMatch(Specified::mayRepeat);
  }

  /** It is given a query as for a count, whose order and {@code distinct} are of no effect. */
  private Predicate conditionOf(Root<E> from) {
    CriteriaQuery<Long> count = builder.createQuery(Long.class);
    Predicate returned = specification.toPredicate(from, count, builder);
    Predicate set = count.getRestriction();
    // Hibernate copies a subquery with its parent, which must not hold it in turn.
    count.where();
    return builder.and(Stream.of(returned, set).filter(Objects::nonNull).toArray(Predicate[]::new));
  }
}
