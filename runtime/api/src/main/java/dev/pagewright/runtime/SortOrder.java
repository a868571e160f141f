package dev.pagewright.runtime;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * The order that a caller asked for. It holds only fields of {@code sortable} and {@code
 * defaultSort}, followed by the unique key, so it is safe to put into a query. With no {@code sort}
 * argument it is the {@code defaultSort}, if there is one, and the key.
 *
 * @param terms the fields, most significant first
 */
public record SortOrder(List<Term> terms) {
  /** Copies the terms. */
  public SortOrder {
    terms = List.copyOf(terms);
  }

  /**
   * One field of an ordering.
   *
   * @param field the name that callers use, such as {@code customer.first_name}
   * @param property the Java name, such as {@code customer.firstName}
   * @param descending whether the largest value comes first
   */
  public record Term(String field, String property, boolean descending) {}

  /** Returns what follows {@code ORDER BY}, such as {@code amount DESC, id ASC}. */
  public String toSql() {
    return toSql(Map.of());
  }

  /** As {@link #toSql()}, with the column for each field that is not named like its column. */
  public String toSql(Map<String, String> columns) {
    StringJoiner sql = new StringJoiner(", ");
    for (Term term : terms) {
      String column = columns.getOrDefault(term.field(), term.field());
      sql.add(column + (term.descending() ? " DESC" : " ASC"));
    }
    return sql.toString();
  }
}
