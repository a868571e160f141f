package dev.pagewright.sql.internal.statement;

import dev.pagewright.annotations.internal.QueryText;
import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.sql.internal.dialect.Sql;
import java.sql.SQLException;

/** Words the failures of a statement that no second try would mend. */
final class Refusals {
  /** The class of SQL states for bad syntax, unknown names and missing rights. */
  private static final String NOT_ACCEPTED = "42";

  private Refusals() {}

  /** Fails in plain words if it knows the cause. The database's own may quote data. */
  static void explain(SQLException failure, String state, Sql sql, Call call) {
    ReadOnlyWork.explain(failure, state);
    call.checkRunning();
    String cause;
    if (new QueryText(sql.text()).placeholders().size() > sql.values().size()) {
      cause =
          "It has more ? than values. Its developer must give a value for each, and write the operators ?, ?| and ?& of PostgreSQL as ??, ??| and ??&.";
    } else if (state.startsWith(NOT_ACCEPTED)) {
      cause =
          "Its syntax is wrong, or it names a table or column that is missing or forbidden. Its developer must mend it; the server's log has the database's own words.";
    } else {
      return;
    }
    throw new ToolException(
        "The database does not accept the tool's query (incident "
            + Log.incident(call.toolName(), failure)
            + "). "
            + cause);
  }
}
