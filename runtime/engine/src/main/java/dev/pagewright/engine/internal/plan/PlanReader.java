package dev.pagewright.engine.internal.plan;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.engine.internal.source.cursor.Position;
import dev.pagewright.engine.internal.source.cursor.Window;
import dev.pagewright.engine.internal.source.row.Columns;
import dev.pagewright.engine.internal.tool.argument.ArgumentReader;
import dev.pagewright.engine.internal.tool.argument.SortArgument;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import dev.pagewright.query.internal.text.Spelling;
import dev.pagewright.query.internal.text.Times;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.Filter;
import dev.pagewright.runtime.spi.ToolDefinition;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the plan of each tool of one method. A faulty argument is noted, and counts as absent. */
public final class PlanReader {
  private final ToolDefinition tool;
  private final Columns columns;
  private final ZoneId defaultZone;
  private final @Nullable String aggregateTool;

  /**
   * Takes in {@code aggregateTool} the one that an error may point to; null if there is none, or it
   * is off.
   */
  public PlanReader(
      ToolDefinition tool, Columns columns, ZoneId defaultZone, @Nullable String aggregateTool) {
    this.aggregateTool = aggregateTool;
    this.tool = tool;
    this.columns = columns;
    this.defaultZone = defaultZone;
  }

  /** Returns the built-in arguments of one of the method's tools. A filter keeps its name. */
  public Set<BuiltInArgument> builtIns(BuiltInArgument.ToolKind kind) {
    BuiltInArgument.Traits traits =
        new BuiltInArgument.Traits(
            tool.isPagedByCursor(),
            tool.outputSchema() != null,
            !tool.sortable().isEmpty(),
            columns.hasType(Field.Type.INSTANT),
            tool.aggregate() != null || tool.export() != null);
    Set<BuiltInArgument> builtIns = new HashSet<>(BuiltInArgument.of(kind, traits));
    for (Filter<?> filter : tool.filters()) {
      builtIns.removeIf(argument -> argument.wireName().equals(filter.name()));
    }
    return builtIns;
  }

  /**
   * Returns the plan of a page. One by cursor starts at the beginning, until its cursor is opened.
   */
  public Plan page(ArgumentReader arguments) {
    boolean hasWhere = arguments.isSent(BuiltInArgument.WHERE);
    boolean hasZone = arguments.isSent(BuiltInArgument.TIME_ZONE);
    // A page that takes where may scan, and so can sort by any field.
    boolean sortsByAny =
        arguments.isSent(BuiltInArgument.SORT) && arguments.takes(BuiltInArgument.WHERE);
    List<SortArgument.Term> order =
        sortsByAny ? orDefault(tool, anyOrder(arguments)) : order(tool, arguments);
    // An order without terms is that of the key.
    boolean sortsRows = order.isEmpty() ? tool.isUnordered() : isBeyondTheMethod(order);
    Window window = pageWindow(tool, arguments);
    return hasWhere || hasZone || sortsRows
        ? scan(arguments).rows(order, sortsRows, window)
        : Plan.of(order, window);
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

  private boolean isBeyondTheMethod(List<SortArgument.Term> order) {
    if (order.stream().allMatch(term -> tool.propertyToSortBy(term.name()) != null)) {
      return false;
    }
    for (SortArgument.Term term : order) {
      if (!columns.has(term.name())) {
        throw new ToolException(
            "sort can have %s only together with %s."
                .formatted(term.name(), String.join(", ", tool.sortable().keySet())));
      }
    }
    return true;
  }

  public static Window pageWindow(ToolDefinition tool, ArgumentReader arguments) {
    Position start =
        new Position.Offset(arguments.integer(BuiltInArgument.OFFSET, 0, tool.maxOffset(), 0));
    return new Window(
        start, arguments.integer(BuiltInArgument.LIMIT, 1, tool.maxLimit(), tool.defaultLimit()));
  }

  public Plan aggregate(ArgumentReader arguments) {
    return scan(arguments).groups();
  }

  public Plan export(ArgumentReader arguments) {
    List<SortArgument.Term> order = order(tool, arguments);
    return scan(arguments).rows(order, isBeyondTheMethod(order), Window.ALL);
  }

  private ScanArguments scan(ArgumentReader arguments) {
    return new ScanArguments(arguments, columns, zone(arguments), aggregateTool);
  }

  public static List<SortArgument.Term> order(ToolDefinition tool, ArgumentReader arguments) {
    return orDefault(
        tool,
        arguments.isSent(BuiltInArgument.SORT)
            ? SortArgument.read(arguments, BuiltInArgument.SORT, tool.sortable().keySet())
            : List.of());
  }

  private static List<SortArgument.Term> orDefault(
      ToolDefinition tool, List<SortArgument.Term> sent) {
    return sent.isEmpty()
        ? tool.defaultSort().stream()
            .map(term -> new SortArgument.Term(term.field(), term.descending(), true))
            .toList()
        : sent;
  }

  private ZoneId zone(ArgumentReader arguments) {
    ZoneId zone =
        arguments.optional(
            BuiltInArgument.TIME_ZONE,
            value -> Times.parse(ZoneId.class, arguments.values().text(value)));
    return requireNonNullElse(zone, defaultZone);
  }
}
