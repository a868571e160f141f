package dev.pagewright.sample;

import java.util.ArrayList;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;

/** A query with optional conditions. Clauses are added in SQL's order, and every value is bound. */
final class Select {
  private final StringBuilder sql;
  private final List<Object> values = new ArrayList<>();

  Select(String columns, String table) {
    sql = new StringBuilder("SELECT " + columns + " FROM " + table);
  }

  /** Adds a condition with one placeholder, unless there is no value for it. */
  Select where(String condition, @Nullable Object value) {
    if (value == null) {
      return this;
    }
    return append((values.isEmpty() ? " WHERE " : " AND ") + condition, value);
  }

  Select orderBy(String terms) {
    sql.append(" ORDER BY ").append(terms);
    return this;
  }

  Select limit(int limit) {
    return append(" LIMIT ?", limit);
  }

  Select offset(long offset) {
    return append(" OFFSET ?", offset);
  }

  Query on(Handle handle) {
    return handle.select(sql.toString(), values.toArray());
  }

  private Select append(String clause, Object value) {
    sql.append(clause);
    values.add(value);
    return this;
  }
}
