package dev.pagewright.query.internal.step;

import dev.pagewright.query.internal.evaluate.Evaluator;
import dev.pagewright.query.internal.evaluate.Repeats;
import dev.pagewright.query.internal.evaluate.RowEvaluators;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Figure;
import dev.pagewright.query.internal.function.Accumulator;
import dev.pagewright.query.internal.function.AggregateMemory;
import dev.pagewright.query.internal.plan.Plan;
import dev.pagewright.query.internal.plan.Walk;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.row.RunContext;
import dev.pagewright.query.internal.row.TupleShape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The groups that rows fall into, or the elements of a list in them. */
public final class FoldedGroups<R> implements Rows<@Nullable Object[]> {
  private final TupleShape shape;
  private final Rows<R> input;
  private final AggregateMemory memory;
  private final Evaluator<R>[] keys;
  private final List<Measure<R>> measures = new ArrayList<>();
  private final List<Walker> walkers = new ArrayList<>();

  /** The number of the row at hand. */
  private long row;

  /** Null once the call is stopped, which frees them even if its thread is stuck. */
  private volatile @Nullable Map<Object, Group> groups = new HashMap<>();

  private OptionalLong total = OptionalLong.empty();

  /** A figure over rows at the depth 0, and otherwise over the elements of that list. */
  private record Measure<R>(
      Figure figure,
      String label,
      Evaluator<R> argument,
      @Nullable Evaluator<R> filter,
      @Nullable Repeats<R> repeats,
      int depth) {}

  public FoldedGroups(
      Rows<R> input, Plan.Aggregate step, AggregateMemory memory, RunContext context) {
    RowEvaluators<R> evaluators = new RowEvaluators<>(input.type(), context);
    this.shape = step.shape();
    this.input = input;
    this.memory = memory;
    this.keys = evaluators.all(step.keys().stream().map(Plan.Computed::value).toList());
    for (Plan.Computed measure : step.measures()) {
      Figure figure = (Figure) measure.value();
      Expression filter = figure.filter();
      measures.add(
          new Measure<>(
              figure,
              measure.column().path(),
              evaluators.of(figure.argument()),
              filter == null ? null : evaluators.of(filter),
              Repeats.of(figure, evaluators, context),
              figure.argument().openLists().size()));
    }
    step.walks().forEach(walk -> walkers.add(new Walker(walk, evaluators)));
    context.onCancel(() -> groups = null);
  }

  @Override
  public TupleShape type() {
    return shape;
  }

  @Override
  public OptionalLong total() {
    return total;
  }

  @Override
  public boolean feed(Predicate<@Nullable Object[]> sink) throws Exception {
    if (keys.length == 0) {
      // As in SQL, there is one answer even for no rows.
      addGroup(new Object[0]);
    }
    input.feed(
        next -> {
          row++;
          for (int i = 0; i < walkers.size(); i++) {
            walkers.get(i).visit(next, 0);
          }
          return true;
        });
    total = OptionalLong.of(groups().size());
    for (Iterator<Group> each = groups().values().iterator(); each.hasNext(); each.remove()) {
      Group group = each.next();
      if (!sink.test(Accumulator.groupOf(group.key, group.rows, group.accumulators))) {
        return false;
      }
    }
    return true;
  }

  private Group groupOf(R next) {
    // A new array costs less than the collector's barrier for a store into an old one.
    @Nullable Object[] key = new Object[keys.length];
    for (int i = 0; i < key.length; i++) {
      key[i] = keys[i].evaluate(next);
    }
    Group group = groups().get(GroupKey.of(key));
    if (group == null) {
      group = addGroup(key);
    }
    if (group.lastRow != row) {
      group.lastRow = row;
      group.rows++;
    }
    return group;
  }

  /** Goes one way through the lists of each row. */
  private final class Walker {
    private final List<RowEvaluators<R>.ListCursor> lists;
    private final @Nullable Evaluator<R> condition;
    private final int[] served;

    /** For the row, and then for the element of each list, a number that no earlier one had. */
    private final long[] serials;

    Walker(Walk walk, RowEvaluators<R> evaluators) {
      Expression test = walk.condition();
      this.lists = walk.lists().stream().map(evaluators::cursorOf).toList();
      this.condition = test == null ? null : evaluators.of(test);
      this.served = walk.measures().stream().mapToInt(Integer::intValue).toArray();
      this.serials = new long[lists.size() + 1];
    }

    void visit(R next, int depth) {
      serials[depth]++;
      if (depth < lists.size()) {
        lists
            .get(depth)
            .anyMatch(
                next,
                true,
                same -> {
                  visit(same, depth + 1);
                  return false;
                });
      } else if (condition == null || condition.holds(next)) {
        Group group = groupOf(next);
        for (int place : served) {
          take(next, group, place);
        }
      }
    }

    private void take(R next, Group group, int place) {
      Measure<R> measure = measures.get(place);
      int depth = measure.depth();
      // All that lies in one row or element comes together, so only the last can come again.
      if (group.lastTaken[place] == serials[depth]
          || (depth > 0 && !lists.get(depth - 1).hasElement())
          || (measure.filter() != null && !measure.filter().holds(next))) {
        return;
      }
      group.lastTaken[place] = serials[depth];
      Object cell = measure.argument().evaluate(next);
      if (cell != null
          && (measure.repeats() == null
              || measure.repeats().isNew(next, group.seenBy(place), memory))) {
        group.accumulators[place].add(cell);
      }
    }
  }

  private Map<Object, Group> groups() {
    Map<Object, Group> kept = groups;
    if (kept == null) {
      throw new CancellationException();
    }
    return kept;
  }

  private Group addGroup(@Nullable Object[] key) {
    memory.addGroup(key, measures.size());
    Accumulator[] accumulators = new Accumulator[measures.size()];
    for (int i = 0; i < measures.size(); i++) {
      Figure figure = measures.get(i).figure();
      accumulators[i] =
          figure.function().start(measures.get(i).label(), figure.argument().type(), memory);
    }
    Group group = new Group(key, accumulators);
    groups().put(GroupKey.of(key), group);
    return group;
  }

  @Override
  public void close() {
    input.close();
  }

  private static final class Group {
    final @Nullable Object[] key;
    final Accumulator[] accumulators;
    final long[] lastTaken;
    @Nullable Map<Integer, Set<Object>> seen;
    long lastRow;
    long rows;

    Group(@Nullable Object[] key, Accumulator[] accumulators) {
      this.key = key;
      this.accumulators = accumulators;
      this.lastTaken = new long[accumulators.length];
    }

    Set<Object> seenBy(int measure) {
      if (seen == null) {
        seen = new HashMap<>(2);
      }
      return seen.computeIfAbsent(measure, unused -> new HashSet<>());
    }
  }
}
