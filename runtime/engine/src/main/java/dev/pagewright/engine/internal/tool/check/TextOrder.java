package dev.pagewright.engine.internal.tool.check;

import dev.pagewright.engine.internal.source.row.CellReader;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.runtime.SortOrder;
import dev.pagewright.runtime.spi.FieldType;
import java.text.Collator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Watches a sort by text, an enum or a boolean. Each database has its own order for these, so rows
 * that fit none of the usual ones are worth a note, but are no fault.
 */
final class TextOrder<R> {
  private final @Nullable CellReader<R> cells;
  private final boolean descending;
  private final List<Comparator<? super String>> orders = new ArrayList<>();
  private @Nullable String previous;

  TextOrder(SortOrder sort, RowType<R> type) {
    Optional<SortOrder.Term> first = sort.terms().stream().findFirst();
    descending = first.map(SortOrder.Term::descending).orElse(false);
    Column column =
        first
            .map(SortOrder.Term::field)
            .filter(type.columns()::has)
            .map(type.columns()::get)
            .filter(each -> each.type().isWrittenAsText() || each.type() == FieldType.BOOLEAN)
            .orElse(null);
    cells = column == null ? null : type.cellReader(column);
    orders.add(Comparator.naturalOrder());
    orders.add(String.CASE_INSENSITIVE_ORDER);
    orders.add(Collator.getInstance(Locale.ROOT));
    if (column != null && !column.field().constants().isEmpty()) {
      orders.add(Comparator.comparingInt(column.field().constants()::indexOf));
    }
  }

  /** Takes the next row, and returns a note once the rows are in no usual order. */
  Optional<String> noteOn(R row) {
    Object cell = cells == null ? null : cells.read(row);
    if (cells == null || !(cell instanceof String || cell instanceof Boolean)) {
      return Optional.empty();
    }
    String before = previous;
    String text = cell.toString();
    previous = text;
    if (before != null) {
      orders.removeIf(
          order -> Integer.signum(order.compare(before, text)) == (descending ? -1 : 1));
    }
    return orders.isEmpty()
        ? Optional.of(
            "sorted by "
                + cells.column().path()
                + ", the values are not in alphabetical order. Unless this is the database's own order, the query has a fixed ORDER BY or ignores the sort.")
        : Optional.empty();
  }
}
