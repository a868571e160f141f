package dev.pagewright.sql;

import static java.util.Objects.requireNonNull;

import dev.pagewright.annotations.internal.QueryText;
import dev.pagewright.sql.internal.dialect.Sql;
import dev.pagewright.sql.internal.dialect.StoredZone;
import dev.pagewright.sql.internal.store.UserQuery;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.List;
import java.util.Set;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * The rows of a {@code SELECT}, for a tool's method or its {@code streamWith} sibling to return:
 *
 * <pre>{@code
 * return SqlQuery.<Invoice>of(dataSource, "select * from invoice where tenant = ?", tenant)
 *     .whereIfPresent("status = ?", status);
 * }</pre>
 *
 * <p>The statement becomes a subquery, and pages, totals, sorts, conditions and groups are wrapped
 * around it. It runs after the method has returned, so advice around the method does not cover it.
 * A query is immutable.
 */
public final class SqlQuery<R> {
  final UserQuery query;
  final @Nullable RowMapper<R> mapper;

  private SqlQuery(UserQuery query, @Nullable RowMapper<R> mapper) {
    this.query = query;
    this.mapper = mapper;
  }

  /**
   * Returns a query with a value for each {@code ?}. An enum stands for its name.
   *
   * @throws NullPointerException for a null value, so that a missing tenant never means every
   *     tenant
   */
  public static <R> SqlQuery<R> of(DataSource dataSource, String select, Object... values) {
    Sql statement = bound(new QueryText(select).withoutEnd(), values);
    return new SqlQuery<>(
        new UserQuery(
            requireNonNull(dataSource, "dataSource"),
            statement,
            List.of(),
            Set.of(),
            StoredZone.byDefault()),
        null);
  }

  /**
   * Returns this query with a further condition on its columns. As for {@link #of}, no value is
   * null.
   */
  public SqlQuery<R> where(String condition, Object... values) {
    return new SqlQuery<>(query.and(bound(condition, values)), mapper);
  }

  /** As {@link #where}, but for a null value returns this query as it is. */
  public SqlQuery<R> whereIfPresent(String condition, @Nullable Object value) {
    return value == null ? this : where(condition, value);
  }

  /**
   * Returns this query with the promise that these fields equal their columns, whose names are
   * their Java names in snake_case. The database then computes with them, even if a mapper or an
   * accessor is in the way.
   */
  public SqlQuery<R> pushDown(String... fields) {
    return new SqlQuery<>(query.pushing(List.of(fields)), mapper);
  }

  /** Says what every query does: it pushes each field whose value no code of the row may change. */
  public SqlQuery<R> pushDownAll() {
    return this;
  }

  /**
   * Returns this query with the zone of the times in its columns that have none, such as a {@code
   * TIMESTAMP} or MySQL's {@code DATETIME}. Without it they are instants only if the JVM is in UTC.
   * {@code setTimestamp} writes in the zone of the JVM that calls it.
   */
  public SqlQuery<R> storedIn(ZoneId zone) {
    return new SqlQuery<>(query.storedIn(requireNonNull(zone, "zone").normalized()), mapper);
  }

  /** Returns this query with a way to make its rows. A record of plain values needs none. */
  public SqlQuery<R> map(RowMapper<R> rows) {
    return new SqlQuery<>(query, requireNonNull(rows));
  }

  /** Returns where the query runs. */
  public DataSource dataSource() {
    return query.dataSource();
  }

  private static Sql bound(String sql, Object[] values) {
    String reason =
        "A value for " + sql + " is null. For a condition that may be absent, use whereIfPresent.";
    for (Object value : requireNonNull(values, reason)) {
      requireNonNull(value, reason);
    }
    // A line comment at its end must not swallow what follows.
    return new Sql("(" + sql + "\n)", List.of(values));
  }

  /** Makes a row. */
  @FunctionalInterface
  public interface RowMapper<R> {
    /** Returns the row that the result stands on, without moving it. */
    R map(ResultSet row) throws SQLException;
  }
}
