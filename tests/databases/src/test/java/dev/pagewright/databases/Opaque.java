package dev.pagewright.databases;

import dev.pagewright.sql.SqlQuery;

/** Application code that changes nothing, and that keeps a value from being pushed. */
final class Opaque {
  private Opaque() {}

  static <T> T same(T value) {
    return value;
  }

  @SuppressWarnings("unchecked") // A query without a mapper makes any record.
  static <R> SqlQuery<R> retyped(SqlQuery<?> query) {
    return (SqlQuery<R>) query;
  }
}
