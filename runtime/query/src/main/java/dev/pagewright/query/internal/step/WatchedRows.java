package dev.pagewright.query.internal.step;

import dev.pagewright.query.internal.row.RowStep;
import dev.pagewright.query.internal.row.Rows;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Rows that are shown to a watcher on their way. */
public final class WatchedRows<R> extends RowStep<R> {
  private final Consumer<R> watcher;
  private final Runnable end;

  public WatchedRows(Rows<R> input, Consumer<R> watcher, Runnable end) {
    super(input);
    this.end = end;
    this.watcher = watcher;
  }

  @Override
  public boolean feed(Predicate<R> sink) throws Exception {
    boolean ended =
        input.feed(
            row -> {
              watcher.accept(row);
              return sink.test(row);
            });
    end.run();
    return ended;
  }

  @Override
  public boolean isKnownToExceed(long rows) throws Exception {
    return input.isKnownToExceed(rows);
  }
}
