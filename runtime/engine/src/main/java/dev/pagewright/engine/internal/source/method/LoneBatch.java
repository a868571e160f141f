package dev.pagewright.engine.internal.source.method;

import dev.pagewright.engine.internal.source.row.RowType;
import java.util.List;

/**
 * A short first batch, read without a snapshot. It is all that there was at one moment if it is
 * still the same after a later query has found the end.
 */
final class LoneBatch<R> {
  private final RowType<R> type;
  private final List<String> written;

  LoneBatch(RowType<R> type, List<? extends R> rows) {
    this.type = type;
    this.written = rows.stream().map(type::toJson).toList();
  }

  boolean isSameAs(Fetched<R> again) {
    return written.equals(again.rows().stream().map(type::toJson).toList());
  }
}
