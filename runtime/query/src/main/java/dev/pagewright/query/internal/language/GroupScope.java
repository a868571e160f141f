package dev.pagewright.query.internal.language;

import static java.util.Objects.requireNonNull;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.expression.Expression.Figure;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.expression.Expression.Named;
import dev.pagewright.query.internal.expression.Expression.Over;
import dev.pagewright.query.internal.expression.WindowSpec;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.syntax.Node;
import dev.pagewright.query.internal.text.Spelling;
import dev.pagewright.runtime.spi.FieldType;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What {@code group_by}, {@code select}, {@code having} and an aggregate's {@code sort} can name.
 */
public final class GroupScope {
  private final TypeChecker ofKeys;
  private final TypeChecker ofRows;
  private final TypeChecker ofGroups;
  private final Map<String, Expression> columns = new LinkedHashMap<>();
  private final Map<Column, Expression> definitions = new HashMap<>();
  private final Set<Expression> keys = new HashSet<>();
  private List<Column> lists = List.of();

  public GroupScope(CallLanguage language) {
    this.ofKeys =
        new TypeChecker(
            language,
            new RowScope(language, "%s is a figure of a group, which belongs in select."));
    this.ofRows =
        new TypeChecker(
            language,
            new RowScope(
                language,
                "%s is within another aggregate. For a total of all groups, write sum(sum(x)) over ()."));
    this.ofGroups = new TypeChecker(language, new Names());
  }

  /** Checks an item of {@code group_by}, which later expressions may then use. */
  public Expression key(Node node) {
    Expression key = OwnLists.unambiguous(ofKeys.check(node));
    if (key instanceof Literal) {
      throw node.fault("expected a field or an expression over fields, but this is a constant.");
    }
    requireSingleValue(key, node);
    lists = ListRules.chain(lists, key.openLists(), node);
    keys.add(key);

    return key;
  }

  /** Checks an expression that has one value in each group. */
  public Expression value(Node node) {
    return grouped(ofGroups.check(node), node);
  }

  public Expression condition(Node node) {
    return grouped(ofGroups.condition(node), node);
  }

  /** Gives a column of the answer a name for later expressions. */
  public void define(Column column, Expression value) {
    definitions.put(column, value);
    // A key stands for itself, so that a value opposite an enum is still read as a constant.
    columns.put(column.path(), keys.contains(value) ? value : new Named(column));
  }

  /** Returns the chain of lists whose elements are grouped, the outermost first. */
  public List<Column> lists() {
    return lists;
  }

  /** Returns whether a row can be in several groups. */
  public boolean groupsOverlap() {
    return !lists.isEmpty();
  }

  private void requireSingleValue(Expression value, Node place) {
    if (!value.type().isSingleValued()) {
      throw place.fault(
          TypeChecker.describe(value, "this") + "; " + Spelling.refusal("", ofKeys.scope.names()));
    }
  }

  private Expression grouped(Expression value, Node place) {
    FieldValue loose = looseField(value);
    if (loose != null) {
      throw place.fault(
          "%s has no one value in a group. Add it to group_by, or put it in an aggregate such as max(%1$s); a condition on single rows belongs in where."
              .formatted(loose.column().path()));
    }
    return value;
  }

  /** Returns a field that stands outside every key and aggregate, or null. */
  private @Nullable FieldValue looseField(Expression value) {
    if (Aggregates.isOfGroups(value) || keys.contains(value)) {
      return null;
    }
    if (!value.closedLists().isEmpty()) {
      return new FieldValue(value.closedLists().get(0));
    }
    return value instanceof FieldValue field
        ? field
        : value.parts().stream()
            .map(this::looseField)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
  }

  private Expression figure(Node node) {
    if (node.kind() == Node.Kind.CALL && Aggregates.isCountOfAll(node)) {
      return Named.ROW_COUNT;
    }
    Figure figure = Aggregates.check(node, ofRows);
    ListRules.requireNothingMultiplied(figure, node);

    return OwnLists.unambiguous(figure);
  }

  private Expression window(Node node) {
    Over window = Windows.check(node, ofGroups);
    if (window.spec().kind() == WindowSpec.Kind.FIGURE
        && keys.stream()
            .anyMatch(key -> !key.openLists().isEmpty() && !window.partition().contains(key))) {
      throw node.fault(
          "over () would count a row once for each group of a list that it is in. Partition by the keys in that list, or get the total in a call without group_by.");
    }
    for (Expression part : window.parts()) {
      FieldValue loose = looseField(part);
      if (loose != null) {
        throw node.fault(
            "over goes over the groups, so it needs a key or a figure of each: write sum(sum(%s)) over (), or order by sum(%1$s). To rank single rows, group by their key."
                .formatted(loose.column().path()));
      }
    }
    return window;
  }

  /** The answer's columns, and then the fields, which may turn out to be part of a key. */
  private final class Names implements Scope {
    @Override
    public @Nullable Expression find(String name) {
      Expression column = columns.get(name);
      if (column == null) {
        column = ofRows.scope.find(name);
      }
      return column != null
          ? column
          : columns.keySet().stream()
              .filter(name::equalsIgnoreCase)
              .findFirst()
              .map(columns::get)
              .orElse(null);
    }

    @Override
    public Expression origin(Expression value) {
      if (value.type() != FieldType.TEXT) {
        return value;
      } else if (value instanceof Named named) {
        return origin(requireNonNull(definitions.get(named.column())));
      }
      return value instanceof Figure extreme ? extreme.argument() : value;
    }

    @Override
    public List<String> names() {
      return columns.keySet().stream().map(TypeChecker::brief).toList();
    }

    @Override
    public Expression aggregate(Node call) {
      return call.kind() == Node.Kind.OVER ? window(call) : figure(call);
    }

    @Override
    public String adviceFor(String figure) {
      return Spelling.refusal("", names())
          + " For a figure that is not among them, write "
          + figure
          + ".";
    }
  }
}
