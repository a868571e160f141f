package dev.pagewright.sql.internal.relation;

import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.row.Rows;
import java.util.List;
import java.util.OptionalLong;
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
    Consumer<R> guard = relation.request().guard(relation.order());
    if (offset < FAR || offset < store.count(conditions)) {
      store.feedRows(
          conditions,
          relation.order(),
          offset,
          relation.isLimited() ? limit + 1 : limit,
          row -> {
            guard.accept(row);
            more = !wanted;
            following = more ? row : null;
            if (wanted) {
              delivered++;
              wanted = sink.test(row) && delivered < limit;
            }
            return !more;
          });
    }
    if (!more && (delivered > 0 || offset == 0)) {
      total = OptionalLong.of(offset + delivered);
    } else if (relation.isLimited()) {
      long counted = store.count(conditions);
      // Without a snapshot, a count that the rows disprove is of another moment.
      boolean agrees = more ? counted > offset + delivered : counted <= offset;
      total = agrees ? OptionalLong.of(counted) : OptionalLong.empty();
    }
    return wanted;
  }

  @Override
  public OptionalLong total() {
    return total;
  }

  @Override
  public boolean isKnownToExceed(long rows) throws Exception {
    return limit > rows && store.count(conditions) - offset > rows;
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
