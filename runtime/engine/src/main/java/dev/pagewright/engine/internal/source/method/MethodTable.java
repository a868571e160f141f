package dev.pagewright.engine.internal.source.method;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.source.cursor.Window;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.store.Grouping;
import dev.pagewright.query.internal.store.Order;
import dev.pagewright.query.internal.store.Pushed;
import dev.pagewright.query.internal.store.Relation;
import dev.pagewright.query.internal.store.Table;
import dev.pagewright.runtime.ToolContext;
import dev.pagewright.runtime.spi.Query;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows that one call's filters select from a method.
 *
 * @param order what the method is asked for; null if the server must sort
 * @param window what the call wants of its result
 * @param isScan whether that takes all the method's rows
 * @param context the call as the method is to see it
 */
public record MethodTable<R>(
    RepositoryMethod<R> method,
    Filters arguments,
    @Nullable List<Order> order,
    Window window,
    boolean isScan,
    Call call,
    ToolContext context)
    implements Table<R> {
  @Override
  public RowType<R> type() {
    return method.type().in(call);
  }

  @Override
  public String filters() {
    return arguments.describe();
  }

  @Override
  public Relation<R> open() throws Exception {
    ReadRequest<R> request =
        request(order == null ? List.of() : order, isScan ? Window.ALL : window);
    Query.AtSource<R> own = request.atSource();
    Query.AtSource<R> query = own != null ? own : request.query().shortcut();
    List<Order> ownOrder = own == null && order != null ? order : List.of();
    Relation<R> stored =
        query == null
            ? null
            : ((StoreSource<R>) query.fetch())
                .open(new StoreRequest<>(request, ownOrder, !window.isAll()));
    return stored != null ? stored : new Fetching<>(this, request);
  }

  /** A call has passed the gate of its own tool. */
  @Override
  public void read(Reading reading) throws Exception {
    reading.run();
  }

  ReadRequest<R> request(List<Order> terms, Window part) throws Exception {
    return method.request(arguments, terms, part, call, context);
  }

  /**
   * A method is bound to its order and its window at once, so it takes those steps and no other.
   */
  private record Fetching<R>(MethodTable<R> table, ReadRequest<R> request) implements Relation<R> {
    private static final String ONLY_ROWS = "the method gives only rows";

    @Override
    public @Nullable Object database() {
      return null;
    }

    @Override
    public Pushed<R> filter(Expression condition) {
      return Pushed.refused(ONLY_ROWS);
    }

    @Override
    public Pushed<R> sort(List<Order> order) {
      return order.equals(table.order)
          ? Pushed.taken(this)
          : Pushed.refused("the method is not asked for that order");
    }

    @Override
    public Pushed<R> limit(long offset, long count) {
      return table.isScan ? Pushed.refused("all its rows are read") : Pushed.taken(this);
    }

    @Override
    public Pushed<@Nullable Object[]> aggregate(Grouping grouping) {
      return Pushed.refused(ONLY_ROWS);
    }

    @Override
    public Rows<R> rows() {
      SortTrial.run(request, table);
      return request.open();
    }

    @Override
    public void close() {}
  }
}
