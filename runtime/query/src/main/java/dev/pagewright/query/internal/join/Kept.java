package dev.pagewright.query.internal.join;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.evaluate.Evaluator;
import dev.pagewright.query.internal.evaluate.RowEvaluators;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.row.Column;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a call keeps of related rows, or of the elements of a list in them: one array for each, with
 * a place for each value that it needs.
 */
final class Kept {
  private static final int ARRAY_BYTES = 16;
  private static final int REFERENCE_BYTES = 4;

  /** An {@link Expression}, or the {@link Column} of a list. */
  private final Map<Object, Integer> places = new LinkedHashMap<>();

  private final Map<Column, Kept> lists = new HashMap<>();

  /** Makes the array of one row, or of the element that the evaluators stand on. */
  interface Copier<T> {
    @Nullable Object[] copy(T row);
  }

  int placeOf(Expression value) {
    return places.computeIfAbsent(value, unused -> places.size());
  }

  int placeOfList(Column list) {
    lists.computeIfAbsent(list, unused -> new Kept());
    return places.computeIfAbsent(list, unused -> places.size());
  }

  /** Returns what is kept of the elements that a column lies in. */
  Kept around(Column column) {
    Kept inner = this;
    for (Column list : column.lists()) {
      inner.placeOfList(list);
      inner = requireNonNull(inner.lists.get(list));
    }
    return inner;
  }

  <T> Copier<T> copier(RowEvaluators<T> evaluators, RelatedMemory memory) {
    List<Evaluator<T>> cells = new ArrayList<>();
    for (Object need : places.keySet()) {
      cells.add(
          need instanceof Column list
              ? listCopier(list, evaluators, memory)
              : cellCopier(evaluators.of((Expression) need), memory));
    }
    return row -> {
      memory.take(ARRAY_BYTES + (long) REFERENCE_BYTES * cells.size());
      @Nullable Object[] copy = new Object[cells.size()];
      Arrays.setAll(copy, i -> cells.get(i).evaluate(row));
      return copy;
    };
  }

  private static <T> Evaluator<T> cellCopier(Evaluator<T> value, RelatedMemory memory) {
    return row -> memory.keep(value.evaluate(row));
  }

  private <T> Evaluator<T> listCopier(
      Column list, RowEvaluators<T> evaluators, RelatedMemory memory) {
    RowEvaluators<T>.ListCursor cursor = evaluators.cursorOf(list);
    Copier<T> element = requireNonNull(lists.get(list)).copier(evaluators, memory);
    return row -> {
      List<@Nullable Object[]> elements = new ArrayList<>(0);
      cursor.anyMatch(row, false, same -> !elements.add(element.copy(same)));
      memory.take(RelatedMemory.LIST_BYTES + (long) REFERENCE_BYTES * elements.size());
      return elements;
    };
  }
}
