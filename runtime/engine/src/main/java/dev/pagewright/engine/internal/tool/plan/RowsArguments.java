package dev.pagewright.engine.internal.tool.plan;

import static java.util.stream.Collectors.joining;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.source.cursor.ConditionText;
import dev.pagewright.engine.internal.source.cursor.Position;
import dev.pagewright.engine.internal.source.cursor.Window;
import dev.pagewright.engine.internal.source.method.Filters;
import dev.pagewright.engine.internal.source.method.MethodTable;
import dev.pagewright.engine.internal.source.method.RepositoryMethod;
import dev.pagewright.engine.internal.source.row.ShownRows;
import dev.pagewright.engine.internal.tool.argument.ArgumentReader;
import dev.pagewright.engine.internal.tool.argument.SortArgument;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.language.CallLanguage;
import dev.pagewright.query.internal.plan.Plan;
import dev.pagewright.query.internal.plan.Planner;
import dev.pagewright.query.internal.plan.RowValues;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.Columns;
import dev.pagewright.query.internal.row.Rows;
import dev.pagewright.query.internal.run.Result;
import dev.pagewright.query.internal.store.Order;
import dev.pagewright.query.internal.store.Table;
import dev.pagewright.query.internal.text.Spelling;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.spi.ToolDefinition;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a page or an export asks of a method's rows. */
public final class RowsArguments {
  private final PlanReader plans;
  private final RepositoryMethod<?> method;
  private final Columns columns;
  private final BuiltInArgument.ToolKind kind;
  private final ArgumentReader arguments;
  private final Call call;
  private final List<Order> order;
  private final boolean isBeyondTheMethod;
  private final boolean mayTie;
  private final List<Column> fields = new ArrayList<>();
  private Window window;

  /** Null until the call has an expression, so that a plain page loads no language. */
  private @Nullable RowValues values;

  RowsArguments(
      PlanReader plans, BuiltInArgument.ToolKind kind, ArgumentReader arguments, Call call) {
    this.plans = plans;
    this.method = plans.method;
    this.columns = method.type().columns();
    this.kind = kind;
    this.arguments = arguments;
    this.call = call;
    boolean isPage = kind == BuiltInArgument.ToolKind.PAGE;
    boolean hasWhere = !isPage || arguments.isSent(BuiltInArgument.WHERE);
    boolean hasZone = isPage && arguments.isSent(BuiltInArgument.TIME_ZONE);
    // A tool that takes where may scan, and so can sort by anything.
    List<Order> sent =
        arguments.isSent(BuiltInArgument.SORT) && arguments.takes(BuiltInArgument.WHERE)
            ? anyOrder()
            : PlanReader.methodsOrder(method, arguments);
    this.order = sent.isEmpty() ? method.defaultOrder() : sent;
    // An order without terms is that of the key.
    this.isBeyondTheMethod =
        order.isEmpty() ? isPage && method.definition().isUnordered() : isBeyondTheMethod(order);
    this.mayTie = !sent.isEmpty() && canTie(sent);
    this.window = isPage ? PlanReader.pageWindow(method.definition(), arguments) : Window.ALL;
    if (hasWhere || hasZone || isBeyondTheMethod) {
      arguments.forEachString(BuiltInArgument.WHERE, values().rows()::addCondition);
    }
  }

  private RowValues values() {
    if (values == null) {
      values = new RowValues(plans.planner(kind, arguments, call));
      arguments.lookAhead(BuiltInArgument.FIELDS, values::noteAlias);
    }
    return values;
  }

  private List<Order> anyOrder() {
    Set<String> names = new LinkedHashSet<>(method.definition().sortable().keySet());
    names.addAll(columns.reachable(column -> column.isSingleValued() && column.lists().isEmpty()));
    Map<String, Expression> computed = new HashMap<>();
    List<Order> terms = new ArrayList<>();
    for (SortArgument.Term term :
        SortArgument.read(
            arguments, BuiltInArgument.SORT, text -> sortedValue(text, names, computed))) {
      Expression value = computed.get(term.name());
      terms.add(
          value == null
              ? method.orderBy(term.name(), term.descending())
              : new Order(value, term.descending(), term.name()));
    }
    return terms;
  }

  private String sortedValue(String text, Set<String> names, Map<String, Expression> computed) {
    if (isOwn(text, names)) {
      return Spelling.choose(text, names);
    }
    Order term = values().orderBy(text, false);
    computed.put(term.name(), term.value());
    return term.name();
  }

  /** Returns whether a text is meant as one of some names, even if it is misspelt. */
  private boolean isOwn(String text, Collection<String> names) {
    return names.contains(text)
        || names.stream().anyMatch(text::equalsIgnoreCase)
        || !values().isMoreThanAField(text);
  }

  private boolean isBeyondTheMethod(List<Order> terms) {
    ToolDefinition tool = method.definition();
    boolean isBeyond = false;
    String hidden = null;
    for (Order term : terms) {
      isBeyond |= term.ownField() == null || tool.propertyToSortBy(term.name()) == null;
      hidden = hidden == null && isHidden(term) ? term.name() : hidden;
    }
    if (isBeyond && hidden != null) {
      throw new ToolException(
          "sort can have %s only together with %s."
              .formatted(hidden, String.join(", ", tool.sortable().keySet())));
    }
    return isBeyond;
  }

  private boolean isHidden(Order term) {
    return term.ownField() != null && !columns.has(term.name());
  }

  /** A tie on a hidden field can't be seen. */
  private boolean canTie(List<Order> terms) {
    Set<String> key = method.definition().key().keySet();
    return terms.stream().noneMatch(this::isHidden)
        && (key.isEmpty() || !terms.stream().map(Order::name).toList().containsAll(key));
  }

  /** Reads what the answer shows of each row. */
  public void readFields() {
    if (arguments.isSent(BuiltInArgument.FIELDS)) {
      arguments.forEachName(BuiltInArgument.FIELDS, this::show);
    }
  }

  private void show(String text) {
    if (isOwn(text, columns.paths())) {
      Column field = columns.choose(text);
      fields.add(field);
      if (values != null && values.isComputed()) {
        values.showFields(columns.flatten(List.of(field)));
      }
      return;
    }
    if (!values().isComputed() && !fields.isEmpty()) {
      values().showFields(columns.flatten(fields));
    }
    values().show(text);
  }

  public void startAt(Position start) {
    window = new Window(start, window.limit());
  }

  public Position start() {
    return window.start();
  }

  /** Returns whether it takes more than one page of the method's rows. */
  private boolean scansOwnRows() {
    return isBeyondTheMethod || window.isAll() || (values != null && values.rows().hasConditions());
  }

  /** Returns whether it may read all the rows of some tool. */
  public boolean isScan() {
    return scansOwnRows() || (values != null && values.rows().readsOthers());
  }

  /** Returns a text that is the same for conditions that mean the same; empty for none. */
  public String conditionsText() {
    if (values == null || !values.rows().hasConditions()) {
      return "";
    }
    CallLanguage language = values.rows().language();
    return ConditionText.of(values.rows().conditions())
        + (language.usesZone() ? language.zone().getId() : "");
  }

  /** Returns what {@code now()} stands for, or null if the call does not have it. */
  public @Nullable Instant now() {
    return values == null ? null : values.rows().language().usedNow();
  }

  /** Returns a text that is the same for orders that mean the same. */
  public String orderText() {
    return isBeyondTheMethod
        ? order.stream()
            .map(
                term ->
                    (term.descending() ? "-" : "+")
                        + (term.ownField() != null
                            ? term.name()
                            : ConditionText.of(List.of(term.value()))))
            .collect(joining("\n"))
        : method.endedByKey(order).toSql();
  }

  public Question question(Filters filters) {
    Table<?> table =
        new MethodTable<>(
            method, filters, isBeyondTheMethod ? null : order, window, scansOwnRows(), call, call);
    int ranking = mayTie ? order.size() : 0;
    if (values == null) {
      return new Question(
          Question.sortedWindow(new Plan.Scan(table, null), order, ranking, window),
          plans.defaultZone,
          false,
          List.of());
    }
    Planner planner = values.rows();
    CallLanguage language = planner.language();
    language.requireCoherence();
    if (language.usesZone()) {
      // Rows have no member for the zone, as groups do.
      language.warn(
          "Dates and times without an offset%s were read in the time zone %s."
              .formatted(planner.hasConditions() ? " in where" : "", language.zone().getId()));
    }
    if (language.usedNow() != null && arguments.takes(BuiltInArgument.OFFSET)) {
      language.warn(
          "now() was "
              + language.usedNow()
              + ". For further pages to be of the same rows, write that in its place.");
    }
    Plan rows = scansOwnRows() ? planner.rows(table) : planner.joined(new Plan.Scan(table, null));
    return new Question(
        planner.withSubqueries(Question.sortedWindow(rows, order, ranking, window)),
        language.zone(),
        false,
        language.warnings());
  }

  /** Returns a result as the answer shows it. */
  public <R> Shown<R> shown(Result<R> result) {
    if (values != null && values.isComputed()) {
      ShownRows<R> rows = new ShownRows<>(result, values.shown());
      return new Shown<>(rows, rows.chosen());
    }
    return new Shown<>(result, fields);
  }

  /**
   * The rows of an answer.
   *
   * @param fields the columns that the caller names; none for the default
   */
  public record Shown<R>(Rows<R> rows, List<Column> fields) {}
}
