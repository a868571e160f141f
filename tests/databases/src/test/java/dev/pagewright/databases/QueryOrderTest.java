package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.error;
import static dev.pagewright.databases.Answers.json;
import static dev.pagewright.testkit.Client.ids;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.sql.SqlQuery;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.jdbc.core.JdbcTemplate;

/** The order of a {@code SqlQuery}'s rows, and the key that its pages rest on. */
class QueryOrderTest {
  private static final String JOINED =
      "select c.id, l.amount from stacked c join stacked_line l on l.crate_id = c.id";

  record Crate(Long id, Integer amount) {}

  record Crates(SqlQuery<Crate> query) {
    /** Lists crates. */
    @PaginatedTool
    SqlQuery<Crate> crates() {
      return query;
    }

    /** Lists crates, the largest first. */
    @PaginatedTool(defaultSort = "-amount")
    SqlQuery<Crate> largest() {
      return query;
    }

    /** Lists the lines of crates. */
    @PaginatedTool(key = {"id", "amount"})
    SqlQuery<Crate> lines() {
      return query;
    }
  }

  private static void store(Database database) {
    database.execute(
        "drop table if exists stacked",
        "drop table if exists stacked_line",
        "create table stacked (id bigint, amount integer, weight integer)",
        "insert into stacked values (5, 20, 1), (1, 10, 2), (4, 40, 3), (2, 20, 4), (3, null, 5)",
        "create table stacked_line (crate_id bigint, amount integer)",
        "insert into stacked_line values (1, 9), (2, 7), (2, 6), (3, 5), (4, 8)");
  }

  private static PagewrightServer server(Database database, String select, String... pushed) {
    SqlQuery<Crate> query = SqlQuery.<Crate>of(database.pool(), select).pushDown(pushed);
    return PagewrightServer.builder("tests")
        .tools(QueryOrderTest_CratesTools.of(new Crates(query)))
        .build();
  }

  private static List<Long> walk(PagewrightServer server, String tool, String more) {
    List<Long> ids = new ArrayList<>();
    for (int offset = 0; offset < 6; offset += 2) {
      ids.addAll(ids(json(server, tool, more + "`limit`:2,`offset`:" + offset)));
    }
    return ids;
  }

  @ParameterizedTest
  @MethodSource(Database.CHOSEN)
  void aStatementsOwnOrderIsTheOrderWithoutASort(Database database) {
    store(database);
    List<String> selects =
        new ArrayList<>(
            List.of(
                "select * from stacked order by amount desc%s",
                "select c.* from stacked c ORDER\nBY c.AMOUNT asc%s -- order by weight",
                "select id, weight as amount from stacked order by weight desc%s",
                "select c.id, c.weight amount from stacked c order by c.weight desc%s",
                "select id, amount from stacked order by 2 desc%s",
                "select * from stacked where 'order by x' <> '' order by amount desc%s limit 5",
                "select id, amount from stacked where id < 3 union all"
                    + " select id, amount from stacked where id >= 3 order by amount desc%s"));
    if (database != Database.SQLITE) {
      selects.add("(select * from stacked order by amount desc, id desc)");
    }
    if (!database.isMySqlKind()) {
      selects.add(
          "select * from stacked order by \"%s\" desc nulls first%%s"
              .formatted(database == Database.H2 ? "AMOUNT" : "amount"));
      selects.add("select * from stacked order by amount nulls last%s");
    }
    for (String select : selects) {
      // Trino itself ignores an order within parentheses.
      String bare = select.replace("%s", ", id").replaceFirst("^\\((.*)\\)$", "$1");
      List<Long> expected =
          new JdbcTemplate(database.pool()).query(bare, (row, index) -> row.getLong("id"));
      try (PagewrightServer server = server(database, select.replace("%s", ""))) {
        assertThat(walk(server, "crates", "")).as(select).isEqualTo(expected);
        assertThat(walk(server, "crates", "`where`:`id + 1 > 0`,")).as(select).isEqualTo(expected);
        assertThat(ids(json(server, "crates_export", ""))).as(select).isEqualTo(expected);
        assertThat(walk(server, "crates", "`sort`:`-id`,")).containsExactly(5L, 4L, 3L, 2L, 1L);
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Database.CHOSEN)
  void anOrderByAnythingButFieldsIsAnErrorThatDefaultSortMends(Database database) {
    store(database);
    for (String select :
        List.of(
            "select * from stacked order by weight",
            "select id, amount from stacked order by amount, weight",
            "select * from stacked order by 0 - amount",
            "select c.id, c.amount from stacked c join stacked o on o.id = 6 - c.id order by o.amount")) {
      for (String[] pushed : new String[][] {{}, {"amount"}}) {
        try (PagewrightServer server = server(database, select, pushed)) {
          assertThat(error(server, "crates", "")).as(select).contains("defaultSort = \"");
          assertThat(error(server, "crates_export", "")).contains("defaultSort");
          assertThat(json(server, "crates_aggregate", "").at("/items/0/row_count").asInt())
              .isEqualTo(5);
          assertThat(walk(server, "largest", "")).containsExactly(4L, 2L, 5L, 1L, 3L);
          assertThat(ids(json(server, "largest_export", ""))).containsExactly(4L, 2L, 5L, 1L, 3L);
          server.check("largest", Map.of()).assertPassed();
        }
      }
    }
  }

  @ParameterizedTest
  @MethodSource(Database.CHOSEN)
  void aPageWithAKeyThatRepeatsIsAnError(Database database) {
    store(database);
    try (PagewrightServer server = server(database, JOINED)) {
      // With a limit of 2, the first page ends between the two rows.
      for (String page :
          List.of(
              "",
              "`limit`:2",
              "`limit`:2,`where`:`amount + 1 > 0`",
              "`limit`:2,`sort`:`id`",
              "`limit`:1,`offset`:1")) {
        assertThat(error(server, "crates", page)).as(page).contains("same key (id)", "key = {");
      }
      assertThat(ids(json(server, "crates_export", ""))).containsExactly(1L, 2L, 2L, 3L, 4L);
      assertThat(
              json(server, "crates_aggregate", "`sum`:`amount`").at("/items/0/sum_amount").asInt())
          .isEqualTo(35);
      assertThat(walk(server, "lines", "")).containsExactly(1L, 2L, 2L, 3L, 4L);
    }
  }

  @ParameterizedTest
  @MethodSource(Database.CHOSEN)
  void aPageWithANullKeyIsAnError(Database database) {
    store(database);
    try (PagewrightServer server =
        server(database, "select case when id > 2 then id end as id, amount from stacked")) {
      assertThat(error(server, "crates", "")).contains("null in its key (id)", "key = {");
      assertThat(json(server, "crates_export", "").get("count").asInt()).isEqualTo(5);
    }
  }
}
