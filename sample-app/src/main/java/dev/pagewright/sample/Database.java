package dev.pagewright.sample;

import com.zaxxer.hikari.HikariDataSource;
import dev.pagewright.runtime.ToolContext;
import java.util.List;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jspecify.annotations.Nullable;

/**
 * The billing database. It is opened, and seeded if empty, by the first query, so that starting the
 * server and listing its tools wait for neither.
 */
final class Database implements AutoCloseable {
  private static final int FETCH_SIZE = 1000;

  private final DatabaseSettings settings;
  private final HikariDataSource pool = new HikariDataSource();
  private @Nullable Jdbi jdbi;

  Database(DatabaseSettings settings) {
    this.settings = settings;
    pool.setJdbcUrl(settings.jdbcUrl());
    pool.setMinimumIdle(1);
    if (settings.isPostgres()) {
      pool.addDataSourceProperty("reWriteBatchedInserts", "true");
    } else {
      // Otherwise H2 computes a whole result before it returns the first row.
      pool.addDataSourceProperty("LAZY_QUERY_EXECUTION", "true");
      // Otherwise H2 closes at SIGTERM, under the calls that the server is still finishing.
      pool.addDataSourceProperty("DB_CLOSE_ON_EXIT", "false");
    }
  }

  <T> List<T> list(Select select, RowMapper<T> mapper, ToolContext call) {
    return jdbi()
        .withHandle(
            handle -> select.on(handle).addCustomizer(new CallDeadline(call)).map(mapper).list());
  }

  /** Reads rows as they are consumed. The stream holds a connection until it is closed. */
  <T> Stream<T> stream(Select select, RowMapper<T> mapper, ToolContext call) {
    Handle handle = jdbi().open();
    try {
      // PostgreSQL streams only inside a transaction, and with a fetch size.
      handle.begin();
      return select
          .on(handle)
          .setFetchSize(FETCH_SIZE)
          .addCustomizer(new CallDeadline(call))
          .map(mapper)
          .stream()
          .onClose(() -> release(handle));
    } catch (RuntimeException | Error failure) {
      try {
        release(handle);
      } catch (RuntimeException another) {
        failure.addSuppressed(another);
      }
      throw failure;
    }
  }

  /** Returns the open database. If opening fails, the next query tries again. */
  synchronized Jdbi jdbi() {
    if (jdbi == null) {
      Jdbi opened = Jdbi.create(pool);
      Seeder.seedIfEmpty(opened, settings);
      jdbi = opened;
    }
    return jdbi;
  }

  @Override
  public void close() {
    pool.close();
  }

  private static void release(Handle handle) {
    try (handle) {
      handle.rollback();
    }
  }
}
