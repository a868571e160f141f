package dev.pagewright.query.internal.plan;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.FieldValue;
import dev.pagewright.query.internal.expression.Expression.Literal;
import dev.pagewright.query.internal.language.CallLanguage;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.store.Order;
import dev.pagewright.query.internal.syntax.Node;
import dev.pagewright.query.internal.syntax.Parser;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import dev.pagewright.query.internal.text.Quoting;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads the expressions that a page or an export shows, and those that it sorts by. */
public final class RowValues {
  private static final int MAX_SHOWN = 2000;
  private static final Pattern ONE_WORD = Pattern.compile("[\\p{L}_$][\\p{L}\\p{N}_.$]*+");

  private final Planner rows;
  private final CallLanguage language;
  private final Map<String, Node> aliases = new HashMap<>();
  private final Map<String, Shown> shown = new LinkedHashMap<>();
  private boolean isComputed;

  public RowValues(Planner rows) {
    this.rows = rows;
    this.language = rows.language();
  }

  /** Takes note of the name that a shown item gives, so that a sort can use it. */
  public void noteAlias(String text) {
    Parser.Item item = parse(text);
    if (item.alias() != null && language.columns().find(item.alias()) == null) {
      aliases.putIfAbsent(item.alias(), item.expression());
    }
  }

  private Parser.Item parse(String text) {
    return language.columns().find(text) != null
        ? new Parser.Item(Node.name(text), null)
        : language.advising(text, () -> Parser.parseItem(text));
  }

  public Order orderBy(String text, boolean descending) {
    Node node = requireNonNullElse(aliases.get(text), parse(text).expression());
    Expression value = valueOf(node);
    if (value instanceof Literal) {
      // SQL would take 2 as a column's place, and a constant would leave the rows unsorted.
      throw new InvalidArgumentException(
          "this is a constant. Give a field or an expression over fields, with - in front for descending.");
    }
    return new Order(
        value, descending, value instanceof FieldValue field ? field.column().path() : text);
  }

  /** Checks an expression that has one value for each row. */
  Expression valueOf(Node node) {
    return rows.using(language.valueOfRow(node));
  }

  public Planner rows() {
    return rows;
  }

  /** Returns false for a single word that can only have been meant as one of the row's fields. */
  public boolean isMoreThanAField(String text) {
    return !ONE_WORD.matcher(text).matches()
        || aliases.containsKey(text)
        || language.columns().leadsBeyondFields(text);
  }

  /** Reads an item of {@code fields}. A related row as a whole is all its fields. */
  public void show(String text) {
    isComputed = true;
    Parser.Item item = parse(text);
    Node node = item.expression();
    Column column =
        item.alias() == null && node.isName() ? language.columns().find(node.text()) : null;
    if (column != null) {
      showFields(language.columns().partsOf(column));
    } else if (item.alias() != null && language.columns().startsAPath(item.alias())) {
      throw new InvalidArgumentException(
          "the row has " + Quoting.show(item.alias()) + " already. Give another name with as.");
    } else {
      add(new Shown(requireNonNullElse(item.alias(), text), valueOf(node), false));
    }
  }

  public void showFields(List<Column> columns) {
    columns.forEach(
        column -> add(new Shown(column.path(), rows.using(new FieldValue(column)), true)));
  }

  private void add(Shown item) {
    Shown earlier = shown.putIfAbsent(item.name(), item);
    if (earlier != null
        && !(earlier.isField() && item.isField())
        && !earlier.value().equals(item.value())) {
      throw new InvalidArgumentException(
          "the answer would have two fields named "
              + Quoting.show(item.name())
              + ". Name one with as.");
    }
    if (shown.size() > MAX_SHOWN) {
      shown.remove(item.name());
      throw new InvalidArgumentException("the limit is " + MAX_SHOWN + " fields in an answer.");
    }
  }

  /** Returns whether the answer shows more than the rows' own fields. */
  public boolean isComputed() {
    return isComputed;
  }

  public List<Shown> shown() {
    return List.copyOf(shown.values());
  }

  /**
   * One value that an answer shows of each row.
   *
   * @param isField whether it is a field under its own path, which may lead through lists
   */
  public record Shown(String name, Expression value, boolean isField) {}
}
