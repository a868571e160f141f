package dev.pagewright.benchmark.related;

import com.zaxxer.hikari.HikariDataSource;
import dev.pagewright.runtime.PagewrightServer;

/** Serves TPC-H from the schema {@code pagewright_benchmark}, and {@link Sales}. */
public final class RelatedServer {
  private RelatedServer() {}

  public static void main(String[] args) {
    HikariDataSource pool = new HikariDataSource();
    pool.setJdbcUrl(System.getProperty("database"));
    PagewrightServer.builder("related")
        .tools(StoredTpchTools.of(new StoredTpch(pool, "pagewright_benchmark")))
        .tools(SalesTools.of(new Sales(Integer.getInteger("sales", 0))))
        .run(args);
  }
}
