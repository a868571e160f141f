package dev.pagewright.engine.internal.plan;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.engine.internal.tool.argument.ArgumentReader;
import dev.pagewright.engine.internal.tool.argument.SortArgument;
import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Aggregate;
import dev.pagewright.query.internal.expression.Expression.DateCut;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.expression.Expression.Named;
import dev.pagewright.query.internal.language.CallLanguage;
import dev.pagewright.query.internal.language.GroupScope;
import dev.pagewright.query.internal.language.ListRules;
import dev.pagewright.query.internal.syntax.Node;
import dev.pagewright.query.internal.syntax.Parser;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads what an aggregate groups by, computes, keeps and sorts by. */
final class AggregationArguments {
  private static final List<BuiltInArgument> FUNCTIONS =
      List.of(
          BuiltInArgument.SUM,
          BuiltInArgument.AVG,
          BuiltInArgument.MIN,
          BuiltInArgument.MAX,
          BuiltInArgument.COUNT_DISTINCT);

  private static final int MAX_COLUMNS = 2000;
  private static final Pattern ORDER_OF_NULLS = Pattern.compile("(?i)\\snulls\\s(?:first|last)$");

  private final CallLanguage language;
  private final GroupScope scope;
  private final Map<String, Expression> columns = new LinkedHashMap<>();

  /** The first column of each expression, by its text. */
  private final Map<String, String> names = new HashMap<>();

  private final Set<String> typedKeys = new HashSet<>();
  private final List<Expression> keys = new ArrayList<>();
  private final List<Expression> having;
  private final List<SortArgument.Term> order;

  /** The expressions that {@code select} names, as SQL lets {@code group_by} use such a name. */
  private final Map<String, Node> aliases = new HashMap<>();

  AggregationArguments(ArgumentReader arguments, CallLanguage language) {
    this.language = language;
    this.scope = new GroupScope(language);
    arguments.copy().names(BuiltInArgument.SELECT, this::noteAlias);
    arguments.names(BuiltInArgument.GROUP_BY, this::addKey);

    add(Named.ROW_COUNT.name(), Named.ROW_COUNT);
    for (BuiltInArgument function : FUNCTIONS) {
      arguments.names(function, text -> addFigure(function.wireName(), text));
    }
    arguments.names(BuiltInArgument.SELECT, this::addSelected);
    having = arguments.strings(BuiltInArgument.HAVING, text -> scope.condition(Parser.parse(text)));
    order = SortArgument.read(arguments, BuiltInArgument.GROUP_SORT, this::sortedColumn);
    if (scope.groupsOverlap()) {
      language.warn(
          "Groups overlap: a row is in a group for each value in its list "
              + scope.lists().get(0).path()
              + ", so row_count and figures over the row's own fields don't add up across groups.");
    }
  }

  List<SortArgument.Term> order() {
    return order;
  }

  /** Returns the aggregation of the rows that fit conditions, which may be on its lists. */
  Aggregation of(List<Expression> conditions) {
    Map<String, Aggregate> measures = new LinkedHashMap<>();
    columns.values().forEach(column -> collectMeasures(column, measures));
    having.forEach(condition -> collectMeasures(condition, measures));
    return new Aggregation(
        List.copyOf(keys),
        List.copyOf(measures.values()),
        scope.lists(),
        ListRules.onElements(conditions, scope.lists()),
        columns.entrySet().stream()
            .map(column -> new Aggregation.Output(column.getKey(), column.getValue()))
            .toList(),
        List.copyOf(having),
        language.sought());
  }

  private static void collectMeasures(Expression value, Map<String, Aggregate> measures) {
    if (value instanceof Aggregate measure) {
      measures.putIfAbsent(measure.toString(), measure);
    } else {
      value.parts().forEach(part -> collectMeasures(part, measures));
    }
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
        : Parser.parseItem(text);
  }

  private String noteAlias(String text) {
    Parser.Item item = parse(text);
    if (item.alias() != null && language.columns().find(item.alias()) == null) {
      aliases.putIfAbsent(item.alias(), item.expression());
    }
    return text;
  }

  private String addKey(String text) {
    Node aliased = aliases.get(text);
    Parser.Item item = aliased != null ? new Parser.Item(aliased, text) : parse(text);
    Expression key = scope.key(item.expression());
    String name = requireNonNullElse(item.alias(), nameOf(key, item.expression(), text));
    if (name.equals(Named.ROW_COUNT.name())) {
      throw twoColumns(name);
    }
    if (add(name, key)) {
      keys.add(key);
    }
    typedKeys.add(text);
    return name;
  }

  private String addFigure(String function, String text) {
    Parser.Item item = parse(text);
    return addColumn(
        Node.call(function, item.expression()), item.alias(), function + "(" + text + ")");
  }

  private String addSelected(String text) {
    Parser.Item item = parse(text);
    // SQL repeats the keys, and one may have taken the name of a field that it uses.
    return typedKeys.contains(text) ? text : addColumn(item.expression(), item.alias(), text);
  }

  /** An expression that is no column yet becomes one, so that the answer shows its order. */
  private String sortedColumn(String text) {
    if (columns.containsKey(text)) {
      return text;
    }
    List<String> alike = columns.keySet().stream().filter(text::equalsIgnoreCase).toList();
    if (alike.size() == 1) {
      return alike.get(0);
    }
    if (ORDER_OF_NULLS.matcher(text).find()) {
      throw new InvalidArgumentException(
          "nulls always come last. Give the column alone, with - in front for descending.");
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
      add(alias, value);
      return alias;
    }
    if (value instanceof Named column) {
      return column.name();
    }
    String name = names.get(value.toString());
    if (name == null) {
      name = nameOf(value, node, text);
      add(name, value);
    }
    return name;
  }

  private static String nameOf(Expression value, Node node, String text) {
    if (node.kind() == Node.Kind.CUT && node.part(0).isName()) {
      Expression date = value instanceof DateCut cut ? cut.value() : value;
      return date instanceof FieldValue field
          ? field.column().path() + "_" + node.text().toLowerCase(Locale.ROOT)
          : text;
    }
    if (value instanceof Aggregate figure
        && figure.filter() == null
        && figure.argument() instanceof FieldValue field) {
      return figure.function().name() + "_" + field.column().path();
    }
    return value instanceof FieldValue field ? field.column().path() : text;
  }

  /** Claims a name, which a row's own field may have too. Returns false if it is a repeat. */
  private boolean add(String name, Expression value) {
    if (columns.size() >= MAX_COLUMNS
        && !columns.containsKey(name)
        && !name.equals(Named.ROW_COUNT.name())) {
      throw new InvalidArgumentException("the limit is " + MAX_COLUMNS + " columns in an answer.");
    }
    Expression claimed = columns.putIfAbsent(name, value);
    if (claimed == null) {
      names.putIfAbsent(value.toString(), name);
      scope.define(name, value);
    } else if (!claimed.toString().equals(value.toString())) {
      throw twoColumns(name);
    }
    return claimed == null;
  }

  private static InvalidArgumentException twoColumns(String name) {
    return new InvalidArgumentException(
        "the answer would have two columns named "
            + ArgumentReader.show(name)
            + ". Name one with as.");
  }
}
