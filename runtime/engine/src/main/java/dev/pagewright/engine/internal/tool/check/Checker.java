package dev.pagewright.engine.internal.tool.check;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.call.ServerThreads;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.engine.internal.output.answer.Answer;
import dev.pagewright.engine.internal.source.cursor.Position;
import dev.pagewright.engine.internal.source.cursor.Window;
import dev.pagewright.engine.internal.source.method.MethodTable;
import dev.pagewright.engine.internal.source.method.PagingException;
import dev.pagewright.engine.internal.source.method.ReadRequest;
import dev.pagewright.engine.internal.source.method.RepositoryMethod;
import dev.pagewright.engine.internal.source.method.SourceRows;
import dev.pagewright.engine.internal.tool.access.Gate;
import dev.pagewright.engine.internal.tool.argument.ArgumentReader;
import dev.pagewright.engine.internal.tool.argument.FilterValues;
import dev.pagewright.engine.internal.tool.call.CallRunner;
import dev.pagewright.engine.internal.tool.call.PreparedCall;
import dev.pagewright.engine.internal.tool.plan.PlanReader;
import dev.pagewright.engine.internal.tool.plan.Question;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.store.Order;
import dev.pagewright.query.internal.store.Relation;
import dev.pagewright.runtime.CheckReport;
import dev.pagewright.runtime.CheckReport.Kind;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.spi.ToolDefinition;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks one tool. Each page is a call of its own, through the interceptors, as a client's is. */
public final class Checker<R> {
  /** Small pages have the most page breaks, but would take too long to walk a large table. */
  private static final int SMALL_WALK_PAGES = 200;

  private static final int SORTED_WALK_PAGES = 20;

  private final CallRunner runner;
  private final Gate gate;
  private final ServerThreads threads;
  private final RepositoryMethod<R> method;
  private final FilterValues filters;
  private final Settings settings;
  private final Findings findings = new Findings();
  private final List<String> walks = new ArrayList<>();
  private final Set<String> notes = new LinkedHashSet<>();

  private boolean hasStore;

  private Checker(
      CallRunner runner,
      Gate gate,
      ServerThreads threads,
      RepositoryMethod<R> method,
      FilterValues filters,
      Settings settings) {
    this.settings = settings;
    this.runner = runner;
    this.gate = gate;
    this.threads = threads;
    this.method = method;
    this.filters = filters;
  }

  /** Checks a method, given its filters and, if wanted, a {@code sort}. */
  public static CheckReport check(
      RepositoryMethod<?> method,
      Map<String, ?> arguments,
      Settings settings,
      CallRunner runner,
      Gate gate,
      ServerThreads threads) {
    ToolDefinition tool = method.definition();
    try {
      boolean takesSort =
          !tool.sortable().isEmpty()
              && tool.filters().stream()
                  .noneMatch(filter -> filter.name().equals(BuiltInArgument.SORT.wireName()));
      Set<BuiltInArgument> builtIns = takesSort ? Set.of(BuiltInArgument.SORT) : Set.of();
      ArgumentReader reader = new ArgumentReader(tool.name(), builtIns, arguments, settings);
      FilterValues filters = reader.filters(tool.filters());
      // An order that the server gives shows nothing about the method.
      List<Order> sent = PlanReader.methodsOrder(method, reader);
      List<Order> sort =
          (sent.isEmpty() ? method.defaultOrder() : sent)
              .stream().filter(term -> tool.propertyToSortBy(term.name()) != null).toList();
      reader.finish();
      return new Checker<>(runner, gate, threads, method, filters, settings)
          .run(sort, takesSort && !arguments.containsKey(BuiltInArgument.SORT.wireName()));
    } catch (ToolException e) {
      return failed(tool.name(), String.valueOf(e.getMessage()));
    }
  }

  /** Returns the report of a check that could not start. */
  public static CheckReport failed(String tool, String reason) {
    return new CheckReport(
        tool, List.of(), List.of(new CheckReport.Finding(Kind.FAILED_CALL, reason)));
  }

  private CheckReport run(List<Order> sort, boolean tryEachSort) {
    String name = method.definition().name();
    // Without its position honoured, a walk would never end.
    if (call(false, call -> probe(sort, call))) {
      Walk scan = scan(sort);
      walkAtEachSize(sort, "", scan, Integer.MAX_VALUE);
      if (scan.rows.isEmpty() && findings.all().isEmpty()) {
        return new CheckReport(name, List.of(), List.of());
      }
      if (hasStore) {
        call(true, this::compareColumns);
      }
      for (String field : tryEachSort ? sortedByMethod() : List.<String>of()) {
        walkAtEachSize(sortBy(field, false), " by " + field, scan, SORTED_WALK_PAGES);
        Walk descending = new Walk("limit " + method.definition().maxLimit() + " by -" + field);
        walk(
            descending,
            sortBy(field, true),
            method.definition().maxLimit(),
            SORTED_WALK_PAGES,
            scan);
        findings.compareRows(judged(descending), scan);
      }
    }
    notes.forEach(note -> walks.add("note: " + note));
    return new CheckReport(name, walks, findings.all());
  }

  private List<String> sortedByMethod() {
    ToolDefinition tool = method.definition();
    return tool.sortable().keySet().stream()
        .filter(field -> tool.propertyToSortBy(field) != null)
        .toList();
  }

  private List<Order> sortBy(String field, boolean descending) {
    return List.of(method.orderBy(field, descending));
  }

  private void compareColumns(Call call) throws Exception {
    try (Relation<R> store =
        new MethodTable<>(method, filters, List.of(), Window.ALL, true, call, call).open()) {
      walks.add(
          new ColumnComparison<>(store, method.type(), method.definition().key().keySet())
              .run(findings));
    }
  }

  /** Opens a window as a tool would, but a scan without the steps that hide its source's advice. */
  @SuppressWarnings("unchecked") // A plan without groups gives the method's rows.
  private Rows<R> open(List<Order> sort, Window window, Call call) throws Exception {
    ReadRequest<R> request = method.request(filters, sort, window, call, call);
    hasStore |= request.atSource() != null;
    return request.atSource() == null
        ? request.open()
        : (Rows<R>) Question.ofRows(method, filters, sort, window, call).open(call, settings);
  }

  private void probe(List<Order> sort, Call call) throws Exception {

    ReadRequest<R> request =
        method.request(filters, sort, new Window(Position.START, 1), call, call);
    if (request.atSource() != null) {
      return;
    }
    try (SourceRows<R> rows = request.open()) {
      rows.probePosition();
      if (request.query().takesLimit() && rows.probeLimit() > 1) {
        findings.add(
            Kind.IGNORED_LIMIT,
            "Asked for one row, the method returned more. Likely cause: the limit does not reach the query.");
      }
    }
  }

  private Walk scan(List<Order> sort) {
    Walk walk = new Walk("the scan");
    walk.complete =
        call(
            true,
            call -> {
              try (Rows<R> rows = open(sort, Window.ALL, call)) {
                rows.feed(row -> walk.rows.add(method.identify(row)));
                walk.total = rows.total();
                if (rows instanceof SourceRows<R> fetched) {
                  Optional.ofNullable(fetched.advice()).ifPresent(notes::add);
                }
              }
            });
    return judged(walk);
  }

  private void walkAtEachSize(List<Order> sort, String sorted, Walk scan, int maxPages) {
    ToolDefinition tool = method.definition();
    Walk first = null;
    for (int limit :
        IntStream.of(tool.maxLimit(), tool.defaultLimit(), 7, 2)
            .filter(size -> size <= tool.maxLimit())
            .distinct()
            .toArray()) {
      Walk walk = new Walk("limit " + limit + sorted);
      walk(
          walk, sort, limit, first == null ? maxPages : Math.min(maxPages, SMALL_WALK_PAGES), scan);
      findings.compareRows(judged(walk), scan);
      if (first == null) {
        first = walk;
      } else {
        findings.compareRows(walk, first);
        findings.compareOrder(walk, first);
      }
    }
  }

  private void walk(Walk walk, List<Order> sort, int limit, int maxPages, Walk scan) {
    Position[] position = {Position.START};
    Set<Object> distinct = new HashSet<>();
    TextOrder<R> order = new TextOrder<>(method.sortOrder(sort), method.type());
    for (int page = 0; page < maxPages && !walk.complete; page++) {
      boolean answered =
          call(
              false,
              call -> {
                try (Rows<R> rows = open(sort, new Window(position[0], limit), call)) {
                  rows.feed(
                      row -> {
                        Object identity = method.identify(row);
                        walk.rows.add(identity);
                        distinct.add(identity);
                        order.noteOn(row).ifPresent(notes::add);
                        return true;
                      });
                  walk.total = walk.total.isPresent() ? walk.total : rows.total();
                  walk.complete = !rows.hasMore();
                  position[0] = walk.complete ? Position.START : Position.after(rows);
                }
              });
      if (!answered) {
        return;
      }
      if (walk.rows.size() > 2L * Math.max(distinct.size(), scan.rows.size()) + limit) {
        findings.add(
            Kind.DUPLICATE,
            walk.label
                + " goes round in a circle. Likely cause: the position does not reach the query.");
        return;
      }
    }
  }

  private Walk judged(Walk walk) {
    walks.add(walk.toString());
    findings.judge(walk);
    return walk;
  }

  private interface Step {
    void run(Call call) throws Exception;
  }

  /** Runs a step as a call of the tool, and returns whether it succeeded. */
  private boolean call(boolean scan, Step step) {
    AtomicReference<@Nullable PagingException> fault = new AtomicReference<>();
    Call call = Call.local(threads);
    Callable<Answer> work =
        () -> {
          try {
            step.run(call);
            return Answer.of(new Utf8Buffer(0), 0);
          } catch (PagingException e) {
            fault.set(e);
            throw e;
          }
        };
    Answer answer =
        runner.call(new PreparedCall(method.definition().name(), scan, false, call, gate, work));
    PagingException found = fault.get();
    if (found != null) {
      findings.add(found);
    } else if (answer.isError()) {
      findings.add(Kind.FAILED_CALL, answer.text());
    }
    return !answer.isError();
  }
}
