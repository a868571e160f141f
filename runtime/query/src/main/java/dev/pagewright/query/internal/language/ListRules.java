package dev.pagewright.query.internal.language;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.And;
import dev.pagewright.query.internal.expression.Expression.Any;
import dev.pagewright.query.internal.expression.Expression.Case;
import dev.pagewright.query.internal.expression.Expression.Comparison;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.expression.Expression.Figure;
import dev.pagewright.query.internal.expression.Expression.IsNull;
import dev.pagewright.query.internal.expression.Expression.Not;
import dev.pagewright.query.internal.function.Percentile;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.syntax.Node;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a condition or a figure means when it reaches into a list. */
public final class ListRules {
  private ListRules() {}

  /** Refuses {@code tags != a}, which may mean that one element differs, or that none is equal. */
  static void requireNoBareNegation(Expression condition, Set<Column> settled) {
    boolean negates =
        condition instanceof Not not
            ? !(not.condition() instanceof IsNull)
            : condition instanceof Comparison comparison
                && comparison.operator() == Comparison.Operator.NOT_EQUAL;
    if (negates && !settled.containsAll(condition.openLists())) {
      throw new InvalidArgumentException(
          ("a negation on the list %s can mean two things. For rows where no element fits, write not any(%s = 'a'); for rows where"
                  + " one differs, any(%2$s != 'a'). To leave elements out of a figure over them, add filter (where %2$s != 'a').")
              .formatted(
                  condition.openLists().iterator().next().path(),
                  elementIn(condition).orElseThrow()));
    }
    if (condition.closedLists().isEmpty()) {
      condition.parts().forEach(part -> requireNoBareNegation(part, settled));
    }
  }

  /** Returns the name of a list of values that stands for one of its elements here, or null. */
  static @Nullable String listOfValues(Expression value) {
    return value instanceof FieldValue field && field.column().isElement()
        ? field.column().path()
        : null;
  }

  private static Optional<String> elementIn(Expression value) {
    return value instanceof FieldValue field
        ? Optional.of(field.column()).filter(column -> !column.lists().isEmpty()).map(Column::path)
        : value.parts().stream().flatMap(part -> elementIn(part).stream()).findFirst();
  }

  /** Refuses a figure that would take a row's value once for each element that fits a case. */
  static void requireNothingMultiplied(Figure figure, Node place) {
    Set<Column> lists = figure.argument().openLists();
    chain(List.of(), lists, place);
    List<Column> values = new ArrayList<>();
    collectValues(figure.argument(), values);
    if (!values.isEmpty()
        && values.stream().allMatch(column -> column.lists().size() < lists.size())) {
      throw place.fault(
          "%s would count once for each element of the list. Write %s(%1$s) filter (where ...), which counts it once."
              .formatted(
                  values.get(0).path(),
                  figure.function() instanceof Percentile ? "median" : figure.function().name()));
    }
    if (figure.filter() != null) {
      requireNoBareNegation(figure.filter(), lists);
    }
  }

  private static void collectValues(Expression value, List<Column> fields) {
    if (value instanceof FieldValue field) {
      fields.add(field.column());
    } else if (!value.closedLists().isEmpty()) {
      return;
    } else if (value instanceof Case choice) {
      choice.results().forEach(result -> collectValues(result, fields));
      collectValues(choice.otherwise(), fields);
    } else {
      value.parts().forEach(part -> collectValues(part, fields));
    }
  }

  /** Returns conditions on whole rows, such that one element must fit all those on its list. */
  public static List<Expression> onRows(List<Expression> conditions) {
    List<Expression> closed =
        new ArrayList<>(conditions.stream().filter(each -> each.openLists().isEmpty()).toList());
    linked(conditions).forEach(condition -> closed.add(closeOver(condition, List.of())));
    return List.copyOf(closed);
  }

  /** Returns what the grouped elements of a matching row must fit, or null if any do. */
  public static @Nullable Expression onElements(List<Expression> conditions, List<Column> grouped) {
    List<Expression> onThem =
        linked(conditions).stream()
            .filter(condition -> !Collections.disjoint(condition.openLists(), grouped))
            .map(condition -> closeOver(condition, grouped))
            .toList();
    return onThem.isEmpty() ? null : And.of(onThem);
  }

  static Expression closeOver(Expression condition, Collection<Column> grouped) {
    List<Column> others =
        condition.openLists().stream().filter(list -> !grouped.contains(list)).toList();
    return others.isEmpty() ? condition : new Any(others, condition, true);
  }

  /** Joins the conditions that share a list, and leaves out those on none. */
  private static List<Expression> linked(List<Expression> conditions) {
    Map<Set<Column>, List<Expression>> byLists = new LinkedHashMap<>();
    for (Expression condition : conditions) {
      Set<Column> lists = new HashSet<>(condition.openLists());
      List<Expression> together = new ArrayList<>();
      for (Set<Column> other : List.copyOf(byLists.keySet())) {
        if (!Collections.disjoint(lists, other)) {
          lists.addAll(other);
          together.addAll(requireNonNull(byLists.remove(other)));
        }
      }
      together.add(condition);
      if (!lists.isEmpty()) {
        byLists.put(lists, together);
      }
    }
    return byLists.values().stream().map(And::of).toList();
  }

  /** Returns a chain of lists with further ones, which must lie within each other. */
  static List<Column> chain(List<Column> known, Set<Column> named, Node place) {
    List<Column> chain = new ArrayList<>(known);
    for (Column list : named) {
      int depth = list.lists().size();
      if (depth == chain.size()) {
        chain.add(list);
      } else if (!chain.get(depth).equals(list)) {
        throw place.fault(
            "%s and %s are separate lists, and each element of one would pair with each of the other. Ask for each in a call of its own, or test one with any(...)."
                .formatted(chain.get(depth).path(), list.path()));
      }
    }
    return chain;
  }
}
