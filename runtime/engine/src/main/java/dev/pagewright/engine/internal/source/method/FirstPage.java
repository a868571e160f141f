package dev.pagewright.engine.internal.source.method;

import java.util.List;

/** Tells whether a backend's first page has the number that {@code @PageNumber} gives it. */
final class FirstPage<R> {
  private final Probes<R> probes;
  private final RowIdentity<R> identity;

  FirstPage(Probes<R> probes, RowIdentity<R> identity) {
    this.probes = probes;
    this.identity = identity;
  }

  /** Fails if the first pages of sizes 1 and 2 fit together only under another numbering. */
  void requireRight() {
    List<R> first = probes.rowAt(0);
    List<R> second = probes.rowAt(1);
    List<R> firstPair = probes.ask(0, 2);
    if (startsLater(first, second, firstPair)) {
      throw PagingException.wrongFirstPage(1);
    }
    // With pages of two, two rows are skipped; with pages of one, only one.
    boolean skipsPage =
        first.size() == 1
            && (firstPair.isEmpty()
                ? second.isEmpty() && !probes.rowAt(0).isEmpty()
                : identity.startAlike(firstPair, second) && !identity.startAlike(firstPair, first));
    if (skipsPage) {
      throw PagingException.wrongFirstPage(0);
    }
  }

  /** A backend answers the page before its first with no rows, or with its first. */
  private boolean startsLater(List<R> first, List<R> second, List<R> firstPair) {
    if (first.isEmpty()) {
      return firstPair.isEmpty() && !second.isEmpty() && probes.rowAt(0).isEmpty();
    }
    if (!identity.startAlike(first, second)) {
      return false;
    }
    // Twice the same row may also be a join's doing, but then not twice the same two rows.
    return firstPair.size() < 2
        ? probes.rowAt(2).isEmpty() && !probes.ask(1, 2).isEmpty()
        : !identity.startAlike(firstPair, firstPair.subList(1, 2))
            && identity.startAlike(firstPair, probes.ask(1, 2));
  }

  /** Fails if the page before the first has a row of its own. Few backends expect that question. */
  void requireNoneBefore() {
    List<R> first = probes.rowAt(0);
    List<R> before = probes.ask(-1, 2);
    boolean hasOwnRow =
        first.isEmpty()
            ? !before.isEmpty()
            : before.size() == 2
                && identity.startAlike(first, before.subList(1, 2))
                && !identity.startAlike(first, before);
    if (hasOwnRow) {
      throw PagingException.wrongFirstPage(0);
    }
  }
}
