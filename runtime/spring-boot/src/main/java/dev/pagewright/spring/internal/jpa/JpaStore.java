package dev.pagewright.spring.internal.jpa;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.memory.BatchMemory;
import dev.pagewright.engine.internal.common.memory.Footprint;
import dev.pagewright.engine.internal.common.memory.RowWidth;
import dev.pagewright.engine.internal.source.method.PagingException;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.row.Hop;
import dev.pagewright.query.internal.store.Order;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.spring.internal.jpa.EntityFields.Attribute;
import dev.pagewright.sql.internal.dialect.Dialect;
import dev.pagewright.sql.internal.dialect.Dialects;
import dev.pagewright.sql.internal.dialect.Driver;
import dev.pagewright.sql.internal.dialect.Sql;
import dev.pagewright.sql.internal.relation.Statements;
import dev.pagewright.sql.internal.render.ExpressionSql;
import dev.pagewright.sql.internal.render.GroupQuery;
import dev.pagewright.sql.internal.render.Joins;
import dev.pagewright.sql.internal.render.Operand;
import dev.pagewright.sql.internal.render.Strays;
import dev.pagewright.sql.internal.statement.Fetch;
import dev.pagewright.sql.internal.statement.GroupFetch;
import jakarta.persistence.EntityManager;
import jakarta.persistence.TypedQuery;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hibernate.Session;
import org.hibernate.jpa.HibernateHints;
import org.jspecify.annotations.Nullable;
import org.springframework.data.jpa.domain.Specification;
import org.springframework.orm.jpa.EntityManagerHolder;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** The entities that meet a specification, in the session of the call's transaction. */
public final class JpaStore<E> implements Statements<E> {
  /** What Hibernate calls the id of any entity, also one of several attributes. */
  private static final String ID = "{id}";

  private final Class<E> entity;
  private final Specified<E> specified;
  private final List<String> key;
  private final RowWidth width;
  private final Call call;
  private final Session session;
  private final EnabledFilters filters;
  private final Dialect dialect;
  private final Driver driver;
  private final JpaQueries queries;
  private final EntityFields fields;
  private final Joins joins;
  private final ExpressionSql expressions;

  public JpaStore(
      EntityManager entities,
      Class<E> entity,
      Specification<E> specification,
      List<String> key,
      PushedAttributes pushed,
      RowWidth width,
      Call call) {
    this.entity = entity;
    this.key = key;
    this.width = width;
    this.call = call;
    this.session = entities.unwrap(Session.class);
    this.specified = new Specified<>(entity, specification, session.getCriteriaBuilder());
    this.filters = EnabledFilters.of(session);
    this.dialect = session.doReturningWork(Dialects::of);
    this.driver = session.doReturningWork(Driver::of);
    this.queries = new JpaQueries(session, dialect, call);
    this.fields = new EntityFields(session, entity, pushed, dialect, this::anyRowMeets);
    this.joins = new Joins(fields, dialect);
    this.expressions = new ExpressionSql(dialect, joins);
  }

  private JpaStore(JpaStore<E> alone, Joins joins) {
    this.entity = alone.entity;
    this.specified = alone.specified;
    this.key = alone.key;
    this.width = alone.width;
    this.call = alone.call;
    this.session = alone.session;
    this.filters = alone.filters;
    this.dialect = alone.dialect;
    this.driver = alone.driver;
    this.queries = alone.queries;
    this.fields = alone.fields;
    this.joins = joins;
    this.expressions = new ExpressionSql(dialect, joins);
  }

  /** Returns that of the call's transaction. */
  public static EntityManager managerOf(Class<?> entity) {
    for (Object resource : TransactionSynchronizationManager.getResourceMap().values()) {
      if (resource instanceof EntityManagerHolder holder
          && holder.getEntityManager().getMetamodel().getEntities().stream()
              .anyMatch(type -> type.getJavaType() == entity)) {
        return holder.getEntityManager();
      }
    }
    throw new ToolException(
        "The tool's Specification needs a JPA transaction for "
            + entity.getSimpleName()
            + ". Its developer must name that transaction manager in pagewright.transaction-manager.");
  }

  /** One statement has one set of filters for all its entities. */
  @Override
  public Object database() {
    return List.of(session, filters);
  }

  @Override
  public Statements<E> join(Hop hop, Statements<?> related) {
    JpaStore<?> other = (JpaStore<?>) related;
    JoinedEntities rows = new JoinedEntities(other.specified, other.fields, other);
    return new JpaStore<>(this, joins.and(hop, rows, other.joins));
  }

  /** As {@link JoinedEntities#has}. */
  boolean has(String alias, Sql condition, List<Sql> twiceIn) {
    Criteria<E, Long> criteria =
        new Criteria<>(session, specified, alias, Long.class, Sql.EMPTY, List.of(condition));
    if (!twiceIn.isEmpty()) {
      criteria
          .query()
          .groupBy(criteria.expression(Sql.join(", ", twiceIn), Object.class))
          .having(criteria.predicate(Sql.of("COUNT(*) > 1")));
    }
    return givesAny(criteria);
  }

  @Override
  public ExpressionSql expressions() {
    return expressions;
  }

  private <T> Criteria<E, T> matching(List<Expression> conditions, Class<T> result) {
    return matching(conditions, Stream.of(), result);
  }

  /** Takes in {@code values} all else that the statement computes from its rows. */
  private <T> Criteria<E, T> matching(
      List<Expression> conditions, Stream<Expression> values, Class<T> result) {
    return new Criteria<>(
        session,
        specified,
        Attribute.OWN,
        result,
        joins.clausesFor(Stream.concat(conditions.stream(), values).toList(), expressions),
        conditions.stream().map(expressions::condition).toList());
  }

  @Override
  public boolean feedRows(
      List<Expression> conditions,
      @Nullable List<Order> order,
      long offset,
      long limit,
      Predicate<E> sink) {
    Fetch fetch = Fetch.measured(driver, call, limit, width);
    BatchMemory batch = new BatchMemory(call, width);
    if (!fetch.isWhole()
        && driver.isSentRows()
        && EntitiesById.isNeededFor(entity, session.getMetamodel())) {
      return byId(conditions, order, fetch, batch, sink).feed(offset, limit, fetch::rows, call);
    }
    Criteria<E, E> criteria = ordered(conditions, order, entity);
    return queries.run(
        window(entities(criteria), offset, limit),
        fetch,
        row -> {
          if (row == null) {
            throw PagingException.nullRow();
          }
          return batch.add(row);
        },
        row -> {
          boolean wanted = sink.test(row);
          // The later entities of a list are loaded already, and need their session.
          if (!fetch.isWhole()) {
            batch.finishIfFull(Fetch.MOST_ROWS);
          }
          return wanted;
        });
  }

  private <T> Criteria<E, T> ordered(
      List<Expression> conditions, @Nullable List<Order> order, Class<T> result) {
    Criteria<E, T> criteria =
        matching(
            conditions, order == null ? Stream.of() : order.stream().map(Order::value), result);
    if (order != null) {
      List<Dialect.Term> terms =
          new ArrayList<>(
              order.isEmpty()
                  ? SpecifiedOrder.of(
                      specified.specification(), entity, session.getCriteriaBuilder())
                  : expressions.terms(order, conditions));
      terms.addAll(keyTerms(!order.isEmpty()));
      criteria.orderBy(dialect.order(terms));
    }
    return criteria;
  }

  private List<Dialect.Term> keyTerms(boolean breakTies) {
    return key.stream()
        .map(attribute -> new Dialect.Term(fields.keyTerm(attribute, breakTies), false, false))
        .toList();
  }

  private TypedQuery<E> entities(Criteria<E, E> criteria) {
    criteria.query().select(criteria.root());
    return criteria.compile().setHint(HibernateHints.HINT_READ_ONLY, true);
  }

  private static <T> TypedQuery<T> window(TypedQuery<T> query, long offset, long limit) {
    if (offset > Integer.MAX_VALUE) {
      throw new ToolException(
          "JPA takes no offset above "
              + Integer.MAX_VALUE
              + ". Go on with a condition in where instead.");
    }
    query.setFirstResult((int) offset);
    return limit < Integer.MAX_VALUE ? query.setMaxResults((int) limit) : query;
  }

  private EntitiesById byId(
      List<Expression> conditions,
      @Nullable List<Order> order,
      Fetch fetch,
      BatchMemory batch,
      Predicate<E> sink) {
    return new EntitiesById() {
      @Override
      List<Object> ids(long offset, int limit) {
        Criteria<E, Object> criteria = ordered(conditions, order, Object.class);
        if (order == null) {
          criteria.orderBy(dialect.order(keyTerms(false)));
        }
        criteria.query().select(criteria.root().get(ID));
        List<Object> ids = all(window(criteria.compile(), offset, limit));
        if (ids.contains(null)) {
          throw PagingException.nullRow();
        }
        return ids;
      }

      @Override
      boolean feed(List<Object> ids) {
        Criteria<E, E> criteria = ordered(conditions, order, entity);
        criteria.and(criteria.root().get(ID).in(ids));
        List<E> rows = all(entities(criteria));
        if (rows.size() < ids.size()) {
          throw moved();
        }
        rows.forEach(row -> fetch.resize(batch.add(row)));
        boolean wanted = rows.stream().allMatch(sink);
        batch.finishIfFull(Fetch.MOST_ROWS);
        return wanted;
      }
    };
  }

  private <T> List<T> all(TypedQuery<T> small) {
    List<T> rows = new ArrayList<>();
    queries.run(small, Fetch.whole(driver, call), row -> 0, rows::add);
    return rows;
  }

  @Override
  public boolean exists(List<Expression> conditions) {
    return givesAny(matching(conditions, Long.class));
  }

  private boolean givesAny(Criteria<E, Long> criteria) {
    criteria.query().select(criteria.expression(Sql.of("1"), Long.class));
    return !all(criteria.compile().setMaxResults(1)).isEmpty();
  }

  /** It counts, since a database that is asked for one row expects many and uses no index. */
  private boolean anyRowMeets(Sql condition) {
    Criteria<E, Long> criteria =
        new Criteria<>(
            session, specified, Attribute.OWN, Long.class, Sql.EMPTY, List.of(condition));
    criteria.query().select(criteria.expression(Sql.of("COUNT(*)"), Long.class));
    return all(criteria.compile()).get(0) > 0;
  }

  @Override
  public long count(List<Expression> conditions, long most) {
    Strays strays = expressions.straysIn(conditions);
    Criteria<E, Long> criteria =
        new Criteria<>(
            session,
            specified,
            joins.clausesFor(conditions, expressions),
            conditions.stream().map(expressions::condition).toList(),
            Long.class,
            strays.ofRow(),
            dialect.isKnown() ? most : Long.MAX_VALUE);
    criteria.query().select(criteria.expression(strays.count(Criteria.CELL), Long.class));
    return strays.checked(all(criteria.compile()).get(0));
  }

  @Override
  public @Nullable Object indexedCellAt(List<Expression> conditions, Order term, long offset) {
    Operand value = expressions.sortable(term.value());
    if (!fields.isIndexed(requireNonNull(term.ownField()).path(), call)) {
      return null;
    }
    Criteria<E, Object[]> criteria = matching(conditions, Object[].class);
    criteria.query().multiselect(criteria.expression(value.sql(), value.readAs()));
    // Hibernate ends it with its own direction, which must fall on a term that has none.
    Sql key = expressions.sortKey(term.value());
    criteria.orderBy(
        dialect.order(
            List.of(
                new Dialect.Term(key, term.descending(), false),
                new Dialect.Term(key, false, false))));
    return all(window(criteria.compile(), offset, 1)).stream()
        .findFirst()
        .map(row -> row[0])
        .orElse(null);
  }

  @Override
  public void feedGroups(GroupQuery groups, Consumer<@Nullable Object[]> sink) throws SQLException {
    GroupFetch.feed(
        groups,
        dialect,
        sink,
        (trial, target) -> {
          CriteriaGroups query =
              new CriteriaGroups(
                  groups,
                  matching(groups.conditions(), groups.grouping().expressions(), Object[].class),
                  expressions,
                  dialect,
                  trial);
          long[] read = {0};
          queries.run(
              query.compile(),
              GroupFetch.of(groups, trial, driver, call),
              new Footprint()::of,
              row -> {
                @Nullable Object[] cells = query.read(row, read[0]++);
                if (cells != null) {
                  target.accept(cells);
                }
                return cells != null;
              });
        });
  }

  /** The session belongs to the transaction. */
  @Override
  public void close() {}
}
