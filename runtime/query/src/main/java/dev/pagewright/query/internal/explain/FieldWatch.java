package dev.pagewright.query.internal.explain;

import dev.pagewright.query.internal.evaluate.Evaluator;
import dev.pagewright.query.internal.evaluate.RowEvaluators;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.row.Column;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads one field of each row, until some row has filled it and its texts are found. */
final class FieldWatch<R> {
  final Column column;
  private final Predicate<R> search;
  private final Map<Expression, ValueWatch> values = new HashMap<>();
  private boolean noneMatched;
  private boolean hadCell;
  private boolean isFilled;

  FieldWatch(Column column, RowEvaluators<R> evaluators) {
    this.column = column;
    Evaluator<R> cell = evaluators.of(new FieldValue(column));
    this.search = evaluators.any(column.lists(), false, row -> take(cell.evaluate(row)));
  }

  void add(TextWatch watch, ZoneId zone) {
    values.computeIfAbsent(watch.sought.value(), value -> new ValueWatch(value, zone)).add(watch);
  }

  /** Returns whether further rows can show nothing more. */
  boolean observe(R row, boolean noneMatched) {
    this.noneMatched = noneMatched;
    return search.test(row);
  }

  void offer(@Nullable Object cell, boolean noneMatched) {
    this.noneMatched = noneMatched;
    take(cell);
  }

  private boolean take(@Nullable Object cell) {
    hadCell = true;
    isFilled |= cell != null;
    values.values().removeIf(value -> value.offer(cell, noneMatched));
    return isFilled && values.isEmpty();
  }

  void noteFilled() {
    isFilled = true;
  }

  boolean isFilled() {
    return isFilled;
  }

  String emptiness() {
    List<Column> lists = column.lists();
    return (hadCell || lists.isEmpty()
            ? column.path() + " is null"
            : lists.get(lists.size() - 1).path() + " is empty")
        + " in every row that the tool gives for this call, so the answer says nothing about it. The tool may never fill it.";
  }
}
