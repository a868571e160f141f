package dev.pagewright.engine.internal.pushdown;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.group.Groups;
import dev.pagewright.query.internal.function.Accumulator;
import dev.pagewright.query.internal.function.AggregateMemory;
import dev.pagewright.query.internal.value.Cells;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The groups that a database made, merged into those of the answer. */
final class MergedGroups implements Groups {
  private static final Comparator<@Nullable Object> NULLS_LAST =
      Comparator.nullsLast(Cells::compare);

  private final PushedAggregation aggregation;
  private final AggregateMemory memory;
  private final Map<@Nullable Object[], Group> groups =
      new TreeMap<>((one, other) -> Arrays.compare(one, other, NULLS_LAST));
  private long rows;
  private @Nullable Counts counts;

  private static final class Group {
    final Accumulator[] figures;
    long rows;

    Group(Accumulator[] figures) {
      this.figures = figures;
    }
  }

  /**
   * Reads them all.
   *
   * @param hasKeys false for the one group over everything, which is there even without rows
   */
  MergedGroups(
      Store<?> store,
      GroupQuery query,
      PushedAggregation aggregation,
      boolean hasKeys,
      AggregateMemory memory)
      throws Exception {
    this.aggregation = aggregation;
    this.memory = memory;
    if (!hasKeys) {
      groupOf(new Object[0]);
    }
    GroupQuery.Cut cut = query.cut();
    store.feedGroups(query, cells -> add(cells, cut != null));
    if (cut != null && groups.isEmpty() && !cut.conditions().isEmpty()) {
      // With no group, there was no row to carry the counts.
      GroupQuery any =
          aggregation.query(query.conditions(), new GroupQuery.Cut(List.of(), List.of(), 1));
      store.feedGroups(any, this::count);
      counts = counts == null ? null : new Counts(counts.all(), 0);
    }
  }

  private void add(@Nullable Object[] cells, boolean isCut) {
    Group group = groupOf(aggregation.keyOf(cells));
    group.rows += aggregation.rowsOf(cells);
    aggregation.merge(cells, group.figures);
    rows += aggregation.rowsOf(cells);
    if (isCut) {
      count(cells);
    }
  }

  private void count(@Nullable Object[] cells) {
    rows = (Long) requireNonNull(cells[cells.length - 2]);
    long fitting = (Long) requireNonNull(cells[cells.length - 1]);
    counts = new Counts(fitting, fitting);
  }

  private Group groupOf(@Nullable Object[] key) {
    Group group = groups.get(key);
    if (group == null) {
      group = new Group(aggregation.start(memory));
      memory.addGroup(key, group.figures.length);
      groups.put(key, group);
    }
    return group;
  }

  /** Returns the number of rows in all groups, also those that were cut. */
  long rows() {
    return rows;
  }

  @Override
  public void feed(Consumer<@Nullable Object[]> sink) {
    for (var each = groups.entrySet().iterator(); each.hasNext(); each.remove()) {
      Map.Entry<@Nullable Object[], Group> group = each.next();
      int keys = group.getKey().length;
      Accumulator[] figures = group.getValue().figures;
      @Nullable Object[] cells = Arrays.copyOf(group.getKey(), keys + 1 + figures.length);
      cells[keys] = group.getValue().rows;
      for (int i = 0; i < figures.length; i++) {
        cells[keys + 1 + i] = figures[i].result();
      }
      sink.accept(cells);
    }
  }

  @Override
  public @Nullable Counts counts() {
    return counts;
  }

  @Override
  public void close() {}
}
