package dev.pagewright.engine.internal.tool.plan;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.engine.internal.source.cursor.CursorTime;
import dev.pagewright.engine.internal.source.cursor.Position;
import dev.pagewright.engine.internal.source.cursor.Window;
import dev.pagewright.engine.internal.source.method.RepositoryMethod;
import dev.pagewright.engine.internal.tool.argument.ArgumentReader;
import dev.pagewright.engine.internal.tool.argument.SortArgument;
import dev.pagewright.query.internal.language.CallLanguage;
import dev.pagewright.query.internal.plan.Planner;
import dev.pagewright.query.internal.row.Columns;
import dev.pagewright.query.internal.store.Order;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import dev.pagewright.query.internal.text.Spelling;
import dev.pagewright.query.internal.text.Times;
import dev.pagewright.runtime.SortOrder;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.Filter;
import dev.pagewright.runtime.spi.ToolDefinition;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the plan of each tool of one method. A faulty argument is noted, and counts as absent. */
public final class PlanReader {
  private final RepositoryMethod<?> method;
  private final ToolDefinition tool;
  private final Columns columns;
  private final ZoneId defaultZone;
  private final @Nullable String aggregateTool;

  /**
   * Takes in {@code aggregateTool} the one that an error may point to; null if there is none, or it
   * is off.
   */
  public PlanReader(
      RepositoryMethod<?> method, ZoneId defaultZone, @Nullable String aggregateTool) {
    this.aggregateTool = aggregateTool;
    this.method = method;
    this.tool = method.definition();
    this.columns = method.type().columns();
    this.defaultZone = defaultZone;
  }

  /** Returns the built-in arguments of one of the method's tools. A filter keeps its name. */
  public Set<BuiltInArgument> builtIns(BuiltInArgument.ToolKind kind) {
    BuiltInArgument.Traits traits =
        new BuiltInArgument.Traits(
            tool.isPagedByCursor(),
            tool.outputSchema() != null,
            !tool.sortable().isEmpty(),
            columns.hasType(FieldType.INSTANT),
            tool.aggregate() != null || tool.export() != null);
    Set<BuiltInArgument> builtIns = new HashSet<>(BuiltInArgument.of(kind, traits));
    for (Filter<?> filter : tool.filters()) {
      builtIns.removeIf(argument -> argument.wireName().equals(filter.name()));
    }
    return builtIns;
  }

  /** Reads a page. One by cursor starts at the beginning, until its cursor is opened. */
  public RowsArguments page(ArgumentReader arguments) {
    boolean hasWhere = arguments.isSent(BuiltInArgument.WHERE);
    boolean hasZone = arguments.isSent(BuiltInArgument.TIME_ZONE);
    // A page that takes where may scan, and so can sort by any field.
    boolean sortsByAny =
        arguments.isSent(BuiltInArgument.SORT) && arguments.takes(BuiltInArgument.WHERE);
    List<SortArgument.Term> sent = sortsByAny ? anyOrder(arguments) : methodsOrder(arguments);
    List<Order> order = orDefault(sent);
    // An order without terms is that of the key.
    boolean serverSorts = order.isEmpty() ? tool.isUnordered() : isBeyondTheMethod(order);
    Window window = pageWindow(tool, arguments);
    Planner planner = hasWhere || hasZone || serverSorts ? conditionsOnRows(arguments) : null;
    return new RowsArguments(
        planner,
        order,
        serverSorts,
        !sent.isEmpty() && canTie(sent),
        window,
        planner == null ? defaultZone : planner.language().zone());
  }

  public RowsArguments export(ArgumentReader arguments) {
    List<Order> order = order(arguments);
    Planner planner = conditionsOnRows(arguments);
    return new RowsArguments(
        planner, order, isBeyondTheMethod(order), false, Window.ALL, planner.language().zone());
  }

  public GroupsArguments aggregate(ArgumentReader arguments) {
    return new GroupsArguments(arguments, conditions(arguments));
  }

  private Planner conditions(ArgumentReader arguments) {
    CallLanguage language =
        new CallLanguage(columns, arguments.values().maxDigits(), zone(arguments));
    arguments.lookAhead(
        BuiltInArgument.CURSOR, cursor -> CursorTime.of(cursor).ifPresent(language::resumeAt));
    Planner planner = new Planner(language, aggregateTool);
    arguments.forEachString(BuiltInArgument.WHERE, planner::addCondition);
    return planner;
  }

  /** Rows have no member for the zone, as groups do, so a warning names it. */
  private Planner conditionsOnRows(ArgumentReader arguments) {
    Planner planner = conditions(arguments);
    CallLanguage language = planner.language();
    language.requireCoherence();
    if (language.usesZone()) {
      language.warn(
          "Dates and times without an offset in where were read in the time zone "
              + language.zone().getId()
              + ".");
    }
    if (language.usedNow() != null && arguments.takes(BuiltInArgument.OFFSET)) {
      language.warn(
          "now() was "
              + language.usedNow()
              + ". For further pages to be of the same rows, write that in its place.");
    }
    return planner;
  }

  /** Returns the order of a call that can sort only as its method does. */
  public List<Order> order(ArgumentReader arguments) {
    return orDefault(methodsOrder(arguments));
  }

  private List<SortArgument.Term> methodsOrder(ArgumentReader arguments) {
    return arguments.isSent(BuiltInArgument.SORT)
        ? SortArgument.read(arguments, BuiltInArgument.SORT, tool.sortable().keySet())
        : List.of();
  }

  private List<Order> orDefault(List<SortArgument.Term> sent) {
    List<Order> order = new ArrayList<>();
    for (SortArgument.Term term : sent) {
      order.add(method.orderBy(term.name(), term.descending()));
    }
    for (SortOrder.Term term : sent.isEmpty() ? tool.defaultSort() : List.<SortOrder.Term>of()) {
      order.add(method.orderBy(term.field(), term.descending()));
    }
    return order;
  }

  /** A tie on a hidden field can't be seen. */
  private boolean canTie(List<SortArgument.Term> order) {
    List<String> names = order.stream().map(SortArgument.Term::name).toList();
    return names.stream().allMatch(columns::has)
        && (tool.key().isEmpty() || !names.containsAll(tool.key().keySet()));
  }

  private List<SortArgument.Term> anyOrder(ArgumentReader arguments) {
    Set<String> names = new LinkedHashSet<>(tool.sortable().keySet());
    names.addAll(columns.reachable(column -> column.isSingleValued() && column.lists().isEmpty()));
    return SortArgument.read(arguments, BuiltInArgument.SORT, text -> sortedField(text, names));
  }

  private static String sortedField(String text, Set<String> names) {
    // The nearest name to amount - tax is amount, which gives another order.
    if (text.chars().anyMatch(c -> ",(+-*/".indexOf(c) >= 0)
        && names.stream().noneMatch(text::equalsIgnoreCase)
        && names.stream().anyMatch(text::contains)) {
      throw new InvalidArgumentException(
          "a page sorts by fields, one in each item, and not by expressions; "
              + Spelling.refusal("", names));
    }
    return Spelling.choose(text, names);
  }

  private boolean isBeyondTheMethod(List<Order> order) {
    boolean isBeyond = false;
    String hidden = null;
    for (Order term : order) {
      String name = term.column().path();
      isBeyond |= tool.propertyToSortBy(name) == null;
      hidden = hidden == null && !columns.has(name) ? name : hidden;
    }
    if (isBeyond && hidden != null) {
      throw new ToolException(
          "sort can have %s only together with %s."
              .formatted(hidden, String.join(", ", tool.sortable().keySet())));
    }
    return isBeyond;
  }

  public static Window pageWindow(ToolDefinition tool, ArgumentReader arguments) {
    Position start =
        new Position.Offset(arguments.integer(BuiltInArgument.OFFSET, 0, tool.maxOffset(), 0));
    return new Window(
        start, arguments.integer(BuiltInArgument.LIMIT, 1, tool.maxLimit(), tool.defaultLimit()));
  }

  private ZoneId zone(ArgumentReader arguments) {
    ZoneId zone =
        arguments.optional(
            BuiltInArgument.TIME_ZONE,
            value -> Times.parse(ZoneId.class, arguments.values().text(value)));
    return requireNonNullElse(zone, defaultZone);
  }
}
