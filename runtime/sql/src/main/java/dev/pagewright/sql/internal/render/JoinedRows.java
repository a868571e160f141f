package dev.pagewright.sql.internal.render;

import dev.pagewright.sql.internal.dialect.Sql;

/** The rows of a tool's query, as another query's statement reads them. */
public interface JoinedRows {
  /** Returns the subquery that gives them, with all of the tool's own conditions. */
  Sql subquery();

  /** Returns the pushed fields of that subquery, under a name that the statement gives it. */
  PushedFields fieldsAs(String alias);

  /** Returns whether a statement of its own has any row. */
  boolean gives(Sql statement);
}
