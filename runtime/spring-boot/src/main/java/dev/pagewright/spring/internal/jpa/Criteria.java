package dev.pagewright.spring.internal.jpa;

import static java.util.Objects.requireNonNull;

import dev.pagewright.sql.internal.dialect.Sql;
import dev.pagewright.sql.internal.dialect.UtcTime;
import jakarta.persistence.EntityManager;
import jakarta.persistence.Tuple;
import jakarta.persistence.TypedQuery;
import jakarta.persistence.criteria.AbstractQuery;
import jakarta.persistence.criteria.CriteriaBuilder;
import jakarta.persistence.criteria.CriteriaQuery;
import jakarta.persistence.criteria.Expression;
import jakarta.persistence.criteria.ParameterExpression;
import jakarta.persistence.criteria.Path;
import jakarta.persistence.criteria.Predicate;
import jakarta.persistence.criteria.Root;
import jakarta.persistence.criteria.Selection;
import jakarta.persistence.criteria.Subquery;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.hibernate.query.criteria.JpaCriteriaQuery;
import org.hibernate.query.criteria.JpaDerivedJoin;
import org.hibernate.query.criteria.JpaFrom;
import org.hibernate.query.criteria.JpaSubQuery;
import org.hibernate.query.sqm.tree.SqmJoinType;

/** One query of the entities that meet a specification, with pieces of SQL in its clauses. */
final class Criteria<E, T> {
  /** What each row gives to a query over the first rows. */
  static final Sql CELL = Sql.value(new EntityFields.Attribute("first", "cell"));

  private final EntityManager entities;
  private final CriteriaBuilder builder;
  private final CriteriaQuery<T> query;
  private final Root<E> root;
  private final List<Consumer<TypedQuery<T>>> bindings = new ArrayList<>();

  /** What gives an attribute of the entities under each alias. */
  private final Map<String, Function<String, Path<?>>> aliases = new HashMap<>();

  private final Map<String, Root<?>> roots = new HashMap<>();

  /** Stands in a {@link Sql}, among its values, for a join to these attributes of some entities. */
  record Join(
      Specified<?> rows,
      Supplier<List<String>> attributes,
      String alias,
      Sql on,
      boolean isOuter) {}

  /** Stands in a {@link Sql}, among its values, for a subquery that gives rows or none. */
  record Nested(Specified<?> rows, String alias, Sql joins, Sql condition) {}

  /**
   * Stands in a {@link Sql}, among its values, for the elements of a list that meet a condition.
   */
  record Elements(String list, Sql condition) {
    static final String ALIAS = "element";
  }

  /** Takes in {@code joins} a piece whose values are each a {@link Join}. */
  Criteria(
      EntityManager entities,
      Specified<E> rows,
      String alias,
      Class<T> result,
      Sql joins,
      List<Sql> conditions) {
    this.entities = entities;
    this.builder = entities.getCriteriaBuilder();
    this.query = builder.createQuery(result);
    this.root = fill(query, rows, alias, joins, conditions);
  }

  /** Makes a query over one {@link #CELL} of each of the first so many rows. */
  Criteria(
      EntityManager entities,
      Specified<E> rows,
      Sql joins,
      List<Sql> conditions,
      Class<T> result,
      Sql cell,
      long most) {
    this.entities = entities;
    this.builder = entities.getCriteriaBuilder();
    this.query = builder.createQuery(result);
    JpaSubQuery<Tuple> first = (JpaSubQuery<Tuple>) query.subquery(Tuple.class);
    this.root = fill(first, rows, EntityFields.Attribute.OWN, joins, conditions);
    first.multiselect(expression(cell, Integer.class).alias("cell"));
    if (most <= Integer.MAX_VALUE) {
      first.fetch((int) most);
    }
    aliases.put("first", ((JpaCriteriaQuery<T>) query).from(first)::get);
  }

  private <X> Root<X> fill(
      AbstractQuery<?> empty, Specified<X> rows, String alias, Sql joins, List<Sql> conditions) {
    Root<X> from = empty.from(rows.entity());
    roots.put(alias, from);
    aliases.put(alias, attribute -> pathOf(from, attribute));
    joins.values().forEach(join -> add((Join) join, from, empty));
    List<Predicate> all = new ArrayList<>(List.of(rows.holdsFor(from, empty)));
    conditions.forEach(condition -> all.add(predicate(condition)));
    empty.where(all.toArray(Predicate[]::new));
    return from;
  }

  /** A specification takes only a root, so the other entities are joined as a subquery. */
  private void add(Join join, Root<?> from, AbstractQuery<?> parent) {
    List<String> attributes = join.attributes().get();
    JpaSubQuery<Tuple> rows = (JpaSubQuery<Tuple>) parent.subquery(Tuple.class);
    Root<?> theirs = fill(rows, join.rows(), join.alias(), Sql.EMPTY, List.of());
    rows.multiselect(
        attributes.stream()
            .map(attribute -> pathOf(theirs, attribute).alias("c" + attributes.indexOf(attribute)))
            .toArray(Selection<?>[]::new));
    JpaDerivedJoin<Tuple> joined =
        ((JpaFrom<?, ?>) from).join(rows, join.isOuter() ? SqmJoinType.LEFT : SqmJoinType.INNER);
    aliases.put(join.alias(), attribute -> joined.get("c" + attributes.indexOf(attribute)));
    joined.on(predicate(join.on()));
  }

  private Subquery<Long> subquery(Nested nested) {
    Map<String, Function<String, Path<?>>> outer = new HashMap<>(aliases);
    Subquery<Long> rows = query.subquery(Long.class);
    fill(rows, nested.rows(), nested.alias(), nested.joins(), List.of(nested.condition()));
    aliases.putAll(outer);
    return rows.select(expression(Sql.of("1"), Long.class));
  }

  private Subquery<Long> subquery(Elements elements) {
    Subquery<Long> rows = query.subquery(Long.class);
    Path<?> element =
        rows.correlate(requireNonNull(roots.get(EntityFields.Attribute.OWN))).join(elements.list());
    aliases.put(
        Elements.ALIAS, attribute -> attribute.isEmpty() ? element : pathOf(element, attribute));
    return rows.select(expression(Sql.of("1"), Long.class)).where(predicate(elements.condition()));
  }

  private static Path<?> pathOf(Path<?> from, String attribute) {
    Path<?> path = from;
    for (String step : attribute.split("\\.", -1)) {
      path = path.get(step);
    }
    return path;
  }

  Predicate predicate(Sql condition) {
    return builder.isTrue(expression(Sql.of("({})", condition), Boolean.class));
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
        arguments.add(requireNonNull(aliases.get(attribute.alias())).apply(attribute.name()));
      } else if (value instanceof Nested nested) {
        arguments.add(subquery(nested));
      } else if (value instanceof Elements elements) {
        arguments.add(subquery(elements));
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
