package dev.pagewright.benchmark.related;

import static java.util.stream.Collectors.joining;

import io.trino.tpch.TpchColumn;
import io.trino.tpch.TpchEntity;
import io.trino.tpch.TpchTable;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.postgresql.PGConnection;
import org.postgresql.copy.PGCopyOutputStream;

/** Fills PostgreSQL's tables from TPC-H's own generator. */
public final class TpchTables {
  private static final String KEYS =
      """
      ALTER TABLE region ADD PRIMARY KEY (r_regionkey);
      ALTER TABLE nation ADD PRIMARY KEY (n_nationkey);
      ALTER TABLE supplier ADD PRIMARY KEY (s_suppkey);
      ALTER TABLE customer ADD PRIMARY KEY (c_custkey);
      ALTER TABLE part ADD PRIMARY KEY (p_partkey);
      ALTER TABLE partsupp ADD PRIMARY KEY (ps_partkey, ps_suppkey);
      ALTER TABLE orders ADD PRIMARY KEY (o_orderkey);
      ALTER TABLE lineitem ADD PRIMARY KEY (l_orderkey, l_linenumber);
      CREATE INDEX ON lineitem (l_partkey, l_suppkey)
      """;

  private TpchTables() {}

  public static void fill(Connection database, double scale) throws IOException, SQLException {
    try (Statement statement = database.createStatement()) {
      for (TpchTable<?> table : TpchTable.getTables()) {
        String name = table.getTableName();
        statement.execute("DROP TABLE IF EXISTS " + name + " CASCADE");
        // Each generated line ends in a delimiter, which starts one more column.
        statement.execute(
            table.getColumns().stream()
                .map(TpchTables::declarationOf)
                .collect(joining(", ", "CREATE UNLOGGED TABLE " + name + " (", ", unused TEXT)")));
        try (Writer lines =
            new OutputStreamWriter(
                new PGCopyOutputStream(
                    database.unwrap(PGConnection.class),
                    "COPY " + name + " FROM STDIN (DELIMITER '|')"),
                StandardCharsets.UTF_8)) {
          for (TpchEntity row : table.createGenerator(scale, 1, 1)) {
            lines.append(row.toLine()).append('\n');
          }
        }
      }
      statement.execute(KEYS);
      statement.execute(
          "VACUUM ANALYZE region, nation, supplier, customer, part, partsupp, orders, lineitem");
    }
  }

  private static String declarationOf(TpchColumn<?> column) {
    return column.getColumnName()
        + switch (column.getType().getBase()) {
          case IDENTIFIER -> " BIGINT";
          case INTEGER -> " INTEGER";
          case DOUBLE -> " DECIMAL(12, 2)";
          case DATE -> " DATE";
          case VARCHAR -> " TEXT COLLATE \"C\"";
        };
  }
}
