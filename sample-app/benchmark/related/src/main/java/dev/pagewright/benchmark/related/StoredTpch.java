package dev.pagewright.benchmark.related;

import dev.pagewright.annotations.Define;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.Relation;
import dev.pagewright.sql.SqlQuery;
import javax.sql.DataSource;

/** The tables of {@link Tpch}, as queries. */
public final class StoredTpch {
  private final DataSource pool;
  private final String schema;

  public StoredTpch(DataSource pool, String schema) {
    this.pool = pool;
    this.schema = schema;
  }

  private <R> SqlQuery<R> all(String table) {
    return SqlQuery.<R>of(pool, "SELECT * FROM " + schema + "." + table);
  }

  /** Lists the table region. */
  @PaginatedTool(name = "tpch_region", key = "r_regionkey")
  SqlQuery<Tpch.Region> region() {
    return all("region");
  }

  /** Lists the table nation. */
  @PaginatedTool(name = "tpch_nation", key = "n_nationkey")
  @Relation(name = "region", tool = "tpch_region", from = "n_regionkey")
  SqlQuery<Tpch.Nation> nation() {
    return all("nation");
  }

  /** Lists the table supplier. */
  @PaginatedTool(name = "tpch_supplier", key = "s_suppkey")
  @Relation(name = "nation", tool = "tpch_nation", from = "s_nationkey")
  SqlQuery<Tpch.Supplier> supplier() {
    return all("supplier");
  }

  /** Lists the table customer. */
  @PaginatedTool(name = "tpch_customer", key = "c_custkey")
  @Relation(name = "nation", tool = "tpch_nation", from = "c_nationkey")
  @Relation(name = "orders", tool = "tpch_orders", to = "o_custkey")
  SqlQuery<Tpch.Customer> customer() {
    return all("customer");
  }

  /** Lists the table part. */
  @PaginatedTool(name = "tpch_part", key = "p_partkey")
  @Relation(name = "offers", tool = "tpch_partsupp", to = "ps_partkey")
  @Relation(name = "lines", tool = "tpch_lineitem", to = "l_partkey")
  SqlQuery<Tpch.Part> part() {
    return all("part");
  }

  /** Lists the table partsupp. */
  @PaginatedTool(
      name = "tpch_partsupp",
      key = {"ps_partkey", "ps_suppkey"})
  @Relation(name = "part", tool = "tpch_part", from = "ps_partkey")
  @Relation(name = "supplier", tool = "tpch_supplier", from = "ps_suppkey")
  @Relation(
      name = "lines",
      tool = "tpch_lineitem",
      to = {"l_partkey", "l_suppkey"})
  SqlQuery<Tpch.Offer> partsupp() {
    return all("partsupp");
  }

  /** Lists the table orders. */
  @PaginatedTool(name = "tpch_orders", key = "o_orderkey")
  @Relation(name = "customer", tool = "tpch_customer", from = "o_custkey")
  @Relation(name = "lines", tool = "tpch_lineitem", to = "l_orderkey")
  SqlQuery<Tpch.Order> orders() {
    return all("orders");
  }

  /** Lists the table lineitem. */
  @PaginatedTool(
      name = "tpch_lineitem",
      key = {"l_orderkey", "l_linenumber"})
  @Relation(name = "order", tool = "tpch_orders", from = "l_orderkey")
  @Relation(name = "part", tool = "tpch_part", from = "l_partkey")
  @Relation(name = "supplier", tool = "tpch_supplier", from = "l_suppkey")
  @Relation(
      name = "offer",
      tool = "tpch_partsupp",
      from = {"l_partkey", "l_suppkey"})
  @Define(name = "volume", as = "l_extendedprice * (1 - l_discount)")
  SqlQuery<Tpch.Line> lineitem() {
    return all("lineitem");
  }
}
