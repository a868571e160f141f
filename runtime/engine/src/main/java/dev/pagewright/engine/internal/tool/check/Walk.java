package dev.pagewright.engine.internal.tool.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;

/** The rows that one pass saw, each by its key or else its JSON, and how the pass ended. */
final class Walk {
  final String label;
  final List<Object> rows = new ArrayList<>();
  OptionalLong total = OptionalLong.empty();

  /** Whether it reached the end of the result. */
  boolean complete;

  Walk(String label) {
    this.label = label;
  }

  /** Returns how often each row came. */
  Map<Object, Integer> counts() {
    Map<Object, Integer> counts = new LinkedHashMap<>();
    rows.forEach(row -> counts.merge(row, 1, Integer::sum));
    return counts;
  }

  /** Returns the rows that came more often here than in the other pass. */
  List<Object> excessOver(Walk other) {
    Map<Object, Integer> theirs = other.counts();
    Map<Object, Integer> ours = counts();
    return ours.keySet().stream()
        .filter(row -> ours.getOrDefault(row, 0) > theirs.getOrDefault(row, 0))
        .toList();
  }

  /** Returns whether the rows here come in the same order in the other pass, as far as it goes. */
  boolean keepsOrderOf(Walk other) {
    Set<Object> shared = new HashSet<>(rows);
    shared.retainAll(new HashSet<>(other.rows));
    return rows.stream()
        .filter(shared::contains)
        .distinct()
        .toList()
        .equals(other.rows.stream().filter(shared::contains).distinct().toList());
  }

  @Override
  public String toString() {
    return label + ": " + (complete ? "all " : "the first ") + rows.size() + " rows";
  }
}
