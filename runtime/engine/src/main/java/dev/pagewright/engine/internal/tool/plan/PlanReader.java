package dev.pagewright.engine.internal.tool.plan;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.source.cursor.CursorTime;
import dev.pagewright.engine.internal.source.cursor.Position;
import dev.pagewright.engine.internal.source.cursor.Window;
import dev.pagewright.engine.internal.source.method.RepositoryMethod;
import dev.pagewright.engine.internal.tool.access.Gate;
import dev.pagewright.engine.internal.tool.argument.ArgumentReader;
import dev.pagewright.engine.internal.tool.argument.SortArgument;
import dev.pagewright.query.internal.plan.Planner;
import dev.pagewright.query.internal.store.Order;
import dev.pagewright.query.internal.text.Times;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.Filter;
import dev.pagewright.runtime.spi.ToolDefinition;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the plan of each tool of one method. A faulty argument is noted, and counts as absent. */
public final class PlanReader {
  final RepositoryMethod<?> method;
  final ZoneId defaultZone;
  private final Settings settings;
  private final @Nullable String aggregateTool;
  private final Map<String, RepositoryMethod<?>> methods;
  private final Gate gate;

  /**
   * Creates the reader of a method's tools.
   *
   * @param aggregateTool the one that an error may point to; null if there is none, or it is off
   * @param methods all of the server's, by the names of their page tools
   */
  public PlanReader(
      RepositoryMethod<?> method,
      ZoneId defaultZone,
      Settings settings,
      @Nullable String aggregateTool,
      Map<String, RepositoryMethod<?>> methods,
      Gate gate) {
    this.method = method;
    this.defaultZone = defaultZone;
    this.settings = settings;
    this.aggregateTool = aggregateTool;
    this.methods = methods;
    this.gate = gate;
  }

  /** Returns the built-in arguments of one of the method's tools. A filter keeps its name. */
  public Set<BuiltInArgument> builtIns(BuiltInArgument.ToolKind kind) {
    ToolDefinition tool = method.definition();
    BuiltInArgument.Traits traits =
        new BuiltInArgument.Traits(
            tool.isPagedByCursor(),
            tool.outputSchema() != null,
            !tool.sortable().isEmpty(),
            method.type().columns().hasType(FieldType.INSTANT) || !tool.relations().isEmpty(),
            tool.aggregate() != null || tool.export() != null);
    Set<BuiltInArgument> builtIns = new HashSet<>(BuiltInArgument.of(kind, traits));
    for (Filter<?> filter : tool.filters()) {
      builtIns.removeIf(argument -> argument.wireName().equals(filter.name()));
    }
    return builtIns;
  }

  /**
   * Reads a page, but for its fields. One by cursor starts at the beginning, until that is opened.
   */
  public RowsArguments page(ArgumentReader arguments, Call call) {
    return new RowsArguments(this, BuiltInArgument.ToolKind.PAGE, arguments, call);
  }

  public RowsArguments export(ArgumentReader arguments, Call call) {
    return new RowsArguments(this, BuiltInArgument.ToolKind.EXPORT, arguments, call);
  }

  public GroupsArguments aggregate(ArgumentReader arguments, Call call) {
    Planner planner = planner(BuiltInArgument.ToolKind.AGGREGATE, arguments, call);
    arguments.forEachString(BuiltInArgument.WHERE, planner::addCondition);
    return new GroupsArguments(arguments, planner);
  }

  Planner planner(BuiltInArgument.ToolKind kind, ArgumentReader arguments, Call call) {
    ZoneId zone =
        arguments.optional(
            BuiltInArgument.TIME_ZONE,
            value -> Times.parse(ZoneId.class, arguments.values().text(value)));
    Planner planner =
        new Planner(
            new ToolSource(method, new OtherTools(methods, gate, kind, settings, call)),
            arguments.values().maxDigits(),
            requireNonNullElse(zone, defaultZone),
            aggregateTool);
    arguments.lookAhead(
        BuiltInArgument.CURSOR,
        cursor -> CursorTime.of(cursor).ifPresent(planner.language()::resumeAt));
    return planner;
  }

  public static Window pageWindow(ToolDefinition tool, ArgumentReader arguments) {
    Position start =
        new Position.Offset(arguments.integer(BuiltInArgument.OFFSET, 0, tool.maxOffset(), 0));
    return new Window(
        start, arguments.integer(BuiltInArgument.LIMIT, 1, tool.maxLimit(), tool.defaultLimit()));
  }

  /** Returns the order of a call that can sort only as its method does. */
  public static List<Order> methodsOrder(RepositoryMethod<?> method, ArgumentReader arguments) {
    ToolDefinition tool = method.definition();
    List<Order> order = new ArrayList<>();
    if (arguments.isSent(BuiltInArgument.SORT)) {
      for (SortArgument.Term term :
          SortArgument.read(arguments, BuiltInArgument.SORT, tool.sortable().keySet())) {
        order.add(method.orderBy(term.name(), term.descending()));
      }
    }
    return order;
  }
}
