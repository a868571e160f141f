package dev.pagewright.sql.internal.statement;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.sql.internal.dialect.Dialect;
import dev.pagewright.sql.internal.dialect.Sql;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.regex.Pattern;

/** Asks a database's planner about its indexes. The answer only chooses between right plans. */
public final class Indexes {
  private static final Pattern SORTS = Pattern.compile("\\bSort\\b|filesort");

  /** MySQL and MariaDB explain a view only to those who may read its definition and its tables. */
  private static final int VIEW_IS_CLOSED = 1345;

  private Indexes() {}

  /** Returns whether the rows of a {@code FROM} come in the order of a value without a sort. */
  public static boolean order(
      Sql rows, Sql value, Connection connection, Dialect dialect, Call call) throws SQLException {
    Sql explain = Sql.of("EXPLAIN SELECT 1{} ORDER BY {} LIMIT 1", rows, value);
    try (RunningStatement statement = new RunningStatement(connection, explain, dialect, call);
        ResultSet plan = statement.execute(0)) {
      boolean sorts = false;
      while (plan.next()) {
        // MySQL's table has it in its last column, and the other forms have only one.
        sorts |=
            SORTS
                .matcher(String.valueOf(plan.getString(plan.getMetaData().getColumnCount())))
                .find();
      }
      return !sorts;
    } catch (SQLException e) {
      if (e.getErrorCode() == VIEW_IS_CLOSED) {
        return false;
      }
      throw e;
    }
  }
}
