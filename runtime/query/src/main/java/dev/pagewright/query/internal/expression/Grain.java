package dev.pagewright.query.internal.expression;

import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.expression.Expression.Figure;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.Hop;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The related rows that a figure takes once each, where several of its own rows may lead to one.
 *
 * @param rows each as a whole; one that is absent repeats nothing
 * @param keys the cells by which they were reached
 * @param lists those whose current place tells them apart, beside the keys
 */
public record Grain(List<Column> rows, List<Column> keys, List<Column> lists) {
  private static final Set<String> BLIND_TO_REPEATS = Set.of("min", "max", "count_distinct");

  /** Returns null if a figure meets each row of the finest tool that it names just once anyway. */
  public static @Nullable Grain of(Figure figure) {
    Set<Column> named = new LinkedHashSet<>();
    collect(figure.argument(), named);
    if (named.isEmpty() || BLIND_TO_REPEATS.contains(figure.function().name())) {
      return null;
    }
    Set<Column> rows = new LinkedHashSet<>();
    Set<Column> keys = new LinkedHashSet<>();
    Set<Column> lists = new LinkedHashSet<>();
    for (Column column : named) {
      Hop.Last last = Hop.Last.toward(column);
      if (last == null || isMetOnce(last)) {
        return null;
      }
      rows.add(last.row());
      keys.addAll(last.from());
      lists.addAll(
          column.lists().subList(last.from().get(0).lists().size(), column.lists().size()));
    }
    return new Grain(List.copyOf(rows), List.copyOf(keys), List.copyOf(lists));
  }

  /** A test or a figure over a list is a value of the row that has the list. */
  private static void collect(Expression value, Set<Column> named) {
    if (value instanceof FieldValue field) {
      named.add(field.column());
      return;
    }
    List<Column> closed = value.closedLists();
    Set<Column> inside = new LinkedHashSet<>();
    value.parts().forEach(part -> collect(part, inside));
    for (Column list : closed) {
      Hop.Last last = Hop.Last.toward(list);
      inside.add(last != null && list.equals(last.list()) ? last.from().get(0) : list);
    }
    inside.stream()
        .filter(column -> Collections.disjoint(column.lists(), closed))
        .forEach(named::add);
  }

  private static boolean isMetOnce(Hop.Last last) {
    Hop.Last previous = last.previous();
    return last.hop().isOwnList() && (previous == null || isMetOnce(previous));
  }
}
