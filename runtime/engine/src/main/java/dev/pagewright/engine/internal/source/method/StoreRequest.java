package dev.pagewright.engine.internal.source.method;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.memory.RowWidth;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.store.Order;
import dev.pagewright.runtime.SortOrder;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One call's reading of a query, and the guards that its rows must pass. */
public final class StoreRequest<R> {
  private final ReadRequest<R> read;
  private final List<Order> ownOrder;
  private final boolean isPage;

  StoreRequest(ReadRequest<R> read, List<Order> ownOrder, boolean isPage) {
    this.read = read;
    this.ownOrder = ownOrder;
    this.isPage = isPage;
  }

  public RowType<R> type() {
    return read.type();
  }

  public RowWidth width() {
    return read.width();
  }

  public Call call() {
    return read.call();
  }

  /** Returns the order that the method is asked for, without the key that ends it. */
  public SortOrder sort() {
    return read.sort();
  }

  /**
   * Returns whether a shortcut must give this order as its method would, not as the server does.
   */
  public boolean isOwnOrder(List<Order> order) {
    return order.equals(ownOrder);
  }

  /** Returns a check of each row in turn. Takes the order that they come in; null for any. */
  public Consumer<R> guard(@Nullable List<Order> order) {
    Consumer<R> guard = order != null && isPage ? pageGuard() : entityGuard();
    if (order == null) {
      return guard;
    }
    for (Order term : order.isEmpty() ? ownOrder : order) {
      for (Column field : term.value().fields()) {
        // A method may be sorted by a field that no row shows.
        if (field.hop() == null && type().columns().has(field.path())) {
          guard = guard.andThen(type().cellReader(field)::readSorted);
        }
      }
    }
    return guard;
  }

  /** Only the key settles a tie across the end of a page. */
  public Consumer<R> pageGuard() {
    return UniqueKeys.ofPages(read.method())::check;
  }

  /** An export or an aggregate is one query, and needs no key unless JPA does. */
  private Consumer<R> entityGuard() {
    return read.tool().hasEntityRows() ? UniqueKeys.ofEntities(read.method(), 0)::check : row -> {};
  }
}
