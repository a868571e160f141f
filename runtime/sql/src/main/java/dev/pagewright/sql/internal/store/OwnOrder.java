package dev.pagewright.sql.internal.store;

import dev.pagewright.annotations.internal.QueryText;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.sql.internal.dialect.SqlColumn;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads a statement's own {@code order by}, which a database may drop once it is a subquery. */
final class OwnOrder {
  private final QueryText statement;
  private final Map<String, SqlColumn> columns;

  OwnOrder(String statement, Map<String, SqlColumn> columns) {
    this.statement = new QueryText(statement).unwrapped();
    this.columns = columns;
  }

  /** Returns the columns that it orders by, each with the keywords of its direction. */
  Map<SqlColumn, String> terms(Predicate<SqlColumn> isField) {
    Map<SqlColumn, String> terms = new LinkedHashMap<>();
    for (QueryText.Ordered term : statement.order()) {
      SqlColumn column = columnOf(plain(term.expression()));
      if (column == null || !isField.test(column)) {
        throw new ToolException(
            "The tool's query ends in an order by that names more than fields of its rows, so pages"
                + " can't keep that order. Its developer must state the order on the annotation, as"
                + " in defaultSort = \"-created_at\", or take it out. A call with sort works.");
      }
      terms.putIfAbsent(column, term.direction());
    }
    return terms;
  }

  private @Nullable SqlColumn columnOf(String term) {
    if (term.matches("\\d+")) {
      return columns.values().stream()
          .filter(column -> term.equals(Integer.toString(column.index())))
          .findFirst()
          .orElse(null);
    }
    if (columns.containsKey(term)) {
      return columns.get(term);
    }
    // With its table in front, a name is that table's column, whatever the result calls so.
    String name = withoutTable(term);
    String table = term.substring(0, term.length() - name.length());
    boolean isAmongAll = false;
    for (QueryText.Selected item : statement.selected()) {
      String selected = plain(item.expression());
      if (List.of(term, name).contains(selected) || withoutTable(selected).equals(term)) {
        return columns.get(plain(item.name()));
      }
      isAmongAll |= List.of("*", table + "*").contains(selected);
    }
    return isAmongAll ? columns.get(name) : null;
  }

  private static String withoutTable(String expression) {
    return expression.replaceFirst("^(?:\\w+\\.)+(?=\\w+$)", "");
  }

  private static String plain(String text) {
    return QueryText.unquoted(text).toLowerCase(Locale.ROOT);
  }
}
