package dev.pagewright.query.internal.step;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.evaluate.Evaluator;
import dev.pagewright.query.internal.evaluate.RowEvaluators;
import dev.pagewright.query.internal.expression.Expression.Over;
import dev.pagewright.query.internal.expression.WindowSpec;
import dev.pagewright.query.internal.function.Accumulator;
import dev.pagewright.query.internal.function.AggregateFunction;
import dev.pagewright.query.internal.function.AggregateMemory;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.RunContext;
import dev.pagewright.query.internal.row.TupleShape;
import dev.pagewright.query.internal.value.Cells;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Computes one window for all groups: a sort, and then one pass with a frame that moves on. */
final class WindowValues {
  /** A member, its array, and its places in a list and in a sort, in references. */
  private static final int MEMBER_PLACES = 6;

  private final Over window;
  private final WindowSpec spec;
  private final String label;
  private final int place;
  private final Evaluator<@Nullable Object[]>[] parts;
  private final int orderStart;
  private final AggregateMemory memory;
  private final RunContext context;

  /** A group, and the values that the window's parts have in it. */
  private static final class Member {
    final @Nullable Object[] group;
    final @Nullable Object[] cells;

    Member(@Nullable Object[] group, @Nullable Object[] cells) {
      this.group = group;
      this.cells = cells;
    }
  }

  WindowValues(
      Over window, Column column, TupleShape shape, AggregateMemory memory, RunContext context) {
    this.window = window;
    this.spec = window.spec();
    this.label = column.path();
    this.place = shape.placeOf(column);
    this.parts = new RowEvaluators<>(shape, context).all(window.parts());
    this.orderStart = parts.length - spec.descending().size();
    this.memory = memory;
    this.context = context;
  }

  void writeInto(List<@Nullable Object[]> groups, GapCheck gaps) {
    List<Member> members = new ArrayList<>(groups.size());
    groups.forEach(group -> members.add(memberOf(group)));
    members.sort((one, other) -> compare(one, other, parts.length));
    int start = 0;
    for (int end = 1; end <= members.size(); end++) {
      if (end < members.size() && compare(members.get(start), members.get(end), orderStart) == 0) {
        gaps.requireNoneBetween(members.get(end - 1).group, members.get(end).group);
      } else {
        write(members.subList(start, end));
        start = end;
      }
    }
    members.forEach(member -> memory.releaseRow(MEMBER_PLACES, member.cells));
  }

  private Member memberOf(@Nullable Object[] group) {
    context.checkRunning();
    @Nullable Object[] cells = new Object[parts.length];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = parts[i].evaluate(group);
    }
    memory.holdRow(MEMBER_PLACES, cells);
    return new Member(group, cells);
  }

  /**
   * Compares by the partition, and then by the order, as far as the parts before {@code end} go.
   */
  private int compare(Member one, Member other, int end) {
    context.checkRunning();
    for (int i = spec.arguments(); i < end; i++) {
      boolean descending = i >= orderStart && spec.descending().get(i - orderStart);
      int comparison = Cells.compare(one.cells[i], other.cells[i], descending);
      if (comparison != 0) {
        return comparison;
      }
    }
    return 0;
  }

  private void write(List<Member> partition) {
    int size = partition.size();
    WindowSpec.Frame frame = spec.frame();
    MovingFigure figure = spec.figure() == null ? null : new MovingFigure(spec.figure(), partition);
    int firstPeer = 0;
    int pastPeers = 0;
    long denseRank = 0;
    for (int i = 0; i < size; i++) {
      context.checkRunning();
      Member member = partition.get(i);
      if (i == pastPeers) {
        firstPeer = i;
        denseRank++;
        do {
          pastPeers++;
        } while (pastPeers < size && compare(member, partition.get(pastPeers), parts.length) == 0);
      }
      int start =
          frame.withPeers() && frame.first() == 0
              ? firstPeer
              : within(size, (long) i + frame.first());
      int end =
          frame.withPeers() && frame.last() == 0 ? pastPeers : within(size, i + 1L + frame.last());
      Object value =
          switch (spec.kind()) {
            case RANK -> firstPeer + 1L;
            case DENSE_RANK -> denseRank;
            case ROW_NUMBER -> i + 1L;
            case NEIGHBOUR -> start < end ? partition.get(start).cells[0] : member.cells[1];
            case FIGURE -> requireNonNull(figure).over(start, end);
          };
      member.group[place] = value;
      memory.addCell(figure == null ? value : null);
    }
  }

  private static int within(int size, long index) {
    return (int) Math.max(0, Math.min(size, index));
  }

  /** A figure of the members from one place to another. Neither place ever moves back. */
  private final class MovingFigure {
    private final List<Member> partition;
    private final Accumulator accumulator;
    private int first;
    private int past;
    private @Nullable Object result;

    MovingFigure(AggregateFunction function, List<Member> partition) {
      this.partition = partition;
      this.accumulator = function.startMoving(label, window.parts().get(0).type(), memory);
      this.result = accumulator.result();
    }

    @Nullable Object over(int start, int end) {
      if (first < start || past < end) {
        forEachCell(past, end, accumulator::add);
        forEachCell(first, start, accumulator::remove);
        first = start;
        past = end;
        result = accumulator.result();
        memory.addCell(result);
      }
      return result;
    }

    private void forEachCell(int start, int end, Consumer<Object> action) {
      for (int i = start; i < end; i++) {
        context.checkRunning();
        Object cell = partition.get(i).cells[0];
        if (cell != null) {
          action.accept(cell);
        }
      }
    }
  }
}
