package dev.pagewright.engine.internal.pipeline;

import static java.util.Objects.requireNonNull;

import dev.pagewright.engine.internal.argument.SortArgument;
import dev.pagewright.engine.internal.call.Call;
import dev.pagewright.engine.internal.call.Footprint;
import dev.pagewright.engine.internal.config.Settings;
import dev.pagewright.engine.internal.filter.Explanation;
import dev.pagewright.engine.internal.filter.FilteredRows;
import dev.pagewright.engine.internal.function.AggregateMemory;
import dev.pagewright.engine.internal.function.AggregateOptions;
import dev.pagewright.engine.internal.group.FoldedGroups;
import dev.pagewright.engine.internal.group.GroupRow;
import dev.pagewright.engine.internal.group.Groups;
import dev.pagewright.engine.internal.group.SelectedGroups;
import dev.pagewright.engine.internal.order.OrderedRows;
import dev.pagewright.engine.internal.order.WindowedRows;
import dev.pagewright.engine.internal.paging.PageRows;
import dev.pagewright.engine.internal.paging.ReadRequest;
import dev.pagewright.engine.internal.paging.RowSource;
import dev.pagewright.engine.internal.paging.SortTrial;
import dev.pagewright.engine.internal.paging.UniqueKeys;
import dev.pagewright.engine.internal.plan.Aggregation;
import dev.pagewright.engine.internal.plan.Plan;
import dev.pagewright.engine.internal.plan.Window;
import dev.pagewright.engine.internal.pushdown.PushedPlan;
import dev.pagewright.engine.internal.pushdown.Store;
import dev.pagewright.engine.internal.pushdown.StoreSource;
import dev.pagewright.engine.internal.row.RowStep;
import dev.pagewright.engine.internal.row.Rows;
import dev.pagewright.runtime.spi.Key;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Runs one plan: source, filter, group, order and window, as far as the plan has them. */
public final class Pipeline {
  private final Plan plan;
  private final Call call;
  private final Settings settings;
  private @Nullable LongSupplier scanned;
  private @Nullable LongSupplier matched;
  private @Nullable Boolean groupedInDatabase;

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
    if (request.atSource() == null) {
      SortTrial.run(request, source);
      return plan.isScan()
          ? window(scan(request, source), plan.sortsRows(), source)
          : request.open();
    }
    return inStore(
        request,
        source,
        pushed ->
            pushed.keptConditions().isEmpty() && pushed.sortsRows()
                ? pushed.rows(plan.window())
                : pushed.sortsRows() || plan.window().isAll()
                    ? window(scan(pushed), !pushed.sortsRows(), source)
                    : sortedPage(scan(pushed), request, source));
  }

  /** A store's rows come in any order, so only the key settles a tie across the page's end. */
  private <R> PageRows<R> sortedPage(Rows<R> rows, ReadRequest<R> request, RowSource<R> source) {
    Window andNext = new Window(plan.window().start(), plan.window().limit() + 1);
    UniqueKeys<R> keys = UniqueKeys.ofPages(request.method());
    return new WindowedRows<>(
        new RowStep<>(ordered(rows, plan.order(), source::keyOf, new Footprint()::of, andNext)) {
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
    if (request.atSource() == null) {
      return fold(scan(request, source), aggregation);
    }
    return inStore(
        request,
        source,
        pushed -> {
          PushedPlan.Grouped grouped = pushed.groups(endedByKey(aggregation), settings);
          groupedInDatabase = grouped != null;
          if (grouped == null) {
            return fold(scan(pushed), aggregation);
          }

          scanned = grouped::rows;
          matched = grouped::rows;
          return select(grouped.groups(), aggregation, grouped.memory());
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
      ReadRequest<R> request, RowSource<R> source, Remainder<R, T> remainder) throws Exception {
    Store<R> store = StoreSource.open(request);
    try {
      PushedPlan<R> pushed = new PushedPlan<>(store, request, plan, call);
      return new StoreResult<>(
          remainder.of(pushed),
          store,
          isEmpty -> {
            boolean noneMatched = plan.aggregation() == null ? isEmpty : rowsMatched() == 0;
            if (plan.isScan()) {
              Explanation.give(
                  plan,
                  source.filters(),
                  request.type(),
                  pushed.texts(!noneMatched),
                  noneMatched,
                  call);
            }
          });
    } catch (Exception | Error e) {
      store.close();
      throw e;
    }
  }

  private <R> Rows<R> scan(ReadRequest<R> request, RowSource<R> source) {
    return scan(request.open(), all -> new FilteredRows<>(all, plan, source.filters(), call));
  }

  private <R> Rows<R> scan(PushedPlan<R> pushed) {
    return scan(
        pushed.rows(Window.ALL),
        some -> new FilteredRows<>(some, pushed.keptConditions(), plan.zone(), call));
  }

  private <R> Rows<R> scan(Rows<R> input, UnaryOperator<Rows<R>> filter) {
    ReportedRows<R> all = new ReportedRows<>(input, call.progress());
    Rows<R> matching = filter.apply(all);
    scanned = all::count;
    matched = () -> matching.total().orElseThrow();
    return matching;
  }

  private PageRows<GroupRow> fold(Rows<?> rows, Aggregation aggregation) {
    AggregateMemory memory = new AggregateMemory(call, settings);
    return select(
        new FoldedGroups<>(rows, aggregation, plan.zone(), memory, call), aggregation, memory);
  }

  private PageRows<GroupRow> select(
      Groups groups, Aggregation aggregation, AggregateMemory memory) {
    Rows<GroupRow> selected = new SelectedGroups(groups, aggregation, plan.zone(), memory, call);
    return new WindowedRows<>(
        ordered(selected, endedByKey(aggregation), group -> null, group -> 0, plan.window()),
        plan.window());
  }

  private <R> PageRows<R> window(Rows<R> rows, boolean sorts, RowSource<R> source) {
    return new WindowedRows<>(
        sorts
            ? ordered(rows, plan.order(), source::keyOf, new Footprint()::of, plan.window())
            : rows,
        plan.window());
  }

  private <R> Rows<R> ordered(
      Rows<R> rows,
      List<SortArgument.Term> order,
      Function<R, @Nullable Key> keys,
      ToLongFunction<R> sizes,
      Window window) {
    return new OrderedRows<>(
        rows, order, keys, window, settings.get(AggregateOptions.MAX_GROUPS), sizes, call);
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
