package dev.pagewright.engine.internal.source.method;

import dev.pagewright.engine.internal.source.row.CellReader;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.runtime.SortOrder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds rows to the sort that the caller asked for, which a query's own order can override. */
final class SortGuard<R> {
  private final SortOrder sort;
  private final List<CellReader<R>> columns = new ArrayList<>();
  private final OrderGuard order;

  SortGuard(SortOrder sort, RowType<R> type) {
    this.sort = sort;
    List<OrderGuard.Step> steps = new ArrayList<>();
    for (SortOrder.Term term : sort.terms()) {
      if (!type.columns().has(term.field())) {
        break;
      }
      steps.add(new OrderGuard.Step(columns.size(), term.descending()));
      columns.add(type.cellReader(type.columns().get(term.field())));
    }
    this.order = OrderGuard.of(steps);
  }

  void check(R row) {
    if (columns.isEmpty()) {
      return;
    }
    @Nullable Object[] values = new Object[columns.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = columns.get(i).readSorted(row);
    }
    if (!order.accepts(values)) {
      throw PagingException.sortIgnored(sort);
    }
  }
}
