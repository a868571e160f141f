package dev.pagewright.engine.internal.pipeline;

import dev.pagewright.engine.internal.pushdown.Store;
import dev.pagewright.engine.internal.source.cursor.Position;
import dev.pagewright.engine.internal.source.method.PageRows;
import dev.pagewright.engine.internal.source.row.RowType;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The result of a plan that a store has a part in. Closing it closes the store. */
final class StoreResult<R> implements PageRows<R> {
  private final PageRows<R> rows;
  private final Store<?> store;
  private final Consumer<R> observer;
  private final Ending ending;

  /** What is done after the last row, before the result counts as whole. */
  interface Ending {
    void run(boolean isEmpty) throws Exception;
  }

  StoreResult(PageRows<R> rows, Store<?> store, Consumer<R> observer, Ending ending) {
    this.observer = observer;
    this.rows = rows;
    this.store = store;
    this.ending = ending;
  }

  @Override
  public RowType<R> type() {
    return rows.type();
  }

  @Override
  public boolean feed(Predicate<R> sink) throws Exception {
    boolean ended =
        rows.feed(
            row -> {
              observer.accept(row);
              return sink.test(row);
            });
    ending.run(rows.total().orElse(1) == 0);
    return ended;
  }

  @Override
  public OptionalLong total() {
    return rows.total();
  }

  @Override
  public boolean isKnownToExceed(long count) throws Exception {
    return rows.isKnownToExceed(count);
  }

  @Override
  public boolean hasMore() throws Exception {
    return rows.hasMore();
  }

  @Override
  public Position position() {
    return rows.position();
  }

  @Override
  public void close() {
    try (store) {
      rows.close();
    }
  }
}
