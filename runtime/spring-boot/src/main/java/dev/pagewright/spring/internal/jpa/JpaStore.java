package dev.pagewright.spring.internal.jpa;

import dev.pagewright.sql.internal.dialect.Driver;
import dev.pagewright.engine.internal.call.Call;
import dev.pagewright.engine.internal.expression.Expression;
import dev.pagewright.engine.internal.pushdown.GroupQuery;
import dev.pagewright.engine.internal.pushdown.Store;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.sql.internal.dialect.Dialect;
import dev.pagewright.sql.internal.dialect.Dialects;
import dev.pagewright.sql.internal.dialect.Sql;
import dev.pagewright.sql.internal.render.ExpressionSql;
import dev.pagewright.sql.internal.statement.Cancellation;
import dev.pagewright.sql.internal.statement.GroupFetch;
import jakarta.persistence.PersistenceException;
import jakarta.persistence.TypedQuery;
import jakarta.persistence.metamodel.Attribute;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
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
public final class JpaStore<E> implements Store<E> {
  private static final int BATCH = 1000;

  private final Class<E> entity;
  private final Specification<E> specification;
  private final List<String> key;
  private final Call call;
  private final Session session;
  private final Dialect dialect;
 private final Driver driver;
  private final EntityFields fields;
  private final ExpressionSql expressions;

  public JpaStore(
      Class<E> entity,
      Specification<E> specification,
      List<String> key,
      PushedAttributes pushed,
      Call call) {
    this.entity = entity;
    this.specification = specification;
    this.key = key;
    this.call = call;
    this.session = sessionOf(entity);
    this.dialect = session.doReturningWork(Dialects::of);
    this.driver = session.doReturningWork(Driver::of);
 this.fields = new EntityFields(session, entity, pushed, dialect);
    this.expressions = new ExpressionSql(dialect, fields);
  }

  private static Session sessionOf(Class<?> entity) {
    for (Object resource : TransactionSynchronizationManager.getResourceMap().values()) {
      if (resource instanceof EntityManagerHolder holder
          && holder.getEntityManager().getMetamodel().getEntities().stream()
              .anyMatch(type -> type.getJavaType() == entity)) {
        return holder.getEntityManager().unwrap(Session.class);
      }
    }
    throw new ToolException(
        "The tool's Specification needs a JPA transaction for "
            + entity.getSimpleName()
            + ". Its developer must name that transaction manager in pagewright.transaction-manager.");
  }

  @Override
  public void require(Expression expression, Use use) {
    expressions.require(expression, use);
  }

  private <T> Criteria<E, T> matching(List<Expression> conditions, Class<T> result) {
    return new Criteria<>(
        session,
        entity,
        result,
        specification,
        conditions.stream().map(expressions::condition).toList());
  }

  @Override
  public boolean feedRows(
      List<Expression> conditions,
      @Nullable List<Order> order,
      long offset,
      long limit,
      Predicate<E> sink) {
    if (offset > Integer.MAX_VALUE) {
      throw new ToolException(
          "JPA takes no offset above "
              + Integer.MAX_VALUE
              + ". Go on with a condition in where instead.");
    }
    Criteria<E, E> criteria = matching(conditions, entity);
    criteria.query().select(criteria.root());
    if (order != null) {
      List<Dialect.Term> terms = new ArrayList<>(expressions.terms(order));
      key.forEach(
          attribute ->
              terms.add(
                  new Dialect.Term(fields.keyTerm(attribute, !order.isEmpty()), false, false)));
      criteria.orderBy(dialect.order(terms));
    }
    TypedQuery<E> query =
        criteria
            .compile()
            .setHint(HibernateHints.HINT_READ_ONLY, true)
            .setFirstResult((int) offset);
    if (limit <= BATCH + 1) {
      return run(query.setMaxResults((int) limit), 0, sink);
    }
    long[] read = {0};
    return run(
        query,
        fetchSizeOfEntities(),
        row -> {
          boolean wanted = sink.test(row);
          if (++read[0] % BATCH == 0) {
            call.finishBatch();
          }
          return wanted;
        });
  }

  /** While MySQL's driver streams a result, it runs no other query, as an association may need. */
  private int fetchSizeOfEntities() {
    boolean loadsMore =
        session.getMetamodel().entity(entity).getAttributes().stream()
            .anyMatch(
                attribute ->
                    attribute.getPersistentAttributeType()
                        != Attribute.PersistentAttributeType.BASIC);
    return loadsMore ? BATCH : driver.fetchSize(BATCH);
  }

  @Override
  public boolean exists(List<Expression> conditions) {
    Criteria<E, Long> criteria = matching(conditions, Long.class);
    criteria.query().select(criteria.expression(Sql.of("1"), Long.class));
    return !run(criteria.compile().setMaxResults(1), 0, row -> false);
  }

  @Override
  public long count(List<Expression> conditions) {
    Criteria<E, Long> criteria = matching(conditions, Long.class);
    criteria.query().select(criteria.expression(Sql.of("COUNT(*)"), Long.class));
    List<Long> counts = new ArrayList<>();
    run(criteria.compile(), 0, counts::add);
    return counts.get(0);
  }

  @Override
  public void feedGroups(GroupQuery groups, Consumer<@Nullable Object[]> sink) throws SQLException {
    GroupFetch.feed(
        groups,
        dialect,
        sink,
        (limit, streamed, target) -> {
          CriteriaGroups query =
              new CriteriaGroups(
                  groups, matching(groups.conditions(), Object[].class), expressions, dialect);
          long[] read = {0};
          run(
              query.compile(limit),
              streamed ? driver.fetchSize(BATCH) : 0,
              row -> {
                @Nullable Object[] cells = query.read(row, read[0]++);
                if (cells != null) {
                  target.accept(cells);
                }
                return cells != null;
              });
        });
  }

  /** Returns whether the sink wanted all rows. With a fetch size of 0 they are read at once. */
  private <T> boolean run(TypedQuery<T> query, int fetchSize, Predicate<T> sink) {
    query
        .setHint(HibernateHints.HINT_TIMEOUT, Cancellation.timeoutSeconds(call))
        .setHint(HibernateHints.HINT_FETCH_SIZE, fetchSize);
    Cancellation cancellation = session.doReturningWork(connection -> new Cancellation(call, connection, session::cancelQuery));
    try (cancellation) {
      call.checkRunning();
      try (Stream<T> rows =
          fetchSize == 0 ? query.getResultList().stream() : query.getResultStream()) {
        boolean ended =
            rows.allMatch(
                row -> {
                  call.checkRunning();
                  return sink.test(row);
                });
        // A driver may end a cancelled result quietly, as if it were whole.
        call.checkRunning();
        return ended;
      }
    } catch (PersistenceException | CancellationException e) {
      session.doWork(dialect::recover);
      throw e;
    }
  }

  /** The session belongs to the transaction. */
  @Override
  public void close() {}
}
