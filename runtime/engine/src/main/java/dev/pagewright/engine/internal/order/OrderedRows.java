package dev.pagewright.engine.internal.order;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.memory.HeapShare;
import dev.pagewright.engine.internal.source.cursor.Position;
import dev.pagewright.engine.internal.source.cursor.Window;
import dev.pagewright.engine.internal.source.row.CellReader;
import dev.pagewright.engine.internal.source.row.RowStep;
import dev.pagewright.engine.internal.source.row.Rows;
import dev.pagewright.engine.internal.tool.argument.SortArgument;
import dev.pagewright.query.internal.value.Cells;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.spi.Key;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The first rows of an order, with nulls last in both directions. Ties go by the key, and then keep
 * the order they came in. Only as many rows as are wanted stay in memory.
 */
public final class OrderedRows<R> extends RowStep<R> {
  private static final int RANKED_BYTES = 96;

  private final List<CellReader<R>> columns;
  private final boolean[] descending;
  private final Function<R, @Nullable Key> keys;
  private final long wanted;
  private final int maxKept;
  private final ToLongFunction<R> sizes;
  private final Call call;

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
      Arrays.setAll(values, i -> columns.get(i).read(row));
    }

    @Override
    public int compareTo(Ranked other) {
      for (int i = 0; i < values.length; i++) {
        int comparison = compare(values[i], other.values[i], descending[i]);
        if (comparison != 0) {
          return comparison;
        }
      }
      int byKey = compareKeys(keys.apply(row), keys.apply(other.row));
      return byKey != 0 ? byKey : Long.compare(arrival, other.arrival);
    }
  }

  /**
   * Creates the step.
   *
   * @param keys gives a row's unique key, or null if rows have none
   * @param maxKept the number of rows past which keeping them for a page is an error
   * @param sizes gives the bytes of a row that nothing else counts
   */
  public OrderedRows(
      Rows<R> input,
      List<SortArgument.Term> order,
      Function<R, @Nullable Key> keys,
      Window window,
      int maxKept,
      ToLongFunction<R> sizes,
      Call call) {
    super(input);
    this.columns =
        order.stream()
            .map(term -> input.type().columns().get(term.name()))
            .map(input.type()::cellReader)
            .toList();
    this.descending = new boolean[columns.size()];
    for (int i = 0; i < columns.size(); i++) {
      descending[i] = order.get(i).descending();
    }
    this.keys = keys;
    long end =
        window.isAll()
            ? window.limit()
            : ((Position.Offset) window.start()).rows() + window.limit();
    // One more shows whether the last is tied, or has its key twice.
    this.wanted = end < maxKept ? end + 1 : end;
    // An export has no offset to lower, and is bounded by the heap alone.
    this.maxKept = window.isAll() ? Integer.MAX_VALUE : maxKept;
    this.sizes = sizes;
    this.call = call;
    call.beforeBatchActions(this::loadKeptRows);
  }

  /** Once its batch has ended, an entity can no longer fetch the lazy fields that a page shows. */
  private void loadKeptRows() {
    for (Ranked ranked : kept) {
      if (ranked.arrival > loaded) {
        type().toJson(ranked.row);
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
        || compare(columns.get(0).read(row), last.values[0], descending[0]) <= 0) {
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
    HeapShare.holdRows(call, HeapShare.Part.SORT, keptBytes);
  }

  private static int compare(@Nullable Object one, @Nullable Object other, boolean descending) {
    if (one == null || other == null) {
      return Boolean.compare(one == null, other == null);
    }
    return descending ? Cells.compare(other, one) : Cells.compare(one, other);
  }

  private static int compareKeys(@Nullable Key one, @Nullable Key other) {
    return one == null || other == null
        ? 0
        : Arrays.compare(one.toArray(), other.toArray(), OrderedRows::compareParts);
  }

  private static int compareParts(@Nullable Object one, @Nullable Object other) {
    if (one instanceof byte[] a && other instanceof byte[] b) {
      return Arrays.compareUnsigned(a, b);
    }
    return one == null || one instanceof Comparable || other == null
        ? compare(one, other, false)
        : 0;
  }
}
