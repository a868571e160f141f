package dev.pagewright.query.internal.plan;

import dev.pagewright.query.internal.expression.Expression;
import dev.pagewright.query.internal.expression.Expression.Figure;
import dev.pagewright.query.internal.language.CallLanguage;
import dev.pagewright.query.internal.language.ListRules;
import dev.pagewright.query.internal.language.WhereReader;
import dev.pagewright.query.internal.row.Column;
import dev.pagewright.query.internal.store.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes the lower part of a plan: the scan, and the conditions on its rows. */
public final class Planner {
  private final CallLanguage language;
  private final WhereReader reader;
  private final List<Expression> conditions = new ArrayList<>();
  private final List<String> typed = new ArrayList<>();
  private int soughtInWhere;

  /** Takes in {@code aggregateTool} the name of the tool that has {@code having}, if one is on. */
  public Planner(CallLanguage language, @Nullable String aggregateTool) {
    this.language = language;
    this.reader = new WhereReader(language, aggregateTool);
  }

  /** Reads an item of {@code where}. They come before all that is asked of groups. */
  public void addCondition(String item) {
    conditions.addAll(reader.read(item));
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

  /** Returns the rows of a table that meet the conditions. */
  public Plan rows(Table<?> table) {
    return rows(table, List.of());
  }

  Plan rows(Table<?> table, List<Figure> figures) {
    List<Expression> onRows = conditions();
    Plan scan =
        new Plan.Scan(
            table,
            new Asked(onRows, List.copyOf(typed), language.sought(), soughtInWhere, figures));
    return onRows.isEmpty() ? scan : new Plan.Filter(scan, onRows);
  }

  /** Returns what the grouped elements of a matching row must fit, or null if any do. */
  @Nullable Expression onElements(List<Column> lists) {
    return ListRules.onElements(conditions, lists);
  }

  public CallLanguage language() {
    return language;
  }
}
