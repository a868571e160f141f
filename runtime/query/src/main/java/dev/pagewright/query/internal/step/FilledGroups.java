package dev.pagewright.query.internal.step;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.function.Accumulator;
import dev.pagewright.query.internal.function.AggregateMemory;
import dev.pagewright.query.internal.plan.PeriodKey;
import dev.pagewright.query.internal.plan.Plan;
import dev.pagewright.query.internal.row.ColumnReader;
import dev.pagewright.query.internal.row.RowStep;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.row.RunContext;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Groups, and then an empty one for each period that a combination of the other keys lacks. */
public final class FilledGroups extends RowStep<@Nullable Object[]> {
  private final Plan.Fill step;
  private final List<Plan.Computed> keys;
  private final AggregateMemory memory;
  private final RunContext context;
  private final Timeline timeline;

  /** The places of the keys that are periods of the time that is filled. */
  private final BitSet periodKeys = new BitSet();

  private final Set<Object> found = new HashSet<>();

  /** The combinations of the other keys, with null in place of the periods. */
  private final Map<Object, @Nullable Object[]> series = new HashMap<>();

  private long added;

  public FilledGroups(
      Rows<@Nullable Object[]> input, Plan.Fill step, AggregateMemory memory, RunContext context) {
    super(input);
    this.step = step;
    this.keys = step.input().keys();
    this.memory = memory;
    this.context = context;
    this.timeline = new Timeline(step.time(), step.conditions(), context);
    for (int i = 0; i < keys.size(); i++) {
      PeriodKey period = PeriodKey.of(keys.get(i).value());
      periodKeys.set(i, period != null && period.time().equals(step.time()));
    }
    if (periodKeys.cardinality() == keys.size()) {
      addSeries(new Object[keys.size()]);
    }
  }

  @Override
  public boolean feed(Predicate<@Nullable Object[]> sink) throws Exception {
    ColumnReader<@Nullable Object[]> first = type().cellReader(step.first());
    ColumnReader<@Nullable Object[]> last = type().cellReader(step.last());
    boolean ended =
        input.feed(
            group -> {
              found.add(GroupKey.of(Arrays.copyOf(group, keys.size())));
              addSeries(group);
              timeline.include(first.read(group));
              timeline.include(last.read(group));
              return sink.test(group);
            });
    return ended && (series.isEmpty() || feedMissing(sink));
  }

  private void addSeries(@Nullable Object[] group) {
    @Nullable Object[] others = Arrays.copyOf(group, keys.size());
    periodKeys.stream().forEach(place -> others[place] = null);
    series.putIfAbsent(GroupKey.of(others), others);
  }

  private boolean feedMissing(Predicate<@Nullable Object[]> sink) {
    int[] places = periodKeys.stream().toArray();
    List<Expression> periods = Arrays.stream(places).mapToObj(i -> keys.get(i).value()).toList();
    Accumulator[] overNoRows =
        step.input().figures().stream()
            .map(
                figure ->
                    figure
                        .function()
                        .start(figure.function().name(), figure.argument().type(), memory))
            .toArray(Accumulator[]::new);
    for (@Nullable Object[] period :
        timeline.periods(periods, context.maxGroups() / series.size())) {
      for (@Nullable Object[] others : series.values()) {
        context.checkRunning();
        @Nullable Object[] key = others.clone();
        for (int i = 0; i < places.length; i++) {
          key[places[i]] = period[i];
        }
        if (!found.contains(GroupKey.of(key))) {
          memory.addGroup(key, overNoRows.length);
          added++;
          if (!sink.test(Accumulator.groupOf(key, 0, overNoRows))) {
            return false;
          }
        }
      }
    }
    return true;
  }

  @Override
  public OptionalLong total() {
    return OptionalLong.of(input.total().orElseThrow() + added);
  }
}
