package dev.pagewright.sql.internal.statement;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.sql.internal.dialect.Dialect;
import dev.pagewright.sql.internal.dialect.Sql;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.regex.Pattern;

/** Asks a database's planner about its indexes. */
public final class Indexes {
  private static final Pattern SORTS = Pattern.compile("\\bSort\\b|filesort");

  private static final Pattern JOINS = Pattern.compile("(?i)join|nested loop");

  /** MySQL and MariaDB explain a view only to those who may read its definition and its tables. */
  private static final int VIEW_IS_CLOSED = 1345;

  private Indexes() {}

  /** Returns whether the rows of a {@code FROM} come in the order of a value without a sort. */
  public static boolean order(
      Sql rows, Sql value, Connection connection, Dialect dialect, Call call) throws SQLException {
    return lacks(
        SORTS, Sql.of("SELECT 1{} ORDER BY {} LIMIT 1", rows, value), connection, dialect, call);
  }

  /**
   * Returns whether the planner knows some values to be unique among some rows. Only then does it
   * drop a left join to them that nothing reads.
   */
  static boolean areUnique(
      Sql rows, List<Sql> values, Connection connection, Dialect dialect, Call call)
      throws SQLException {
    List<Sql> pairs =
        values.stream()
            .map(value -> Sql.of("{} = (SELECT {} FROM {} LIMIT 1)", value, value, rows))
            .toList();
    return dialect.dropsUniqueJoins()
        && lacks(
            JOINS,
            Sql.of(
                "SELECT 1 FROM generate_series(1, 2) n LEFT JOIN {} ON {}",
                rows,
                Sql.join(" AND ", pairs)),
            connection,
            dialect,
            call);
  }

  private static boolean lacks(
      Pattern step, Sql select, Connection connection, Dialect dialect, Call call)
      throws SQLException {
    try (RunningStatement statement =
            new RunningStatement(connection, Sql.of("EXPLAIN {}", select), dialect, call);
        ResultSet plan = statement.execute(0)) {
      boolean found = false;
      while (plan.next()) {
        // MySQL's table has it in its last column, and the other forms have only one.
        found |=
            step.matcher(String.valueOf(plan.getString(plan.getMetaData().getColumnCount())))
                .find();
      }
      return !found;
    } catch (SQLException e) {
      if (e.getErrorCode() == VIEW_IS_CLOSED) {
        return false;
      }
      throw e;
    }
  }
}
