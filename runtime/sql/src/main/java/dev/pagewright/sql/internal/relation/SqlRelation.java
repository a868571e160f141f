package dev.pagewright.sql.internal.relation;

import dev.pagewright.engine.internal.source.method.StoreRequest;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.And;
import dev.pagewright.query.internal.row.Hop;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.store.Grouping;
import dev.pagewright.query.internal.store.Order;
import dev.pagewright.query.internal.store.Pushed;
import dev.pagewright.query.internal.store.Relation;
import dev.pagewright.sql.internal.render.GroupQuery;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a query, with the steps that its statement will have. A step is taken if it can be
 * written as SQL that gives the server's answer.
 *
 * @param order null for any
 * @param count {@code Long.MAX_VALUE} for all
 */
public record SqlRelation<R>(
    Statements<R> statements,
    StoreRequest<R> request,
    List<Expression> conditions,
    @Nullable List<Order> order,
    long offset,
    long count)
    implements Relation<R> {
  static final String LIMITED = "it follows a limit";

  public SqlRelation(Statements<R> statements, StoreRequest<R> request) {
    this(statements, request, List.of(), null, 0, Long.MAX_VALUE);
  }

  @Override
  public Object database() {
    return statements.database();
  }

  @Override
  public boolean isSnapshot() {
    return statements.isSnapshot();
  }

  @Override
  public Pushed<R> join(Hop hop, Relation<?> related) {
    if (!(related instanceof SqlRelation<?> other) || !database().equals(other.database())) {
      return Pushed.refused("its rows are no query on the same database");
    }
    return step(
        () ->
            new SqlRelation<>(
                statements.join(hop, other.statements), request, conditions, order, offset, count));
  }

  @Override
  public Pushed<R> filter(Expression condition) {
    List<Expression> all = and(condition);
    return step(
        () -> {
          // All together, since a statement takes only so many values.
          statements.expressions().requireCondition(new And(all));
          return new SqlRelation<>(statements, request, all, order, offset, count);
        });
  }

  @Override
  public Pushed<R> sort(List<Order> terms) {
    return step(
        () -> {
          if (request.isOwnOrder(terms) && !statements.expressions().isNativeOrder(terms)) {
            return new SqlRelation<>(statements, request, conditions, List.of(), offset, count);
          }
          terms.forEach(term -> statements.expressions().requireSortable(term.value()));
          return new SqlRelation<>(statements, request, conditions, terms, offset, count);
        });
  }

  @Override
  public Pushed<R> limit(long skipped, long kept) {
    return step(() -> new SqlRelation<>(statements, request, conditions, order, skipped, kept));
  }

  @Override
  public Pushed<@Nullable Object[]> aggregate(Grouping grouping) {
    return step(() -> new SqlGroups(statements, new GroupQuery(conditions, grouping, null)));
  }

  private <T> Pushed<T> step(Supplier<Relation<T>> next) {
    return isLimited()
        ? Pushed.refused(LIMITED)
        : Pushed.unlessInexact(() -> Pushed.taken(next.get()));
  }

  List<Expression> and(Expression condition) {
    return Stream.concat(conditions.stream(), Stream.of(condition)).toList();
  }

  /** Returns whether a condition could have come before the limit. */
  boolean takes(Expression condition) {
    return new SqlRelation<>(statements, request).filter(new And(and(condition))).isTaken();
  }

  boolean isLimited() {
    return count < Long.MAX_VALUE;
  }

  @Override
  public Rows<R> rows() {
    return new StoredRows<>(this);
  }

  @Override
  public boolean isEmpty() throws Exception {
    return isLimited() ? Relation.super.isEmpty() : !statements.exists(conditions);
  }

  @Override
  public Consumer<R> sortedPageGuard() {
    return request.pageGuard();
  }

  @Override
  public void close() {
    statements.close();
  }
}
