package dev.pagewright.benchmark.driver;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A tool call, and the same by hand.
 *
 * @param sql its columns are those that the call's items must have
 * @param counted for a page that is not the last, the rows that its total counts
 */
record SqlQuestion(
    String name,
    Target target,
    String tool,
    String arguments,
    String sql,
    @Nullable String counted) {
  private static final Target COMMON = Target.atMost(1.2);
  private static final Target RARE = Target.atMost(1.5);
  private static final String BILLS = "list_bills";
  private static final String RATED = "list_rated_bills";
  private static final String PAGE =
      "select id, amount, customer, country, issued_on, notes from bill ";
  private static final String IDS = listOf(1001, i -> Integer.toString(i * 17 + 1));
  private static final String STATES = listOf(10, i -> "'LOST" + i + "'");

  static final SqlQuestion FIRST_PAGE =
      new SqlQuestion(
          "A first page", Target.NONE, BILLS, "`limit`:20", PAGE + "order by id limit 20", "bill");
  static final SqlQuestion NEWEST =
      new SqlQuestion(
          "Newest first",
          Target.NONE,
          BILLS,
          "`sort`:[`-updated_at`]",
          PAGE + "order by updated_at desc limit 20",
          "bill");

  /** Only JPA maps lists. */
  static final SqlQuestion ELEMENT =
      sum(
          "A list's element",
          RATED,
          "tags = 'tag42'",
          "exists (select 1 from rated_bill_tags where rated_bill_id = id and tags = 'tag42')");

  static final List<SqlQuestion> ALL =
      List.of(
          groups(
              "A filtered sum by country",
              COMMON,
              BILLS,
              "`where`:[`status != 'VOID' and issued_on >= 2024-07-01`],`group_by`:[`country`],`sum`:[`amount`]",
              "select country, count(*) as row_count, sum(amount) as sum_amount from bill where status <> 'VOID' and issued_on >= '2024-07-01' group by country order by country"),
          groups(
              "The top 20 customers",
              COMMON,
              BILLS,
              "`where`:[`status = 'PAID'`],`group_by`:[`customer_id`],`sum`:[`amount`],`sort`:[`-sum_amount`],`limit`:20",
              "select customer_id, count(*) as row_count, sum(amount) as sum_amount from bill where status = 'PAID' group by customer_id order by sum_amount desc, customer_id limit 20"),
          new SqlQuestion(
              "The top 20 rows",
              COMMON,
              BILLS,
              "`where`:[`status = 'OPEN'`],`sort`:[`-amount`]",
              PAGE + "where status = 'OPEN' order by amount desc, id limit 20",
              "bill where status = 'OPEN'"),
          groups(
              "A sum by the customer's country",
              COMMON,
              BILLS,
              "`group_by`:[`buyer.country as land`],`sum`:[`amount`]",
              "select c.country as land, count(*) as row_count, sum(amount) as sum_amount from bill b left join customer c on c.id = b.customer_id group by 1 order by 1"),
          FIRST_PAGE,
          NEWEST,
          sum("1,001 ids", BILLS, "id in (" + IDS + ")", "id in (" + IDS + ")"),
          new SqlQuestion(
              "Ten texts that no row has",
              RARE,
              BILLS,
              "`where`:[`status in (" + STATES + ")`]",
              PAGE + "where status in (" + STATES + ") order by id limit 20",
              null),
          new SqlQuestion(
              "A page by a double",
              RARE,
              RATED,
              "`sort`:[`-score`],`fields`:[`id`,`amount`]",
              "select id, amount from bill order by score desc, id limit 20",
              "bill"),
          sum("A double in where", RATED, "score > 0.75", "score > 0.75"),
          groups(
              "A median",
              RARE,
              RATED,
              "`select`:[`median(score) as middle`]",
              "select percentile_cont(0.5) within group (order by score) as middle from bill"),
          sum("Arithmetic in where", BILLS, "amount - tax > 7000", "amount - tax > 7000"),
          ELEMENT,
          sum("ilike", BILLS, "customer ilike 'CUSTOMER 1%'", "customer ilike 'CUSTOMER 1%'"),
          sum("contains", BILLS, "notes contains 'DELIVERY 123'", "notes ilike '%DELIVERY 123%'"),
          groups(
              "avg in having",
              RARE,
              BILLS,
              "`group_by`:[`customer_id`],`having`:[`avg(amount) > 5100`],`sort`:[`-row_count`],`limit`:20",
              "select customer_id, count(*) as row_count from bill group by 1 having avg(amount) > 5100 order by row_count desc, 1 limit 20"),
          groups(
              "The top 5 of a million groups by avg",
              RARE,
              RATED,
              "`group_by`:[`lot`],`sort`:[`-avg(amount)`],`limit`:5",
              "select lot, count(*) as row_count from bill group by 1 order by avg(amount) desc, 1 limit 5"));

  private static SqlQuestion groups(
      String name, Target target, String tool, String arguments, String sql) {
    return new SqlQuestion(name, target, tool + "_aggregate", arguments, sql, null);
  }

  private static SqlQuestion sum(String name, String tool, String where, String sql) {
    return groups(
        name,
        RARE,
        tool,
        "`where`:[`" + where + "`],`sum`:[`amount`]",
        "select count(*) as row_count, sum(amount) as sum_amount from bill where " + sql);
  }

  private static String listOf(int count, IntFunction<String> item) {
    return IntStream.range(0, count).mapToObj(item).collect(joining(", "));
  }
}
