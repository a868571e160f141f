package dev.pagewright.query.internal.pushdown;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.function.Accumulator;
import dev.pagewright.query.internal.function.AggregateMemory;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.row.TupleShape;
import dev.pagewright.query.internal.value.Cells;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The groups that a database made, merged into those of the answer. */
public final class MergedGroups implements Rows<@Nullable Object[]> {
  private static final Comparator<@Nullable Object> NULLS_LAST =
      Comparator.nullsLast(Cells::compare);

  private final PushedAggregation aggregation;
  private final AggregateMemory memory;
  private final Map<@Nullable Object[], Group> groups =
      new TreeMap<>((one, other) -> Arrays.compare(one, other, NULLS_LAST));
  private final long total;
  private long rows;

  private static final class Group {
    final Accumulator[] figures;
    long rows;

    Group(Accumulator[] figures) {
      this.figures = figures;
    }
  }

  /** Reads them all, and throws a {@code NotPushedException} if one can't be trusted. */
  public MergedGroups(
      Rows<@Nullable Object[]> stored, PushedAggregation aggregation, AggregateMemory memory)
      throws Exception {
    this.aggregation = aggregation;
    this.memory = memory;
    if (aggregation.step().keys().isEmpty()) {
      // As in SQL, there is one answer even for no rows.
      groupOf(new Object[0]);
    }
    stored.feed(this::add);
    this.total = stored.total().orElse(groups.size());
  }

  private boolean add(@Nullable Object[] cells) {
    Group group = groupOf(aggregation.keyOf(cells));
    group.rows += aggregation.rowsOf(cells);
    aggregation.merge(cells, group.figures);
    int width = aggregation.grouping().cells().size();
    rows =
        cells.length > width
            ? (Long) requireNonNull(cells[width])
            : rows + aggregation.rowsOf(cells);
    return true;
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

  /** Returns the number of rows in all groups, also in those that a limit has left out. */
  public long rows() {
    return rows;
  }

  @Override
  public TupleShape type() {
    return aggregation.step().shape();
  }

  @Override
  public boolean feed(Predicate<@Nullable Object[]> sink) {
    for (var each = groups.entrySet().iterator(); each.hasNext(); each.remove()) {
      Map.Entry<@Nullable Object[], Group> next = each.next();
      if (!sink.test(
          Accumulator.groupOf(next.getKey(), next.getValue().rows, next.getValue().figures))) {
        return false;
      }
    }
    return true;
  }

  @Override
  public OptionalLong total() {
    return OptionalLong.of(total);
  }

  @Override
  public void close() {}
}
