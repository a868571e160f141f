package dev.pagewright.query.internal.step;

import dev.pagewright.query.internal.evaluate.Evaluator;
import dev.pagewright.query.internal.evaluate.RowEvaluators;
import dev.pagewright.query.internal.plan.Plan;
import dev.pagewright.query.internal.row.RowStep;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.row.RunContext;
import dev.pagewright.query.internal.store.Order;
import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.runtime.ToolException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The first rows of an order, with nulls last in both directions. Ties go by the key, and then keep
 * the order they came in. Only as many rows as are wanted stay in memory.
 */
public final class OrderedRows<R> extends RowStep<R> {
  private static final int RANKED_BYTES = 96;

  private final List<Evaluator<R>> columns;
  private final boolean[] descending;
  private final long wanted;
  private final int maxKept;
  private final ToLongFunction<R> sizes;
  private final RunContext context;

  /** The last of the order is on top, to make way for a row that comes before it. */
  private final PriorityQueue<Ranked> kept = new PriorityQueue<>(Comparator.reverseOrder());

  private long count;
  private long loaded;
  private long keptBytes;

  /** A row, and what it is sorted by. */
  private final class Ranked implements Comparable<Ranked> {
    final R row;
    final long arrival = count;
    long bytes;
    final @Nullable Object[] values = new Object[columns.size()];

    Ranked(R row) {
      this.row = row;
      Arrays.setAll(values, i -> columns.get(i).evaluate(row));
    }

    @Override
    public int compareTo(Ranked other) {
      for (int i = 0; i < values.length; i++) {
        int comparison = Cells.compare(values[i], other.values[i], descending[i]);
        if (comparison != 0) {
          return comparison;
        }
      }
      int byKey =
          Arrays.compare(type().keyOf(row), type().keyOf(other.row), OrderedRows::compareParts);
      return byKey != 0 ? byKey : Long.compare(arrival, other.arrival);
    }
  }

  /** Takes in {@code limit} the step that cuts a window from these rows, if any does. */
  public OrderedRows(
      Rows<R> input, List<Order> order, Plan.@Nullable Limit limit, RunContext context) {
    super(input);
    this.columns =
        order.stream()
            .map(Order::value)
            .map(new RowEvaluators<>(input.type(), context)::of)
            .toList();
    this.descending = new boolean[columns.size()];
    for (int i = 0; i < columns.size(); i++) {
      descending[i] = order.get(i).descending();
    }
    long end = limit == null ? Long.MAX_VALUE : limit.offset() + limit.count();
    // An export has no offset to lower, and is bounded by the heap alone.
    this.maxKept = limit == null ? Integer.MAX_VALUE : context.maxGroups();
    // One more shows whether the last is tied, or has its key twice.
    this.wanted = end < maxKept ? end + 1 : end;
    this.sizes = input.type().sizes();
    this.context = context;
    context.beforeBatchEnds(this::loadKeptRows);
  }

  /** Once its batch has ended, an entity can no longer fetch the lazy fields that a page shows. */
  private void loadKeptRows() {
    for (Ranked ranked : kept) {
      if (ranked.arrival > loaded) {
        type().load(ranked.row);
        measure(ranked);
      }
    }
    loaded = count;
  }

  @Override
  public boolean feed(Predicate<R> sink) throws Exception {
    input.feed(this::offer);
    List<Ranked> rows = new ArrayList<>(kept);
    kept.clear();
    rows.sort(null);
    return rows.stream().allMatch(ranked -> sink.test(ranked.row)) && rows.size() == count;
  }

  private boolean offer(R row) {
    count++;
    if (kept.size() < wanted) {
      if (kept.size() == maxKept) {
        throw new ToolException(
            "This sort keeps offset + limit rows in memory, and at most "
                + maxKept
                + " (--max-groups). Sort the other way, or go on with a condition in where instead of an offset.");
      }
      keep(row);
      return true;
    }
    // Most rows lose by their first cell, and need nothing allocated.
    Ranked last = kept.element();
    if (columns.isEmpty()
        || Cells.compare(columns.get(0).evaluate(row), last.values[0], descending[0]) <= 0) {
      keep(row);
      keptBytes -= kept.remove().bytes;
    }
    return true;
  }

  private void keep(R row) {
    Ranked ranked = new Ranked(row);
    kept.add(ranked);
    measure(ranked);
  }

  private void measure(Ranked ranked) {
    long bytes = RANKED_BYTES + sizes.applyAsLong(ranked.row);
    keptBytes += bytes - ranked.bytes;
    ranked.bytes = bytes;
    context.holdSorted(keptBytes);
  }

  private static int compareParts(@Nullable Object one, @Nullable Object other) {
    if (one instanceof byte[] a && other instanceof byte[] b) {
      return Arrays.compareUnsigned(a, b);
    }
    return one == null || one instanceof Comparable || other == null
        ? Cells.compare(one, other, false)
        : 0;
  }
}
