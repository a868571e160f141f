package dev.pagewright.runtime.paging;

import dev.pagewright.runtime.call.Call;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.runtime.spi.ToolDefinition;
import java.util.function.Function;

/**
 * One pass over a query's rows.
 *
 * @param pageSize how many rows a page needs, or 0 for a scan of them all
 * @param identity gives values that are equal for two rows only if they are the same row, unchanged
 */
public record Reading<R>(
    Query<R> query,
    ToolDefinition tool,
    Call call,
    Position start,
    int pageSize,
    Function<R, Object> identity) {

  /** Returns the rows. The caller closes them. */
  public Rows<R> open() {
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

  boolean isScan() {
    return pageSize == 0;
  }

  long startOffset() {
    return start instanceof Position.Offset offset ? offset.rows() : 0;
  }

  boolean isSameRow(R one, R other) {
    return identity.apply(one).equals(identity.apply(other));
  }
}
