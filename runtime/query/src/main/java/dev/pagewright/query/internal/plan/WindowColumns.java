package dev.pagewright.query.internal.plan;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.And;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.expression.Expression.Named;
import dev.pagewright.query.internal.expression.Expression.Over;
import dev.pagewright.query.internal.expression.WindowSpec;
import dev.pagewright.query.internal.row.Column;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The columns of an {@link Plan.Over}: each window, and what is computed from one. */
final class WindowColumns {
  private final List<Plan.Computed> columns = new ArrayList<>();
  private final Set<Column> own = new HashSet<>();
  private final Map<Over, Named> windows = new HashMap<>();

  /** Returns the column of a window whose parts name only columns. */
  Named columnOf(Over window, String label) {
    return windows.computeIfAbsent(
        window,
        unused -> {
          Column column = Column.computed(label, window.type());
          add(new Plan.Computed(column, window));
          return new Named(column);
        });
  }

  void add(Plan.Computed column) {
    columns.add(column);
    own.add(column.column());
  }

  boolean areNeededBy(Expression value) {
    return value.contains(part -> part instanceof Named named && own.contains(named.column()));
  }

  /**
   * Returns whether SQL, which applies such a condition first, could give a window other values.
   */
  boolean wouldChangeAfter(Expression condition) {
    if (condition instanceof And) {
      return condition.parts().stream().anyMatch(this::wouldChangeAfter);
    }
    return !areNeededBy(condition)
        && windows.keySet().stream()
            .anyMatch(window -> !isPlainTotal(window) && splitsPartitions(condition, window));
  }

  /** A share of the total is what {@code over ()} is asked for, whichever groups are shown. */
  private static boolean isPlainTotal(Over window) {
    return window.spec().kind() == WindowSpec.Kind.FIGURE
        && window.parts().size() == 1
        && window.spec().frame().withPeers();
  }

  private static boolean splitsPartitions(Expression condition, Over window) {
    List<Expression> shared =
        window.partition().stream()
            .flatMap(term -> term instanceof And ? term.parts().stream() : Stream.of(term))
            .toList();
    return condition
        .replace(part -> shared.contains(part) ? Literal.NULL : null)
        .contains(Named.class::isInstance);
  }

  Plan over(Plan groups, List<Plan.Computed> keys) {
    return columns.isEmpty() ? groups : new Plan.Over(groups, keys, columns);
  }
}
