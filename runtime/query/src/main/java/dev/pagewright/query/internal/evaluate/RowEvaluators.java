package dev.pagewright.query.internal.evaluate;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Any;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.expression.Expression.Named;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.ColumnReader;
import dev.pagewright.query.internal.row.Element;
import dev.pagewright.query.internal.row.RowShape;
import dev.pagewright.query.internal.row.RunContext;
import dev.pagewright.runtime.ToolException;
import java.time.LocalTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Evaluators over rows, and over one element at a time of the lists in them. */
public class RowEvaluators<R> extends Evaluators<R> {
  private final RowShape<R> type;
  private final RunContext context;
  private final Map<Column, ListCursor> cursors = new HashMap<>();

  /** Where the evaluators stand in one list. */
  public final class ListCursor {
    private final ColumnReader<R> list;
    private final @Nullable ListCursor outer;
    private Element element = Element.MISSING;

    private ListCursor(Column list) {
      this.list = type.cellReader(list);
      this.outer = cursorAround(list);
    }

    /** Returns whether it stands on an element, rather than in for an empty list. */
    public boolean hasElement() {
      return !element.equals(Element.MISSING);
    }

    /**
     * Stands on each element in turn, until the test is true for one.
     *
     * @param isOuter whether an empty list counts as one element of nulls
     */
    public boolean anyMatch(R row, boolean isOuter, Predicate<R> test) {
      List<Element> elements = outer == null ? list.elements(row) : list.elementsIn(outer.element);
      Element before = element;
      boolean found = false;
      for (Element each : isOuter && elements.isEmpty() ? List.of(Element.MISSING) : elements) {
        // Several lists in one condition multiply, so one row can take long.
        context.checkRunning();
        element = each;
        if (test.test(row)) {
          found = true;
          break;
        }
      }
      element = before;
      return found;
    }
  }

  public RowEvaluators(RowShape<R> type, RunContext context) {
    super(context.zone());
    this.type = type;
    this.context = context;
  }

  public ListCursor cursorOf(Column list) {
    ListCursor cursor = cursors.get(list);
    if (cursor == null) {
      cursor = new ListCursor(list);
      cursors.put(list, cursor);
    }
    return cursor;
  }

  private @Nullable ListCursor cursorAround(Column column) {
    List<Column> lists = column.lists();
    return lists.isEmpty() ? null : cursorOf(lists.get(lists.size() - 1));
  }

  /** Returns a test of whether another holds for some choice of one element from each list. */
  public Predicate<R> any(List<Column> lists, boolean isOuter, Predicate<R> test) {
    if (lists.isEmpty()) {
      return test;
    }
    ListCursor cursor = cursorOf(lists.get(0));
    Predicate<R> inner = any(lists.subList(1, lists.size()), isOuter, test);
    return row -> cursor.anyMatch(row, isOuter, inner);
  }

  @Override
  protected @Nullable Evaluator<R> input(Expression expression) {
    if (expression instanceof Any any) {
      return any(any.lists(), any.isOuter(), of(any.condition())::holds)::test;
    }
    if (expression instanceof Named named) {
      return type.cellReader(named.column())::read;
    }
    if (!(expression instanceof FieldValue field)) {
      return null;
    }
    Column column = field.column();
    ListCursor cursor = cursorAround(column);
    ColumnReader<R> cells = type.cellReader(column);
    Evaluator<R> value = cursor == null ? cells::read : row -> cells.readIn(cursor.element);
    return field.type() == column.type() ? value : row -> timeOfDay(value.evaluate(row), column);
  }

  private static @Nullable Object timeOfDay(@Nullable Object cell, Column column) {
    if (cell == null || cell instanceof LocalTime) {
      return cell;
    }
    throw new ToolException(
        "%s is compared with a time of day, but it holds dates. Give a date, such as 2031-01-31."
            .formatted(column.path()));
  }
}
