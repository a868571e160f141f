package dev.pagewright.engine.internal.source.method;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.memory.RowWidth;
import dev.pagewright.engine.internal.source.cursor.Position;
import dev.pagewright.engine.internal.source.cursor.Window;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.runtime.SortOrder;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.runtime.spi.ToolDefinition;
import org.jspecify.annotations.Nullable;

/**
 * One pass over a query's rows.
 *
 * @param sort the order that the caller asked for, without the key that ends it
 */
public record ReadRequest<R>(
    Query<R> query, PagedMethod<R> method, Call call, Window window, SortOrder sort) {

  /** Returns the method that gives a query for a database to run, or null if rows are fetched. */
  public Query.@Nullable AtSource<R> atSource() {
    if (query.fetcher() instanceof Query.AtSource<R> own) {
      return own;
    }
    return isScan() ? query.scanSource() : null;
  }

  public RowType<R> type() {
    return method.type.in(call);
  }

  public RowWidth width() {
    return method.width;
  }

  /** Returns the rows, if there is no {@link #atSource}. The caller closes them. */
  public SourceRows<R> open() {
    Query.Whole<R> stream = query.stream();
    if (isScan() && stream != null) {
      // One pass is one snapshot, which a count from another query could only contradict.
      return new WholeRows<>(this, stream, null);
    }
    Query.Fetcher<R> fetcher = query.fetcher();
    if (fetcher instanceof Query.ByOffset<R> byOffset) {
      return new OffsetRows<>(this, byOffset);
    }
    if (fetcher instanceof Query.ByPageNumber<R> byPageNumber) {
      return new NumberedRows<>(this, byPageNumber);
    }
    if (fetcher instanceof Query.ByToken<R> byToken) {
      return new TokenRows<>(this, byToken);
    }
    if (fetcher instanceof Query.ByKey<R> byKey) {
      return new KeysetRows<>(this, byKey);
    }
    return new WholeRows<>(this, (Query.Whole<R>) fetcher, query.counter());
  }

  public ToolDefinition tool() {
    return method.tool;
  }

  boolean isScan() {
    return window.isAll();
  }

  /**
   * Returns by how much a numbered page must grow to hold the caller's rows and the next, so that
   * one query shows a key that repeats across the break.
   */
  int rowsAroundThePage() {
    if (isScan() || !tool().takesAnyPageSize()) {
      return 0;
    }
    for (int more = 1; window.limit() + more <= tool().batchSize(); more++) {
      if (startOffset() % (window.limit() + more) < more) {
        return more;
      }
    }
    return 0;
  }

  Position start() {
    return window.start();
  }

  long startOffset() {
    // In format 1, the cursor of an offset window holds the offset of its last row as a key.
    if (query.fetcher() instanceof Query.ByOffset && start() instanceof Position.After after) {
      return after.key().toArray()[0] instanceof Long last ? last + 1 : 0;
    }
    return start() instanceof Position.Offset offset ? offset.rows() : 0;
  }
}
