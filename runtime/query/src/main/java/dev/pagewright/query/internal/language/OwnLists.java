package dev.pagewright.query.internal.language;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Figure;
import dev.pagewright.query.internal.expression.Expression.OverList;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.syntax.Node;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Checks a figure that stands where a value of one row does, and so is over that row's own list.
 */
final class OwnLists {
  private OwnLists() {}

  /** Returns whether a call of an aggregate function has a list in its first argument. */
  static boolean isOver(Node node, CallLanguage language) {
    Node call = node.kind() == Node.Kind.FILTER ? node.part(0) : node;
    return call.kind() == Node.Kind.CALL
        && !call.parts().isEmpty()
        && namesAList(call.part(0), language);
  }

  private static boolean namesAList(Node value, CallLanguage language) {
    if (value.isName()) {
      Column column = language.columns().find(value.text());
      return column != null
          ? !column.lists().isEmpty()
          : language.anyTerm(value, term -> namesAList(term, language));
    }
    // Another figure, or any(...), has taken the list already.
    boolean closes =
        value.kind() == Node.Kind.FILTER
            || (value.kind() == Node.Kind.CALL
                && (value.text().equals("any") || Aggregates.isNamed(value.text())));
    return !closes && value.parts().stream().anyMatch(part -> namesAList(part, language));
  }

  static Expression check(Node node, TypeChecker checker) {
    Figure figure = Aggregates.check(node, checker);
    ListRules.requireNothingMultiplied(figure, node);
    Set<Column> lists = figure.argument().openLists();
    if (lists.isEmpty()) {
      throw node.fault("this names no list that is left to go over.");
    }
    Expression filter = figure.filter();
    return new OverList(
        figure.filteredBy(filter == null ? null : ListRules.closeOver(filter, lists)));
  }

  /** Refuses {@code a.x > sum(a.b.y)}, which may mean the sum for that {@code a}, or for all. */
  static Expression unambiguous(Expression value) {
    requireOneMeaning(value, value.openLists());
    return value;
  }

  private static void requireOneMeaning(Expression value, Set<Column> open) {
    List<Column> closed = value.closedLists();
    if (value instanceof OverList && closed.size() > 1 && open.contains(closed.get(0))) {
      throw new InvalidArgumentException(
          "a figure over %s beside a field of %s can mean two things: the figure for that element, or for them all. Ask the tool that has the rows of %2$s, where the figure is one of its own list."
              .formatted(closed.get(1).path(), closed.get(0).path()));
    }
    Set<Column> inside = new HashSet<>(open);
    inside.addAll(closed);
    value.parts().forEach(part -> requireOneMeaning(part, inside));
  }
}
