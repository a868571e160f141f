package dev.pagewright.engine.internal.pipeline;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.common.memory.Footprint;
import dev.pagewright.engine.internal.filter.Explanation;
import dev.pagewright.engine.internal.filter.FilteredRows;
import dev.pagewright.engine.internal.group.FoldedGroups;
import dev.pagewright.engine.internal.group.GroupRow;
import dev.pagewright.engine.internal.group.Groups;
import dev.pagewright.engine.internal.group.SelectedGroups;
import dev.pagewright.engine.internal.order.OrderedRows;
import dev.pagewright.engine.internal.order.TiedRows;
import dev.pagewright.engine.internal.order.WindowedRows;
import dev.pagewright.engine.internal.plan.Aggregation;
import dev.pagewright.engine.internal.plan.Plan;
import dev.pagewright.engine.internal.pushdown.PushedPlan;
import dev.pagewright.engine.internal.pushdown.Store;
import dev.pagewright.engine.internal.pushdown.StoreSource;
import dev.pagewright.engine.internal.source.cursor.Window;
import dev.pagewright.engine.internal.source.method.PageRows;
import dev.pagewright.engine.internal.source.method.ReadRequest;
import dev.pagewright.engine.internal.source.method.RowSource;
import dev.pagewright.engine.internal.source.method.SortTrial;
import dev.pagewright.engine.internal.source.method.UniqueKeys;
import dev.pagewright.engine.internal.source.row.RowStep;
import dev.pagewright.engine.internal.source.row.Rows;
import dev.pagewright.engine.internal.tool.argument.SortArgument;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.function.AggregateMemory;
import dev.pagewright.query.internal.function.AggregateOptions;
import dev.pagewright.runtime.spi.Key;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Runs one plan: source, filter, group, order and window, as far as the plan has them. */
public final class Pipeline {
  private final Plan plan;
  private final Call call;
  private final Settings settings;
  private @Nullable LongSupplier scanned;
  private @Nullable LongSupplier matched;
  private @Nullable Boolean groupedInDatabase;
  private boolean scansAllRows;

  public Pipeline(Plan plan, Call call, Settings settings) {
    this.plan = plan;
    this.call = call;
    this.settings = settings;
  }

  /** Returns the result: the source's rows, or their groups. The caller closes it. */
  public PageRows<?> open(RowSource<?> source) throws Exception {
    Aggregation aggregation = plan.aggregation();
    return aggregation == null ? rows(source) : groups(source, aggregation);
  }

  /** As {@link #open}, for a plan without groups. */
  public <R> PageRows<R> rows(RowSource<R> source) throws Exception {
    ReadRequest<R> request = request(source, plan.sortsRows() ? List.of() : plan.order());
    Collection<String> key = request.tool().key().keySet();
    if (request.atSource() == null) {
      SortTrial.run(request, source);
      if (!plan.isScan()) {
        return TiedRows.of(request.open(), plan, key, call);
      }
    }
    Explanation<R> explanation = new Explanation<>(plan, source.filters(), request.type(), call);
    if (request.atSource() == null) {
      return TiedRows.of(
          window(scan(request, explanation), plan.sortsRows(), source), plan, key, call);
    }
    return inStore(
        request,
        explanation,
        row -> explanation.observe(row, false),
        pushed -> TiedRows.of(storedRows(pushed, request, source, explanation), plan, key, call));
  }

  private <R> PageRows<R> storedRows(
      PushedPlan<R> pushed,
      ReadRequest<R> request,
      RowSource<R> source,
      Explanation<R> explanation) {
    if (pushed.keptConditions().isEmpty() && pushed.sortsRows()) {
      return pushed.rows(plan.window());
    }
    Rows<R> rows = scan(pushed, explanation);
    return pushed.sortsRows() || plan.window().isAll()
        ? window(rows, !pushed.sortsRows(), source)
        : sortedPage(rows, request, source);
  }

  /** A store's rows come in any order, so only the key settles a tie across the page's end. */
  private <R> PageRows<R> sortedPage(Rows<R> rows, ReadRequest<R> request, RowSource<R> source) {

    UniqueKeys<R> keys = UniqueKeys.ofPages(request.method());
    return new WindowedRows<>(
        new RowStep<>(ordered(rows, plan.order(), source::keyOf, new Footprint()::of)) {
          @Override
          public boolean feed(Predicate<R> sink) throws Exception {
            return input.feed(row -> sink.test(keys.check(row)));
          }
        },
        plan.window());
  }

  private <R> PageRows<GroupRow> groups(RowSource<R> source, Aggregation aggregation)
      throws Exception {
    ReadRequest<R> request = request(source, List.of());
    Explanation<R> explanation = new Explanation<>(plan, source.filters(), request.type(), call);
    if (request.atSource() == null) {
      return fold(scan(request, explanation), aggregation, explanation);
    }
    return inStore(
        request,
        explanation,
        group -> {},
        pushed -> {
          PushedPlan.Grouped grouped = pushed.groups(endedByKey(aggregation), settings);
          groupedInDatabase = grouped != null;
          if (grouped == null) {
            return fold(scan(pushed, explanation), aggregation, explanation);
          }
          scanned = grouped::rows;
          matched = grouped::rows;
          return select(grouped.groups(), aggregation, grouped.memory(), explanation);
        });
  }

  private <R> ReadRequest<R> request(RowSource<R> source, List<SortArgument.Term> order)
      throws Exception {
    for (String warning : plan.warnings()) {
      call.warn(warning);
    }
    return source.request(order, plan.isScan() ? Window.ALL : plan.window());
  }

  /** Adds the steps that a store leaves to the server. */
  private interface Remainder<R, T> {
    PageRows<T> of(PushedPlan<R> pushed) throws Exception;
  }

  private <R, T> PageRows<T> inStore(
      ReadRequest<R> request,
      Explanation<R> explanation,
      Consumer<T> observer,
      Remainder<R, T> remainder)
      throws Exception {
    Store<R> store = StoreSource.open(request);
    try {
      PushedPlan<R> pushed = new PushedPlan<>(store, request, plan, call);
      return new StoreResult<>(
          remainder.of(pushed),
          store,
          observer,
          isEmpty -> {
            boolean noneMatched = plan.aggregation() == null ? isEmpty : rowsMatched() == 0;
            if (plan.isScan() && !scansAllRows) {
              explanation.settle(noneMatched, pushed.lookup());
            }
          });
    } catch (Exception | Error e) {
      store.close();
      throw e;
    }
  }

  private <R> Rows<R> scan(ReadRequest<R> request, Explanation<R> explanation) {
    scansAllRows = true;
    return scan(request.open(), plan.conditions(), explanation);
  }

  private <R> Rows<R> scan(PushedPlan<R> pushed, Explanation<R> explanation) {
    scansAllRows = pushed.givesAllRows();
    return scan(pushed.rows(Window.ALL), pushed.keptConditions(), explanation);
  }

  private <R> Rows<R> scan(Rows<R> input, List<Expression> conditions, Explanation<R> explanation) {
    ReportedRows<R> all = new ReportedRows<>(input, call.progress());
    Rows<R> matching =
        new FilteredRows<>(all, conditions, plan.zone(), explanation, scansAllRows, call);
    scanned = all::count;
    matched = () -> matching.total().orElseThrow();
    return matching;
  }

  private PageRows<GroupRow> fold(
      Rows<?> rows, Aggregation aggregation, Explanation<?> explanation) {
    AggregateMemory memory = new AggregateMemory(call, settings);
    return select(
        new FoldedGroups<>(rows, aggregation, plan.zone(), memory, call),
        aggregation,
        memory,
        explanation);
  }

  private PageRows<GroupRow> select(
      Groups groups, Aggregation aggregation, AggregateMemory memory, Explanation<?> explanation) {
    Rows<GroupRow> selected =
        new SelectedGroups(
            new BlankFigures(groups, aggregation, explanation),
            aggregation,
            plan.zone(),
            memory,
            call);
    Rows<GroupRow> sorted = ordered(selected, endedByKey(aggregation), group -> null, group -> 0);
    return TiedRows.of(
        new WindowedRows<>(sorted, plan.window()), plan, aggregation.keyNames(), call);
  }

  private <R> PageRows<R> window(Rows<R> rows, boolean sorts, RowSource<R> source) {
    return new WindowedRows<>(
        sorts ? ordered(rows, plan.order(), source::keyOf, new Footprint()::of) : rows,
        plan.window());
  }

  private <R> Rows<R> ordered(
      Rows<R> rows,
      List<SortArgument.Term> order,
      Function<R, @Nullable Key> keys,
      ToLongFunction<R> sizes) {
    return new OrderedRows<>(
        rows, order, keys, plan.window(), settings.get(AggregateOptions.MAX_GROUPS), sizes, call);
  }

  private List<SortArgument.Term> endedByKey(Aggregation aggregation) {
    List<SortArgument.Term> order = new ArrayList<>(plan.order());
    aggregation.keyNames().forEach(name -> order.add(new SortArgument.Term(name, false)));
    return order;
  }

  /** Returns how many rows a finished scan read. */
  public long rowsScanned() {
    return requireNonNull(scanned).getAsLong();
  }

  /** Returns how many of those met the conditions. */
  public long rowsMatched() {
    return requireNonNull(matched).getAsLong();
  }

  /** Returns whether a database made the groups; null if the source is none. */
  public @Nullable Boolean isGroupedInDatabase() {
    return groupedInDatabase;
  }
}
