package dev.pagewright.spring.internal.jpa;

import static java.util.Objects.requireNonNull;

import dev.pagewright.runtime.SortOrder;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.sql.internal.dialect.Dialect;
import dev.pagewright.sql.internal.dialect.Sql;
import jakarta.persistence.criteria.CriteriaBuilder;
import jakarta.persistence.criteria.CriteriaQuery;
import jakarta.persistence.criteria.Order;
import jakarta.persistence.criteria.Root;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.hibernate.query.sqm.tree.domain.SqmBasicValuedSimplePath;
import org.springframework.data.jpa.domain.Specification;
import org.springframework.util.ReflectionUtils;

/** The order that a specification sets on its query. */
public final class SpecifiedOrder {
  private SpecifiedOrder() {}

  /** Returns the specification of all entities, in an order of their own attributes. */
  public static <E> Specification<E> by(SortOrder sort) {
    return (root, query, builder) -> {
      requireNonNull(query)
          .orderBy(
              sort.terms().stream()
                  .map(
                      term ->
                          term.descending()
                              ? builder.desc(root.get(term.property()))
                              : builder.asc(root.get(term.property())))
                  .toList());
      return builder.conjunction();
    };
  }

  /** Asks with a query of entities, which is never run, as many set no order on a count. */
  static <E> List<Dialect.Term> of(
      Specification<E> specification, Class<E> entity, CriteriaBuilder builder) {
    CriteriaQuery<E> trial = builder.createQuery(entity);
    Root<E> root = trial.from(entity);
    specification.toPredicate(root, trial, builder);
    List<Dialect.Term> terms = new ArrayList<>();
    for (Order order : trial.getOrderList()) {
      if (!(order.getExpression() instanceof SqmBasicValuedSimplePath<?> path)
          || !root.equals(path.getLhs())
          || placesNulls(order)) {
        throw new ToolException(
            "The tool's Specification orders by more than plain attributes of its entity, so pages"
                + " can't keep that order. Its developer must state the order on the annotation, as"
                + " in defaultSort = \"-created_at\", or take it out. A call with sort works.");
      }
      String attribute = path.getReferencedPathSource().getPathName();
      terms.add(
          new Dialect.Term(
              Sql.value(new EntityFields.Attribute(attribute)), !order.isAscending(), false));
    }
    return terms;
  }

  /** The method has another result in Hibernate 7 than in 6. */
  private static boolean placesNulls(Order order) {
    Method getter =
        requireNonNull(ReflectionUtils.findMethod(order.getClass(), "getNullPrecedence"));
    return ReflectionUtils.invokeMethod(getter, order) instanceof Enum<?> nulls
        && !nulls.name().equals("NONE");
  }
}
