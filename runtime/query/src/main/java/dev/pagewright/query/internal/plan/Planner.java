package dev.pagewright.query.internal.plan;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Figure;
import dev.pagewright.query.internal.expression.Subquery;
import dev.pagewright.query.internal.language.CallLanguage;
import dev.pagewright.query.internal.language.Fields;
import dev.pagewright.query.internal.language.ListRules;
import dev.pagewright.query.internal.language.WhereReader;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.row.Hop;
import dev.pagewright.query.internal.store.Source;
import dev.pagewright.query.internal.store.Table;
import dev.pagewright.query.internal.syntax.Select;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import dev.pagewright.runtime.ToolException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the lower part of a plan: the scan, its joins, and the conditions on its rows. */
public final class Planner {
  /** Each is a read of another tool. */
  private static final int MAX_JOINS = 32;

  private static final int MAX_SUBQUERIES = 10;
  private static final int MAX_NESTING = 3;

  private final Source source;
  private final @Nullable Planner outer;
  private final CallLanguage language;
  private final WhereReader reader;
  private final List<Expression> conditions = new ArrayList<>();
  private final List<String> typed = new ArrayList<>();
  private final Set<Column> used = new LinkedHashSet<>();
  private final Map<List<Object>, SubqueryPlanner> subplans = new LinkedHashMap<>();
  private int soughtInWhere;
  private int subqueries;
  private int joins;

  /**
   * Starts the plan of a call.
   *
   * @param maxDigits the most that a number may be typed with
   * @param aggregateTool the name of the tool that has {@code having}, if one is on
   */
  public Planner(Source source, int maxDigits, ZoneId zone, @Nullable String aggregateTool) {
    this.source = source;
    this.outer = null;
    this.language = new CallLanguage(source, maxDigits, zone, this::subquery);
    this.reader = new WhereReader(language, aggregateTool);
  }

  private Planner(Source source, Planner outer) {
    this.source = source;
    this.outer = outer;
    this.language = outer.language.within(source, this::subquery);
    this.reader = new WhereReader(language, null);
  }

  public CallLanguage language() {
    return language;
  }

  /** Reads an item of {@code where}. They come before all that is asked of groups. */
  public void addCondition(String item) {
    language
        .advising(item, () -> reader.read(item))
        .forEach(condition -> conditions.add(using(condition)));
    typed.add(item);
    soughtInWhere = language.soughtCount();
  }

  public boolean hasConditions() {
    return !typed.isEmpty();
  }

  /** Returns the conditions on whole rows, all of which must hold. */
  public List<Expression> conditions() {
    return ListRules.onRows(conditions);
  }

  /** Returns what the grouped elements of a matching row must fit, or null if any do. */
  @Nullable Expression onElements(List<Column> lists) {
    return ListRules.onElements(conditions, lists);
  }

  /** Takes note of an expression, so that the plan joins the rows which it names. */
  Expression using(Expression value) {
    used.addAll(value.fields());
    return value;
  }

  /** Returns whether what has been read so far needs more rows than the table's own. */
  public boolean readsOthers() {
    return !subplans.isEmpty() || used.stream().anyMatch(column -> column.hop() != null);
  }

  Source source() {
    return source;
  }

  private Subquery subquery(Select select, boolean isOneValue) {
    SubqueryPlanner known = subplans.get(List.of(select.text(), isOneValue));
    if (known != null) {
      return known.values();
    }
    int nesting = 1;
    Planner call = this;
    for (; call.outer != null; call = call.outer) {
      nesting++;
    }
    if (nesting > MAX_NESTING || ++call.subqueries > MAX_SUBQUERIES) {
      throw new InvalidArgumentException(
          "a call has at most " + MAX_SUBQUERIES + " subqueries, " + MAX_NESTING + " deep.");
    }
    SubqueryPlanner planner =
        new SubqueryPlanner(select, isOneValue, new Planner(source.other(select.tool()), this));
    subplans.put(List.of(select.text(), isOneValue), planner);
    return planner.values();
  }

  /** Returns the rows of a table that meet the conditions, once all expressions are read. */
  public Plan rows(Table<?> table) {
    return rows(table, List.of());
  }

  Plan rows(Table<?> table, List<Figure> figures) {
    List<Expression> onRows = conditions();
    Asked asked = new Asked(onRows, List.copyOf(typed), language.sought(), soughtInWhere, figures);
    Plan rows = joined(new Plan.Scan(table, asked));
    return onRows.isEmpty() ? rows : new Plan.Filter(rows, onRows);
  }

  /** Returns a scan with each join that an expression needs. */
  public Plan joined(Plan.Scan scan) {
    return joined(scan, language.columns(), used);
  }

  private Plan joined(Plan.Scan scan, Fields fields, Set<Column> columns) {
    Map<Hop, Set<Column>> beyond = new LinkedHashMap<>();
    for (Column column : columns) {
      Hop hop = column.hop();
      if (hop != null) {
        Stream.ofNullable(column.beyondHop())
            .forEach(beyond.computeIfAbsent(hop, unused -> new LinkedHashSet<>())::add);
      }
    }
    Plan plan = scan;
    for (Map.Entry<Hop, Set<Column>> hop : beyond.entrySet()) {
      if (++joins > MAX_JOINS) {
        throw new ToolException(
            "A call follows at most "
                + MAX_JOINS
                + " relations, each counted once for each path to it.");
      }
      Fields theirs = fields.beyond(hop.getKey());
      plan =
          new Plan.Join(
              plan,
              hop.getKey(),
              joined(new Plan.Scan(theirs.source().table(), null), theirs, hop.getValue()));
    }
    return plan;
  }

  /** Returns a finished plan, with the subqueries that must run before it. */
  public Plan withSubqueries(Plan plan) {
    return subplans.isEmpty()
        ? plan
        : new Plan.With(plan, subplans.values().stream().map(SubqueryPlanner::plan).toList());
  }
}
