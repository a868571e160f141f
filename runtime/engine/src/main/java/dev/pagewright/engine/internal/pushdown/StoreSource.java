package dev.pagewright.engine.internal.pushdown;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.memory.RowWidth;
import dev.pagewright.engine.internal.source.method.ReadRequest;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.runtime.spi.Query;

/** The one kind of {@link Query.Source}: what a module makes of a method's result. */
public interface StoreSource<R> extends Query.Source<R> {
  /** Returns the rows of one call. The caller closes them. */
  Store<R> open(RowType<R> type, RowWidth width, Call call) throws Exception;

  /**
   * Calls the method that gives a request's query, and returns its rows. The caller closes them.
   */
  static <R> Store<R> open(ReadRequest<R> request) throws Exception {
    StoreSource<R> source = (StoreSource<R>) requireNonNull(request.atSource()).fetch();
    return source.open(request.type(), request.width(), request.call());
  }
}
