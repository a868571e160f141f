package dev.pagewright.query.internal.plan;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.DateCut;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.expression.Expression.Figure;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.expression.Expression.Named;
import dev.pagewright.query.internal.language.CallLanguage;
import dev.pagewright.query.internal.language.GroupScope;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.store.Order;
import dev.pagewright.query.internal.store.Table;
import dev.pagewright.query.internal.syntax.Node;
import dev.pagewright.query.internal.syntax.Parser;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import dev.pagewright.query.internal.text.Quoting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes the upper part of an aggregate's plan from what it groups by, computes, keeps and sorts by.
 * Those are added in that order, an item at a time.
 */
public final class GroupPlanner {
  private static final int MAX_COLUMNS = 2000;

  private final Planner rows;
  private final CallLanguage language;
  private final GroupScope scope;

  /** The answer's columns, of which the keys are the first. */
  private final Map<String, Plan.Computed> columns = new LinkedHashMap<>();

  /** The first column of each expression. */
  private final Map<Expression, String> names = new HashMap<>();

  private final Set<String> typedKeys = new HashSet<>();
  private final List<Plan.Computed> keys = new ArrayList<>();
  private final List<Expression> having = new ArrayList<>();

  /** The expressions that {@code select} names, as SQL lets {@code group_by} use such a name. */
  private final Map<String, Node> aliases = new HashMap<>();

  /** The time whose empty periods are added, if any are. */
  private @Nullable Expression filled;

  public GroupPlanner(Planner rows) {
    this.rows = rows;
    this.language = rows.language();
    this.scope = new GroupScope(language);
  }

  /** Says that all keys are added, so that {@code row_count} comes next. */
  public void endKeys() {
    add(Named.ROW_COUNT.column(), Named.ROW_COUNT);
  }

  public void addCondition(String text) {
    having.add(scope.condition(language.advising(text, () -> Parser.parse(text))));
  }

  /** Asks for the empty periods of the last key that is a period. */
  public void fillGaps() {
    keys.stream()
        .map(key -> PeriodKey.of(key.value()))
        .filter(Objects::nonNull)
        .forEach(period -> filled = period.time());
    if (filled == null) {
      throw new InvalidArgumentException(
          "it needs a date or a period in group_by, such as field:month.");
    }
  }

  public boolean hasKeys() {
    return !keys.isEmpty();
  }

  /** Returns the columns of the answer. */
  public List<Column> columns() {
    return columns.values().stream().map(Plan.Computed::column).toList();
  }

  public Order orderBy(String column, boolean descending) {
    return Order.byComputed(requireNonNull(columns.get(column)).column(), descending);
  }

  /** Returns the groups in an order, which their keys end. */
  public Plan groups(Table<?> table, List<Order> order) {
    if (scope.groupsOverlap()) {
      language.warn(
          "Groups overlap: a row is in a group for each value in its list "
              + scope.lists().get(0).path()
              + ", so row_count and figures over the row's own fields don't add up across groups.");
    }
    GroupSteps steps = new GroupSteps(rows, keys, names);
    columns.values().stream().skip(keys.size() + 1L).forEach(steps::compute);
    having.forEach(steps::require);
    if (steps.windowsSeeMoreThanInSql()) {
      language.warn(
          "Windows see all groups, also those that having leaves out. To rank or add up only the others, also put that condition in partition by, as in rank() over (partition by count(*) >= 5 order by ...).");
    }
    if (filled != null) {
      steps.fillGaps(filled, rows.conditions());
    }
    return steps.over(table, order);
  }

  /** Parses an item, unless it is a field's name, which may have any characters, and a unit. */
  private Parser.Item parse(String text) {
    int colon = text.lastIndexOf(':');
    String field = text.substring(0, Math.max(colon, 0)).strip();
    String unit = text.substring(colon + 1).strip();
    if (language.columns().find(text) != null) {
      return new Parser.Item(Node.name(text), null);
    }
    return language.columns().find(field) != null && unit.chars().allMatch(Character::isLetter)
        ? new Parser.Item(Node.cut(Node.name(field), unit), null)
        : language.advising(text, () -> Parser.parseItem(text));
  }

  /** Takes note of the name that an item of {@code select} gives, before any key is added. */
  public void noteAlias(String text) {
    Parser.Item item = parse(text);
    if (item.alias() != null && language.columns().find(item.alias()) == null) {
      aliases.putIfAbsent(item.alias(), item.expression());
    }
  }

  public void addKey(String text) {
    Node aliased = aliases.get(text);
    Parser.Item item = aliased != null ? new Parser.Item(aliased, text) : parse(text);
    Expression key = scope.key(item.expression());
    String name = requireNonNullElse(item.alias(), nameOf(key, item.expression(), text));
    if (name.equals(Named.ROW_COUNT.name())) {
      throw twoColumns(name);
    }
    Column column = Column.groupKey(name, key.type());
    if (add(column, key)) {
      keys.add(new Plan.Computed(column, key));
    }
    typedKeys.add(text);
  }

  public void addFigure(String function, String text) {
    Parser.Item item = parse(text);
    addColumn(Node.call(function, item.expression()), item.alias(), function + "(" + text + ")");
  }

  public void addSelected(String text) {
    Parser.Item item = parse(text);
    // SQL repeats the keys, and one may have taken the name of a field that it uses.
    if (!typedKeys.contains(text)) {
      addColumn(item.expression(), item.alias(), text);
    }
  }

  /** Returns the column that an item is, which it becomes if it is none yet. */
  Expression valueOf(String text) {
    Parser.Item item = parse(text);
    return new Named(
        requireNonNull(columns.get(addColumn(item.expression(), item.alias(), text))).column());
  }

  /** An expression that is no column yet becomes one, so that the answer shows its order. */
  public String sortedColumn(String text) {
    if (columns.containsKey(text)) {
      return text;
    }
    List<String> alike = columns.keySet().stream().filter(text::equalsIgnoreCase).toList();
    if (alike.size() == 1) {
      return alike.get(0);
    }
    Node node = parse(text).expression();
    if (scope.value(node) instanceof Literal) {
      // SQL would take 2 as a column's place, and a constant would leave the groups unsorted.
      throw new InvalidArgumentException(
          "this is a constant. Give a column's name, such as -row_count.");
    }
    return addColumn(node, null, text);
  }

  private String addColumn(Node node, @Nullable String alias, String text) {
    Expression value = scope.value(node);
    if (alias != null) {
      add(Column.computed(alias, value.type()), value);
      return alias;
    }
    if (value instanceof Named column) {
      return column.name();
    }
    String name = names.get(value);
    if (name == null) {
      name = nameOf(value, node, text);
      add(Column.computed(name, value.type()), value);
    }
    return name;
  }

  private static String nameOf(Expression value, Node node, String text) {
    if (node.isName() && !(value instanceof FieldValue)) {
      return node.text();
    }
    if (node.kind() == Node.Kind.CUT && node.part(0).isName()) {
      Expression date = value instanceof DateCut cut ? cut.value() : value;
      return date instanceof FieldValue field
          ? field.column().path() + "_" + node.text().toLowerCase(Locale.ROOT)
          : text;
    }
    if (value instanceof Figure figure
        && figure.filter() == null
        && figure.argument() instanceof FieldValue field) {
      return figure.function().name() + "_" + field.column().path();
    }
    return value instanceof FieldValue field ? field.column().path() : text;
  }

  /** Claims a name, which a row's own field may have too. Returns false if it is a repeat. */
  private boolean add(Column column, Expression value) {
    String name = column.path();
    if (columns.size() >= MAX_COLUMNS
        && !columns.containsKey(name)
        && !name.equals(Named.ROW_COUNT.name())) {
      throw new InvalidArgumentException("the limit is " + MAX_COLUMNS + " columns in an answer.");
    }
    Plan.Computed claimed = columns.putIfAbsent(name, new Plan.Computed(column, value));
    if (claimed == null) {
      names.putIfAbsent(value, name);
      scope.define(column, value);
    } else if (!claimed.value().equals(value)) {
      throw twoColumns(name);
    }
    return claimed == null;
  }

  private static InvalidArgumentException twoColumns(String name) {
    return new InvalidArgumentException(
        "the answer would have two columns named " + Quoting.show(name) + ". Name one with as.");
  }
}
