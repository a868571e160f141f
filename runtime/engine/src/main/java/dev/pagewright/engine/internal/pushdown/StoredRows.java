package dev.pagewright.engine.internal.pushdown;

import dev.pagewright.engine.internal.source.cursor.Position;
import dev.pagewright.engine.internal.source.cursor.Window;
import dev.pagewright.engine.internal.source.method.PageRows;
import dev.pagewright.engine.internal.source.method.UniqueKeys;
import dev.pagewright.engine.internal.source.row.CellReader;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.query.internal.expression.Expression;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A window of the rows of a store that meet its conditions. One query is one snapshot. */
final class StoredRows<R> implements PageRows<R> {
  /** Some databases refuse a larger offset, even where no row is. */
  private static final long FAR = Integer.MAX_VALUE / 2;

  private final Store<R> store;
  private final RowType<R> type;
  private final List<Expression> conditions;
  private final @Nullable List<Store.Order> order;
  private final Window window;
  private final @Nullable UniqueKeys<R> keys;
  private final long offset;
  private long delivered;
  private boolean wanted = true;
  private boolean more;
  private @Nullable R following;
  private OptionalLong total = OptionalLong.empty();

  StoredRows(
      Store<R> store,
      RowType<R> type,
      List<Expression> conditions,
      @Nullable List<Store.Order> order,
      Window window,
      @Nullable UniqueKeys<R> keys) {
    this.keys = keys;
    this.store = store;
    this.type = type;
    this.conditions = conditions;
    this.order = order;
    this.window = window;
    this.offset = ((Position.Offset) window.start()).rows();
  }

  @Override
  public RowType<R> type() {
    return type;
  }

  @Override
  public boolean feed(Predicate<R> sink) throws Exception {
    List<CellReader<R>> sorted = new ArrayList<>();
    for (Store.Order term : order == null ? List.<Store.Order>of() : order) {
      if (term.value() instanceof Expression.FieldValue field) {
        sorted.add(type.cellReader(field.column()));
      }
    }
    if (offset < FAR || offset < store.count(conditions)) {
      store.feedRows(
          conditions,
          order,
          offset,
          window.isAll() ? window.limit() : window.limit() + 1,
          row -> {
            if (keys != null) {
              keys.check(row);
            }
            for (CellReader<R> column : sorted) {
              column.readSorted(row);
            }
            more = !wanted;
            following = more ? row : null;
            if (wanted) {
              delivered++;
              wanted = sink.test(row) && delivered < window.limit();
            }
            return !more;
          });
    }
    if (!more && (delivered > 0 || offset == 0)) {
      total = OptionalLong.of(offset + delivered);
    } else if (!window.isAll()) {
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
    return window.limit() > rows && store.count(conditions) - offset > rows;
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
  public Position position() {
    return new Position.Offset(offset + delivered);
  }

  /** The store belongs to whoever opened it. */
  @Override
  public void close() {}
}
