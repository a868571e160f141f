package dev.pagewright.databases;

import dev.pagewright.annotations.Define;
import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.annotations.Relation;
import dev.pagewright.benchmark.related.Tpch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.JdbcTemplate;

/** The tables of {@link Tpch}, from memory. */
final class PlainTpch {
  private final Map<String, List<?>> tables = new HashMap<>();

  private <R> List<R> all(String table, Class<R> type) {
    JdbcTemplate jdbc = new JdbcTemplate(Database.POSTGRESQL.pool());
    return tables
        .computeIfAbsent(
            table, name -> jdbc.query("SELECT * FROM " + name, new DataClassRowMapper<>(type)))
        .stream()
        .map(type::cast)
        .toList();
  }

  /** Lists the table region. */
  @PaginatedTool(name = "held_region", key = "r_regionkey")
  List<Tpch.Region> region() {
    return all("region", Tpch.Region.class);
  }

  /** Lists the table nation. */
  @PaginatedTool(name = "held_nation", key = "n_nationkey")
  @Relation(name = "region", tool = "held_region", from = "n_regionkey")
  List<Tpch.Nation> nation() {
    return all("nation", Tpch.Nation.class);
  }

  /** Lists the table supplier. */
  @PaginatedTool(name = "held_supplier", key = "s_suppkey")
  @Relation(name = "nation", tool = "held_nation", from = "s_nationkey")
  List<Tpch.Supplier> supplier() {
    return all("supplier", Tpch.Supplier.class);
  }

  /** Lists the table customer. */
  @PaginatedTool(name = "held_customer", key = "c_custkey")
  @Relation(name = "nation", tool = "held_nation", from = "c_nationkey")
  @Relation(name = "orders", tool = "held_orders", to = "o_custkey")
  List<Tpch.Customer> customer() {
    return all("customer", Tpch.Customer.class);
  }

  /** Lists the table part. */
  @PaginatedTool(name = "held_part", key = "p_partkey")
  @Relation(name = "offers", tool = "held_partsupp", to = "ps_partkey")
  @Relation(name = "lines", tool = "held_lineitem", to = "l_partkey")
  List<Tpch.Part> part() {
    return all("part", Tpch.Part.class);
  }

  /** Lists the table partsupp. */
  @PaginatedTool(
      name = "held_partsupp",
      key = {"ps_partkey", "ps_suppkey"})
  @Relation(name = "part", tool = "held_part", from = "ps_partkey")
  @Relation(name = "supplier", tool = "held_supplier", from = "ps_suppkey")
  @Relation(
      name = "lines",
      tool = "held_lineitem",
      to = {"l_partkey", "l_suppkey"})
  List<Tpch.Offer> partsupp() {
    return all("partsupp", Tpch.Offer.class);
  }

  /** Lists the table orders. */
  @PaginatedTool(name = "held_orders", key = "o_orderkey")
  @Relation(name = "customer", tool = "held_customer", from = "o_custkey")
  @Relation(name = "lines", tool = "held_lineitem", to = "l_orderkey")
  List<Tpch.Order> orders() {
    return all("orders", Tpch.Order.class);
  }

  /** Lists the table lineitem. */
  @PaginatedTool(
      name = "held_lineitem",
      key = {"l_orderkey", "l_linenumber"})
  @Relation(name = "order", tool = "held_orders", from = "l_orderkey")
  @Relation(name = "part", tool = "held_part", from = "l_partkey")
  @Relation(name = "supplier", tool = "held_supplier", from = "l_suppkey")
  @Relation(
      name = "offer",
      tool = "held_partsupp",
      from = {"l_partkey", "l_suppkey"})
  @Define(name = "volume", as = "l_extendedprice * (1 - l_discount)")
  List<Tpch.Line> lineitem() {
    return all("lineitem", Tpch.Line.class);
  }
}
