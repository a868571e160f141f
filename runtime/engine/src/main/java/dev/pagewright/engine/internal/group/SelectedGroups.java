package dev.pagewright.engine.internal.group;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.plan.Aggregation;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.engine.internal.source.row.Rows;
import dev.pagewright.query.internal.evaluate.Evaluator;
import dev.pagewright.query.internal.evaluate.Evaluators;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Aggregate;
import dev.pagewright.query.internal.expression.Expression.And;
import dev.pagewright.query.internal.expression.Expression.Named;
import dev.pagewright.query.internal.expression.Expression.Total;
import dev.pagewright.query.internal.function.Accumulator;
import dev.pagewright.query.internal.function.AggregateMemory;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Groups as the rows of an answer: with their columns computed, and held to {@code having}. */
public final class SelectedGroups implements Rows<GroupRow> {
  private static final @Nullable Object[] RELEASED = {};

  private final Groups input;
  private final Aggregation aggregation;
  private final AggregateMemory memory;
  private final Call call;
  private final RowType<GroupRow> type;
  private final GroupEvaluators evaluators;

  /** Each holds the cells that it came with, and then one for each column. */
  private final List<@Nullable Object[]> groups = new ArrayList<>();

  /** Where in a group each key, measure and column is, by its expression. */
  private final Map<String, Integer> places = new HashMap<>();

  private OptionalLong total = OptionalLong.empty();

  public SelectedGroups(
      Groups input, Aggregation aggregation, ZoneId zone, AggregateMemory memory, Call call) {
    this.input = input;
    this.aggregation = aggregation;
    this.memory = memory;
    this.call = call;
    this.type = GroupRow.typeOf(aggregation);
    this.evaluators = new GroupEvaluators(zone);
  }

  @Override
  public RowType<GroupRow> type() {
    return type;
  }

  @Override
  public boolean feed(Predicate<GroupRow> sink) throws Exception {
    List<Expression> given = new ArrayList<>(aggregation.keys());
    given.add(Named.ROW_COUNT);
    given.addAll(aggregation.measures());
    for (int i = 0; i < given.size(); i++) {
      places.put(given.get(i).toString(), i);
    }
    int width = given.size() + aggregation.columns().size();
    input.feed(
        cells -> {
          memory.addPlaces(aggregation.columns().size());
          groups.add(Arrays.copyOf(cells, width));
        });
    // Column by column, as over () needs the earlier ones of every group.
    for (int i = given.size(); i < width; i++) {
      compute(aggregation.columns().get(i - given.size()), i);
    }
    keepThoseThatFit();
    for (int i = 0; i < groups.size(); i++) {
      @Nullable Object[] cells = Arrays.copyOfRange(groups.set(i, RELEASED), given.size(), width);
      if (!sink.test(new GroupRow(cells))) {
        return false;
      }
    }
    return true;
  }

  private void compute(Aggregation.Output column, int place) {
    boolean isNew = !places.containsKey(column.value().toString());
    Evaluator<@Nullable Object[]> value = evaluators.of(column.value());
    for (@Nullable Object[] group : groups) {
      call.checkRunning();
      group[place] = value.evaluate(group);
      memory.addCell(isNew ? group[place] : null);
    }
    places.put(new Named(column.name(), column.value().type()).toString(), place);
  }

  private void keepThoseThatFit() {
    Groups.Counts counts = input.counts();
    long before = counts == null ? groups.size() : counts.all();
    Evaluator<@Nullable Object[]> having = evaluators.of(new And(aggregation.having()));
    groups.removeIf(
        group -> {
          call.checkRunning();
          return !having.holds(group);
        });
    total = OptionalLong.of(counts == null ? groups.size() : counts.fitting());
    if (groups.isEmpty() && before > 0) {
      call.warn("No group meets having, of the " + before + " that there are.");
    }
  }

  @Override
  public OptionalLong total() {
    return total;
  }

  @Override
  public void close() {
    input.close();
  }

  private final class GroupEvaluators extends Evaluators<@Nullable Object[]> {
    GroupEvaluators(ZoneId zone) {
      super(zone);
    }

    @Override
    protected @Nullable Evaluator<@Nullable Object[]> input(Expression expression) {
      if (expression instanceof Total overAll) {
        Object figure = totalOf(overAll.overGroups());
        return group -> figure;
      }
      Integer place = places.get(expression.toString());
      return place == null ? null : group -> group[place];
    }

    private @Nullable Object totalOf(Aggregate figure) {
      Evaluator<@Nullable Object[]> argument = of(figure.argument());
      Evaluator<@Nullable Object[]> filter =
          figure.filter() == null ? group -> true : of(figure.filter());
      Accumulator sum =
          figure
              .function()
              .start(figure.function().name() + " over ()", figure.argument().type(), memory);
      for (@Nullable Object[] group : groups) {
        call.checkRunning();
        Object cell = filter.holds(group) ? argument.evaluate(group) : null;
        if (cell != null) {
          sum.add(cell);
        }
      }
      return sum.result();
    }
  }
}
