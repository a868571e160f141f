package dev.pagewright.databases.manual;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.sql.SqlQuery;
import java.time.Instant;
import java.time.ZoneId;
import javax.sql.DataSource;
import org.h2.jdbcx.JdbcDataSource;
import org.jspecify.annotations.Nullable;

/** The example of docs/columns.md. */
final class Visits {
  record Visit(long id, Instant seen) {}

  private final DataSource dataSource = open();

  /** Lists visits. */
  @PaginatedTool(name = "list_visits")
  SqlQuery<Visit> visits(@Nullable Instant since) {
    return SqlQuery.<Visit>of(dataSource, "select * from visit")
        .storedIn(ZoneId.of("Europe/Berlin"))
        .whereIfPresent("seen >= ?", since);
  }

  private static DataSource open() {
    JdbcDataSource database = new JdbcDataSource();
    database.setURL(
        "jdbc:h2:mem:;INIT=CREATE TABLE visit(id, seen) AS VALUES"
            + " (1, TIMESTAMP '2031-07-01 11:59:00'), (2, TIMESTAMP '2031-07-01 12:00:00')");
    return database;
  }
}
