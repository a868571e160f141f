package dev.pagewright.engine.internal.paging.simulation;

import dev.pagewright.engine.internal.paging.simulation.Scenario.Flaw;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** The rows behind a backend. It knows every row that ever was, and so is the oracle. */
final class Table {
  private static final long SPACING = 1 << 20;

  private final Scenario scenario;
  private final Random random;
  private final List<Row> present = new ArrayList<>();
  private final List<Row> ever = new ArrayList<>();
  private final List<Row> stayed;
  private final Map<Long, Integer> values = new HashMap<>();
  private final Set<List<String>> states = new HashSet<>();
  private int updates;
  boolean hadInsert;
  boolean hadDelete;
  int fewestRows;

  /**
   * One row.
   *
   * @param label what a caller sees of it; unique, unless rows are equal
   * @param rank what it is ordered by
   * @param visible false if the method drops it after its query
   */
  record Row(long id, long label, Long rank, boolean visible) {}

  Table(Scenario scenario) {
    this.scenario = scenario;
    this.random = new Random(scenario.seed());
    for (int i = 0; i < scenario.rows(); i++) {
      boolean ties = scenario.flaw() == Flaw.TIES && i > 0 && random.nextInt(4) == 0;
      add(ties ? present.get(i - 1).rank() : i * SPACING);
    }
    if (scenario.flaw() == Flaw.NOT_IN_KEY_ORDER && scenario.turn()) {
      Collections.shuffle(present, random);
    } else if (scenario.flaw() == Flaw.NOT_IN_KEY_ORDER && !present.isEmpty()) {
      // As an update moves a row to the end of a heap.
      present.add(present.remove(random.nextInt(present.size())));
    }
    stayed = new ArrayList<>(present);
    fewestRows = present.size();
    keepState();
  }

  private void add(long rank) {
    Flaw flaw = scenario.flaw();
    long id = ever.size() + 1L;
    Row row =
        new Row(
            id,
            flaw == Flaw.EQUAL_ROWS ? random.nextInt(2) : id,
            flaw == Flaw.NULL_KEYS && random.nextInt(5) == 0 ? null : rank,
            flaw != Flaw.DROPS_ROWS || random.nextInt(5) > 0);
    ever.add(row);
    present.add(row);
    if (flaw != Flaw.NOT_IN_KEY_ORDER) {
      Comparator<Long> ranks =
          scenario.turn()
              ? Comparator.nullsLast(Comparator.<Long>naturalOrder())
              : Comparator.nullsFirst(Comparator.<Long>naturalOrder());
      present.sort(Comparator.comparing(Row::rank, ranks).thenComparing(Row::id));
    }
  }

  void change(boolean mayUpdate) {
    if (mayUpdate && !present.isEmpty() && random.nextBoolean()) {
      // Two rows at once, as in a transfer.
      updates++;
      random.ints(2, 0, present.size()).forEach(at -> values.put(present.get(at).id(), updates));
    } else {
      insertOrDelete();
    }
    keepState();
  }

  int valueOf(Row row) {
    return values.getOrDefault(row.id(), 0);
  }

  private void keepState() {
    states.add(
        present.stream()
            .filter(Row::visible)
            .map(row -> row.label() + "=" + valueOf(row))
            .sorted()
            .toList());
  }

  /** Returns whether the table at some moment had just these rows, each as label=value. */
  boolean onceHeld(List<String> rows) {
    return states.contains(rows.stream().sorted().toList());
  }

  /** Takes a run of rows at the head, at the tail or anywhere. */
  private void insertOrDelete() {
    int count = random.nextInt(3) > 0 ? 1 : random.nextInt(1, 3 * scenario.batchSize());
    int place = random.nextInt(3);
    if (present.isEmpty() || random.nextBoolean()) {
      int slot =
          place == 0 ? -1 : place == 1 ? scenario.rows() : random.nextInt(scenario.rows() + 1);
      for (int i = 0; i < count; i++) {
        long serial = ever.size() + 1L;
        add(slot * SPACING + (place == 0 ? -serial : serial));
      }
      hadInsert = true;
    } else {
      int room = Math.max(0, present.size() - count);
      int from = place == 0 ? 0 : place == 1 ? room : random.nextInt(room + 1);
      present.subList(from, Math.min(present.size(), from + count)).clear();
      stayed.retainAll(present);
      hadDelete = true;
      fewestRows = Math.min(fewestRows, present.size());
    }
  }

  boolean changed() {
    return hadInsert || hadDelete || updates > 0;
  }

  /** Returns the rows as one query finds them: ties come in any order. */
  List<Row> query() {
    List<Row> rows = new ArrayList<>(present);
    if (scenario.flaw() == Flaw.TIES) {
      Collections.shuffle(rows, random);
      rows.sort(Comparator.comparing(Row::rank));
    }
    return rows;
  }

  List<Long> labels() {
    return present.stream().filter(Row::visible).map(Row::label).toList();
  }

  boolean isInKeyOrder(List<Long> labels) {
    List<Long> ranks = labels.stream().map(label -> ever.get((int) (label - 1)).rank()).toList();
    return ranks.equals(ranks.stream().sorted().toList());
  }

  /** A scan is right if it has each row that was there throughout, and no row twice. */
  boolean isRight(List<Long> scanned) {
    List<Long> unexplained = new ArrayList<>(scanned);
    List<Row> optional = new ArrayList<>(ever);
    optional.removeAll(stayed);
    boolean complete =
        stayed.stream()
            .filter(Row::visible)
            .allMatch(row -> unexplained.remove((Long) row.label()));
    optional.stream().filter(Row::visible).forEach(row -> unexplained.remove((Long) row.label()));
    return complete && unexplained.isEmpty();
  }
}
