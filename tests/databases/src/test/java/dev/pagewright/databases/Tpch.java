package dev.pagewright.databases;

import static java.util.stream.Collectors.joining;

import io.trino.tpch.TpchColumn;
import io.trino.tpch.TpchEntity;
import io.trino.tpch.TpchTable;
import java.io.IOException;
import java.io.StringReader;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.LocalDate;
import org.postgresql.PGConnection;

/** The tables of TPC-H, with the columns that its queries name. */
final class Tpch {
  record Region(long rRegionkey, String rName) {}

  record Nation(long nNationkey, String nName, long nRegionkey) {}

  record Supplier(
      long sSuppkey,
      String sName,
      String sAddress,
      long sNationkey,
      String sPhone,
      BigDecimal sAcctbal,
      String sComment) {}

  record Customer(
      long cCustkey,
      String cName,
      String cAddress,
      long cNationkey,
      String cPhone,
      BigDecimal cAcctbal,
      String cMktsegment,
      String cComment) {}

  record Part(
      long pPartkey,
      String pName,
      String pMfgr,
      String pBrand,
      String pType,
      int pSize,
      String pContainer) {}

  record Offer(long psPartkey, long psSuppkey, int psAvailqty, BigDecimal psSupplycost) {}

  record Order(
      long oOrderkey,
      long oCustkey,
      String oOrderstatus,
      BigDecimal oTotalprice,
      LocalDate oOrderdate,
      String oOrderpriority,
      int oShippriority,
      String oComment) {}

  record Line(
      long lOrderkey,
      long lPartkey,
      long lSuppkey,
      int lLinenumber,
      BigDecimal lQuantity,
      BigDecimal lExtendedprice,
      BigDecimal lDiscount,
      BigDecimal lTax,
      String lReturnflag,
      String lLinestatus,
      LocalDate lShipdate,
      LocalDate lCommitdate,
      LocalDate lReceiptdate,
      String lShipinstruct,
      String lShipmode) {}

  private Tpch() {}

  /** Fills PostgreSQL's tables from the benchmark's own generator. */
  static void store(double scale) throws IOException, SQLException {
    Database database = Database.POSTGRESQL;
    for (TpchTable<?> table : TpchTable.getTables()) {
      String name = table.getTableName();
      // Each generated line ends in a delimiter, which starts one more column.
      database.execute(
          "DROP TABLE IF EXISTS " + name + " CASCADE",
          table.getColumns().stream()
              .map(Tpch::declarationOf)
              .collect(joining(", ", "CREATE UNLOGGED TABLE " + name + " (", ", unused TEXT)")));
      StringBuilder lines = new StringBuilder();
      for (TpchEntity row : table.createGenerator(scale, 1, 1)) {
        lines.append(row.toLine()).append('\n');
      }
      try (Connection connection = database.pool().getConnection()) {
        connection
            .unwrap(PGConnection.class)
            .getCopyAPI()
            .copyIn(
                "COPY " + name + " FROM STDIN (DELIMITER '|')", new StringReader(lines.toString()));
      }
    }
    database.execute(
        "CREATE INDEX ON lineitem (l_orderkey)",
        "CREATE INDEX ON lineitem (l_partkey, l_suppkey)",
        "CREATE INDEX ON partsupp (ps_partkey)",
        "ANALYZE region, nation, supplier, customer, part, partsupp, orders, lineitem");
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
