package dev.pagewright.sql.internal.store;

import dev.pagewright.sql.internal.dialect.Sql;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * What a method has said with a {@code SqlQuery}.
 *
 * @param select in parentheses, as is each condition
 * @param pushed the fields that are said to equal their columns
 * @param zone that of the times in columns that have none; null if it is not known
 */
public record UserQuery(
    DataSource dataSource,
    Sql select,
    List<Sql> conditions,
    Set<String> pushed,
    @Nullable ZoneId zone) {
  public UserQuery and(Sql condition) {
    return new UserQuery(
        dataSource,
        select,
        Stream.concat(conditions.stream(), Stream.of(condition)).toList(),
        pushed,
        zone);
  }

  public UserQuery pushing(List<String> fields) {
    Set<String> more = new HashSet<>(pushed);
    more.addAll(fields);
    return new UserQuery(dataSource, select, conditions, more, zone);
  }

  UserQuery with(Sql statement, List<Sql> all) {
    return new UserQuery(dataSource, statement, all, pushed, zone);
  }

  public UserQuery storedIn(ZoneId stored) {
    return new UserQuery(dataSource, select, conditions, pushed, stored);
  }

  /** Returns the {@code FROM} and {@code WHERE} of every statement, which no row gets round. */
  Sql rowsThatMeet(List<Sql> more, Sql joins) {
    // Beside a join, a name in the user's own conditions could be another table's.
    boolean isAlone = joins.text().isEmpty();
    List<Sql> all = new ArrayList<>(isAlone ? conditions : List.of());
    more.forEach(condition -> all.add(Sql.of("({})", condition)));
    return Sql.of(
        " FROM {} q{}{}", isAlone ? select : subquery(), joins, Sql.clause("WHERE", " AND ", all));
  }

  /** Returns its rows as one subquery. */
  Sql subquery() {
    return conditions.isEmpty()
        ? select
        : Sql.of("(SELECT q.*{})", rowsThatMeet(List.of(), Sql.EMPTY));
  }
}
