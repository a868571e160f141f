package dev.pagewright.engine.internal.source.method;

import dev.pagewright.engine.internal.common.memory.RowWidth;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.runtime.SortOrder;
import dev.pagewright.runtime.spi.ToolDefinition;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** What all readings of one method share. */
public final class PagedMethod<R> {
  final ToolDefinition tool;
  final RowType<R> type;
  final RowWidth width = new RowWidth();

  /** How often the method has passed a {@link SortTrial} of each sort. */
  final Map<SortOrder.Term, Integer> sortTrials = new ConcurrentHashMap<>();

  /** Whether a query has shown that the backend numbers its pages as the tool does. */
  volatile boolean firstPageConfirmed;

  /** Whether the backend has given a page of its own size when asked for one row. */
  volatile boolean ignoresPageSize;

  public PagedMethod(ToolDefinition tool, RowType<R> type) {
    this.tool = tool;
    this.type = type;
  }
}
