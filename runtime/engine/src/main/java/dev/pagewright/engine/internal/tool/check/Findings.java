package dev.pagewright.engine.internal.tool.check;

import dev.pagewright.engine.internal.source.method.PagingException;
import dev.pagewright.query.internal.text.Quoting;
import dev.pagewright.runtime.CheckReport.Finding;
import dev.pagewright.runtime.CheckReport.Kind;
import dev.pagewright.runtime.spi.Key;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Judges walks, and keeps the first fault of each kind. */
final class Findings {
  private static final String ORDER_CAUSE =
      " Likely cause: the query has no ORDER BY, or one that does not end in a unique key; or the data changed during the check.";
  private static final String STEP_CAUSE =
      " Likely cause: an order that does not end in a unique key, or an offset or key comparison that is off by one.";

  private final Map<Kind, Finding> byKind = new TreeMap<>();

  List<Finding> all() {
    return List.copyOf(byKind.values());
  }

  boolean has(Kind kind) {
    return byKind.containsKey(kind);
  }

  void add(Kind kind, String message) {
    byKind.putIfAbsent(kind, new Finding(kind, message));
  }

  void add(PagingException fault) {
    Kind kind =
        switch (fault.kind()) {
          case MOVED -> Kind.UNSTABLE_ORDER;
          case ROW_REPEATS -> Kind.DUPLICATE;
          case SORT_IGNORED -> Kind.IGNORED_SORT;
          case WRONG_TOTAL -> Kind.WRONG_TOTAL;
          case POSITION_IGNORED -> Kind.IGNORED_OFFSET;
          case SIZE_IGNORED -> Kind.IGNORED_LIMIT;
          case ROWS_UNREACHABLE -> Kind.GAP;
        };
    add(kind, String.valueOf(fault.getMessage()));
  }

  /** Looks at one walk alone. Rows without a key may rightly be equal. */
  void judge(Walk walk) {
    Map<Object, Integer> counts = walk.counts();
    duplicates(
        walk,
        counts.keySet().stream()
            .filter(row -> row instanceof Key && counts.getOrDefault(row, 0) > 1)
            .toList());
    if (walk.complete && walk.total.orElse(walk.rows.size()) != walk.rows.size()) {
      add(
          Kind.WRONG_TOTAL,
          "The total is "
              + walk.total.getAsLong()
              + ", but "
              + walk.label
              + " gave "
              + walk.rows.size()
              + " rows. Likely cause: the count and the query have different conditions or joins.");
    }
  }

  /** Compares which rows two walks saw. */
  void compareRows(Walk walk, Walk other) {
    if (walk.complete) {
      gaps(
          walk,
          other,
          other.excessOver(walk).stream().filter(row -> !(row instanceof Key)).toList());
      Set<Object> seen = new HashSet<>(walk.rows);
      gaps(walk, other, other.rows.stream().filter(row -> !seen.contains(row)).distinct().toList());
    }
    if (other.complete) {
      Set<Object> known = new HashSet<>(other.rows);
      duplicates(walk, walk.excessOver(other).stream().filter(known::contains).toList());
      gaps(other, walk, walk.rows.stream().filter(row -> !known.contains(row)).distinct().toList());
    }
  }

  /** Compares the order of two walks with the same sort. */
  void compareOrder(Walk walk, Walk other) {
    int common = Math.min(walk.rows.size(), other.rows.size());
    int same = 0;
    while (same < common && walk.rows.get(same).equals(other.rows.get(same))) {
      same++;
    }
    if (same == common) {
      return;
    }
    String difference =
        "Row " + (same + 1) + " differs between " + walk.label + " and " + other.label + ".";
    if (!walk.keepsOrderOf(other)) {
      add(Kind.UNSTABLE_ORDER, difference + ORDER_CAUSE);
    } else if (!has(Kind.DUPLICATE)) {
      add(Kind.GAP, difference + " One of them skips a row." + STEP_CAUSE);
    }
  }

  private void gaps(Walk walk, Walk other, List<Object> missing) {
    if (!missing.isEmpty()) {
      add(
          Kind.GAP,
          walk.label
              + " missed "
              + describe(missing)
              + " that "
              + other.label
              + " gave."
              + STEP_CAUSE);
    }
  }

  private void duplicates(Walk walk, List<Object> repeated) {
    if (!repeated.isEmpty()) {
      add(Kind.DUPLICATE, walk.label + " repeated " + describe(repeated) + "." + STEP_CAUSE);
    }
  }

  private static String describe(List<Object> rows) {
    Object first = rows.get(0);
    String example =
        first instanceof Key key
            ? "key " + Arrays.deepToString(key.toArray())
            : Quoting.shorten(first.toString());
    return rows.size() + (rows.size() == 1 ? " row (" : " rows (such as ") + example + ")";
  }
}
