package dev.pagewright.sql.internal.relation;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Comparison;
import dev.pagewright.query.internal.expression.Expression.IsNull;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.expression.Expression.Not;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.store.Order;
import dev.pagewright.runtime.ToolException;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The rows of a relation. One query is one snapshot. */
final class StoredRows<R> implements Rows<R> {
  /** Some databases refuse a larger offset, even where no row is. */
  private static final long FAR = Integer.MAX_VALUE / 2;

  private final SqlRelation<R> relation;
  private final Statements<R> store;
  private final RowType<R> type;
  private final List<Expression> conditions;
  private final long offset;
  private final long limit;
  private long delivered;
  private boolean wanted = true;
  private boolean more;
  private @Nullable R following;
  private OptionalLong total = OptionalLong.empty();

  StoredRows(SqlRelation<R> relation) {
    this.relation = relation;
    this.store = relation.statements();
    this.type = relation.request().type();
    this.conditions = relation.conditions();
    this.offset = relation.offset();
    this.limit = relation.count();
  }

  @Override
  public RowType<R> type() {
    return type;
  }

  @Override
  public boolean feed(Predicate<R> sink) throws Exception {
    if (offset < FAR || offset < store.count(conditions, offset + 1)) {
      read(sink);
    }
    if (!more && (delivered > 0 || offset == 0)) {
      total = OptionalLong.of(offset + delivered);
    } else if (!more && !store.exists(conditions)) {
      total = OptionalLong.of(0);
    }
    return wanted;
  }

  private void read(Predicate<R> sink) throws Exception {
    Consumer<R> guard = relation.request().guard(relation.order());
    Predicate<R> upToOneMore =
        row -> {
          guard.accept(row);
          more = !wanted;
          following = more ? row : null;
          if (wanted) {
            delivered++;
            wanted = sink.test(row) && delivered < limit;
          }
          return !more;
        };
    long rows = relation.isLimited() ? limit + 1 : limit;
    List<Expression> bounded = relation.isLimited() ? boundedAt(offset + limit) : null;
    if (bounded != null) {
      store.feedRows(bounded, relation.order(), offset, rows, upToOneMore);
    }
    // Without a snapshot, rows may have left the bound since it was found.
    if (!more) {
      store.feedRows(
          conditions, relation.order(), offset + delivered, rows - delivered, upToOneMore);
    }
  }

  /**
   * No ordinary index puts nulls last in both directions, or ties in the opposite one. But it finds
   * the value of the last row wanted, and then the few rows up to that. Returns the conditions with
   * that bound, or null if there is none.
   */
  private @Nullable List<Expression> boundedAt(long place) throws Exception {
    List<Order> order = relation.order();
    Order first = order == null || order.isEmpty() ? null : order.get(0);
    if (first == null
        || first.ownField() == null
        || !store.dialect().needsBound(first.descending())) {
      return null;
    }
    Expression field = first.value();
    Object cell = store.indexedCellAt(relation.and(new Not(new IsNull(field))), first, place);
    Comparison bound =
        new Comparison(
            first.descending() ? Comparison.Operator.AT_LEAST : Comparison.Operator.AT_MOST,
            field,
            new Literal(cell, field.type()));
    return cell != null && relation.takes(bound) ? relation.and(bound) : null;
  }

  @Override
  public OptionalLong countUpTo(long most) {
    long seen = more ? offset + delivered + 1 : 0;
    boolean stops = store.dialect().isKnown();
    if (total.isPresent() || !relation.isLimited()) {
      return OptionalLong.empty();
    } else if (stops && seen > most) {
      return OptionalLong.of(seen);
    }
    OptionalLong counted = count(most + 1);
    if (stops && counted.orElse(0) > most) {
      return OptionalLong.of(most);
    }
    // Without a snapshot, a count that the rows disprove is of another moment.
    if (more ? counted.orElse(0) >= seen : counted.orElse(0) <= offset) {
      total = counted;
    }
    return OptionalLong.empty();
  }

  /** The page is whole without it. */
  private OptionalLong count(long most) {
    Call call = relation.request().call();
    try {
      return OptionalLong.of(
          call.within(call.remaining().dividedBy(2), () -> store.count(conditions, most)));
    } catch (ToolException e) {
      throw e;
    } catch (Exception e) {
      call.checkRunning();
      call.warn(
          "The total is left out: counting the rows "
              + (e instanceof TimeoutException
                  ? "took too long."
                  : "failed (incident " + Log.incident(call.toolName(), e) + ")."));
      return OptionalLong.empty();
    }
  }

  @Override
  public OptionalLong total() {
    return total;
  }

  @Override
  public boolean isKnownToExceed(long rows) throws Exception {
    return limit > rows && store.count(conditions, offset + rows + 1) - offset > rows;
  }

  @Override
  public @Nullable R following() {
    return following;
  }

  @Override
  public boolean hasMore() {
    return more;
  }

  @Override
  public Object bookmark() {
    return offset + delivered;
  }

  /** The store belongs to whoever opened it. */
  @Override
  public void close() {}
}
