package dev.pagewright.query.internal.evaluate;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Any;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.expression.Expression.Figure;
import dev.pagewright.query.internal.expression.Expression.Named;
import dev.pagewright.query.internal.expression.Expression.OverList;
import dev.pagewright.query.internal.function.Accumulator;
import dev.pagewright.query.internal.function.AggregateMemory;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.ColumnReader;
import dev.pagewright.query.internal.row.ListReader;
import dev.pagewright.query.internal.row.RowShape;
import dev.pagewright.query.internal.row.RunContext;
import dev.pagewright.runtime.ToolException;
import java.time.LocalTime;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Evaluators over rows, and over one element at a time of the lists in them. */
public class RowEvaluators<R> extends Evaluators<R> {
  private final RowShape<R> type;
  private final RunContext context;
  private final Map<Column, ListCursor> cursors = new HashMap<>();

  /** Where the evaluators stand in one list. */
  public final class ListCursor {
    private final ListReader<R> list;
    private final @Nullable ListCursor outer;

    /** Null where it stands in for an empty list. */
    private @Nullable Object element;

    private int place;

    private ListCursor(Column list) {
      this.list = type.listReader(list);
      this.outer = cursorAround(list);
    }

    int place() {
      return place;
    }

    /** Returns whether it stands on an element, rather than in for an empty list. */
    public boolean hasElement() {
      return element != null;
    }

    /**
     * Stands on each element in turn, until the test is true for one.
     *
     * @param isOuter whether an empty list counts as one element of nulls
     */
    public boolean anyMatch(R row, boolean isOuter, Predicate<R> test) {
      List<?> elements =
          outer == null
              ? list.elements(row)
              : outer.element == null ? List.of() : list.elementsIn(outer.element);
      Object before = element;
      int placeBefore = place;
      boolean found = false;
      for (int i = 0; !found && i < Math.max(elements.size(), isOuter ? 1 : 0); i++) {
        // Several lists in one condition multiply, so one row can take long.
        context.checkRunning();
        element = elements.isEmpty() ? null : elements.get(i);
        place = i;
        found = test.test(row);
      }
      element = before;
      place = placeBefore;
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
    Evaluator<R> known =
        type instanceof Precomputed<?> && !expression.closedLists().isEmpty()
            ? precomputed(expression)
            : null;
    if (known != null) {
      return known;
    }
    if (expression instanceof OverList figure) {
      return overList(figure);
    }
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
    Evaluator<R> value =
        cursor == null
            ? cells::read
            : row -> cursor.element == null ? null : cells.readIn(cursor.element);
    return field.type() == column.type() ? value : row -> timeOfDay(value.evaluate(row), column);
  }

  @SuppressWarnings("unchecked") // It is the shape of these rows.
  private @Nullable Evaluator<R> precomputed(Expression expression) {
    return ((Precomputed<R>) type).evaluatorOf(expression);
  }

  private Evaluator<R> overList(OverList value) {
    Figure figure = value.figure();
    Evaluator<R> argument = of(figure.argument());
    Expression condition = figure.filter();
    Evaluator<R> filter = condition == null ? row -> true : of(condition);
    Repeats<R> repeats = Repeats.of(figure, this, context);
    value.closedLists().forEach(this::cursorOf);
    return row -> {
      AggregateMemory memory = new AggregateMemory(context, 1);
      Accumulator total =
          figure.function().start(figure.function().name(), figure.argument().type(), memory);
      Set<Object> seen = new HashSet<>();
      boolean unused =
          any(
                  value.closedLists(),
                  false,
                  same -> {
                    Object cell =
                        filter.holds(same) && (repeats == null || repeats.isNew(same, seen, memory))
                            ? argument.evaluate(same)
                            : null;
                    if (cell != null) {
                      total.add(cell);
                    }
                    return false;
                  })
              .test(row);
      return total.result();
    };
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
