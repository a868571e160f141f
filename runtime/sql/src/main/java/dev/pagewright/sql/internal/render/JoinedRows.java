package dev.pagewright.sql.internal.render;

import dev.pagewright.sql.internal.dialect.Sql;
import java.util.List;

/** The rows of a tool's query, as another query's statement reads them under an alias. */
public interface JoinedRows {
  /** Returns the subquery that gives them, with all of the tool's own conditions. */
  Sql subquery();

  /** Returns the pushed fields of that subquery. */
  PushedFields fieldsAs(String alias);

  /**
   * Returns whether any of them meets a condition.
   *
   * @param twiceIn values in which a second such row must equal it; none for a single row
   */
  boolean has(String alias, Sql condition, List<Sql> twiceIn);

  /** Returns a clause that joins them. */
  default Sql joined(String alias, Sql on, boolean isOuter) {
    return Sql.of((isOuter ? " LEFT" : "") + " JOIN {} " + alias + " ON {}", subquery(), on);
  }

  /** Returns a test of whether any of them, with these further joins, meets a condition. */
  default Sql exists(String alias, Sql joins, Sql condition) {
    return Sql.of(
        "EXISTS (SELECT 1 FROM {} " + alias + "{} WHERE {})", subquery(), joins, condition);
  }
}
