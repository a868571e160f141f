package dev.pagewright.query.internal.plan;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Figure;
import dev.pagewright.query.internal.row.Column;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One way through the lists of a row. Each measure has one, so that two lists never multiply.
 *
 * @param lists each after the list that it lies in; mostly none
 * @param condition what their elements must fit; null if any do
 * @param measures the places of those that it serves, whose arguments are over its first lists
 */
public record Walk(List<Column> lists, @Nullable Expression condition, List<Integer> measures) {
  /** Returns at least one. Takes in {@code conditions} what gives that of some lists. */
  public static List<Walk> plan(
      List<Plan.Computed> keys,
      List<Plan.Computed> measures,
      Function<List<Column>, @Nullable Expression> conditions) {
    Set<Column> ofKeys = new LinkedHashSet<>();
    keys.forEach(key -> ofKeys.addAll(key.value().openLists()));
    List<Walk> walks = new ArrayList<>();
    for (int place = 0; place < measures.size(); place++) {
      Figure figure = (Figure) measures.get(place).value();
      Set<Column> lists = new LinkedHashSet<>(figure.argument().openLists());
      lists.addAll(ofKeys);
      lists.addAll(figure.openLists());
      add(walks, List.copyOf(lists), place);
    }
    if (walks.isEmpty()) {
      walks.add(new Walk(List.copyOf(ofKeys), null, List.of()));
    }
    return walks.stream()
        .map(walk -> new Walk(walk.lists, conditions.apply(walk.lists), walk.measures))
        .toList();
  }

  private static void add(List<Walk> walks, List<Column> lists, int measure) {
    for (int i = 0; i < walks.size(); i++) {
      Walk walk = walks.get(i);
      int shared = Math.min(lists.size(), walk.lists.size());
      if (lists.subList(0, shared).equals(walk.lists.subList(0, shared))) {
        walk.measures.add(measure);
        walks.set(i, new Walk(lists.size() > shared ? lists : walk.lists, null, walk.measures));
        return;
      }
    }
    walks.add(new Walk(lists, null, new ArrayList<>(List.of(measure))));
  }
}
