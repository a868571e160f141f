package dev.pagewright.databases;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolResult;
import dev.pagewright.runtime.ToolSet;
import dev.pagewright.testkit.Client;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DelegatingDataSource;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import tools.jackson.databind.JsonNode;

/** Generated plans over related tables give SQL's answer. {@code -Dplans=20000} is a long run. */
@Tag("slow")
class RelatedPlansTest {
  private static final int PLANS = Integer.getInteger("plans", 150);
  private static final JdbcTemplate ORACLE =
      new JdbcTemplate(
          new SingleConnectionDataSource("jdbc:h2:mem:oracle;OPTIMIZE_OR=FALSE", true));

  @BeforeAll
  static void fillTheOracle() {
    Market.store(Database.H2, List.of("own"), ORACLE::execute);
  }

  @Test
  void betweenPlainMethods() {
    assertAgrees(PlainMarketTools.of(new PlainMarket()), "plain_", 1, PLANS * 2);
  }

  @ParameterizedTest
  @MethodSource(Database.CHOSEN)
  void joinedInTheDatabase(Database database) {
    Market.storeIn(database);
    // One connection must do for all the tools of a call.
    try (HikariDataSource pool = database.newPool(1);
        DebugLog log = new DebugLog()) {
      assertAgrees(
          StoredMarketTools.of(new StoredMarket(table -> pool)), "stored_", 2, plansOn(database));
      assertThat(log.lines())
          .filteredOn(line -> line.contains(" JOIN ") || line.contains("EXISTS ("))
          .hasSizeGreaterThan(plansOn(database) / 4);
    }
  }

  @ParameterizedTest
  @MethodSource(Database.CHOSEN)
  void lookedUpInBatches(Database database) {
    Market.storeIn(database);
    try (HikariDataSource pool = database.newPool(8)) {
      Map<String, DelegatingDataSource> apart = new LinkedHashMap<>();
      assertAgrees(
          StoredMarketTools.of(
              new StoredMarket(
                  table -> apart.computeIfAbsent(table, name -> new DelegatingDataSource(pool)))),
          "stored_",
          3,
          plansOn(database) / 2);
    }
  }

  @Test
  void aSourceThatIsNoKnownPoolChoosesADatabaseForEachTool() {
    Market.storeIn(Database.H2);
    DataSource elsewhere = new DriverManagerDataSource("jdbc:h2:mem:elsewhere;DB_CLOSE_DELAY=-1");
    Market.store(Database.H2, List.of("own"), new JdbcTemplate(elsewhere)::execute);
    new JdbcTemplate(elsewhere).update("UPDATE market_buyer SET name = 'far'");
    DelegatingDataSource chooser = new DelegatingDataSource();
    StoredMarket market =
        new StoredMarket(
            table -> {
              chooser.setTargetDataSource(table.contains("buyer") ? elsewhere : Database.H2.pool());
              return chooser;
            });

    try (PagewrightServer server =
        PagewrightServer.builder("market").tools(StoredMarketTools.of(market)).build()) {
      assertThat(
              Answers.json(server, "stored_sale_aggregate", "`select`: [`min(buyer.name) as name`]")
                  .at("/items/0/name")
                  .asString())
          .isEqualTo("far");
    }
  }

  @Test
  void betweenMethodsAndQueries() {
    Market.storeIn(Database.H2);
    assertAgrees(
        MixedMarketTools.of(new MixedMarket(new StoredMarket(table -> Database.H2.pool()))),
        "mixed_",
        4,
        PLANS);
  }

  @Test
  void aRelatedToolsStatementsRunWithinItsInterceptor() {
    Market.storeIn(Database.H2);
    List<String> within = new ArrayList<>();
    try (DebugLog log = new DebugLog();
        PagewrightServer server =
            PagewrightServer.builder("market")
                .tools(StoredMarketTools.of(new StoredMarket(table -> Database.H2.pool())))
                .around(
                    (context, next) -> {
                      int before = log.lines().size();
                      ToolResult result = next.proceed();
                      if (context.toolName().equals("stored_buyer_aggregate")) {
                        log.lines().stream().skip(before).forEach(within::add);
                      }
                      return result;
                    })
                .build()) {
      Answers.json(server, "stored_sale_aggregate", "`where`: [`buyer.name = 'ash'`]");

      assertThat(log.lines())
          .filteredOn(line -> line.contains("market_buyer"))
          .isNotEmpty()
          .isSubsetOf(within);
    }
  }

  private static int plansOn(Database database) {
    return database == Database.TRINO ? PLANS / 10 : PLANS;
  }

  private static void assertAgrees(ToolSet tools, String prefix, long seed, int count) {
    assertAgrees(PagewrightServer.builder("market").tools(tools), prefix, seed, count);
  }

  static void assertAgrees(PagewrightServer.Builder builder, String prefix, long seed, int count) {
    RelatedPlans plans = new RelatedPlans(seed);
    try (PagewrightServer server = builder.build()) {
      for (int i = 0; i < count; i++) {
        RelatedPlans.Call call = plans.next();
        Map<String, Object> arguments = new LinkedHashMap<>(call.arguments());
        arguments.put(
            "where",
            ((List<?>) arguments.get("where"))
                .stream()
                    .map(item -> item.toString().replace(RelatedPlans.TOOLS, prefix))
                    .toList());
        String tool = prefix + call.table() + call.suffix();
        ToolResult result = server.call(tool, arguments);
        assertThat(result.isError()).as("%s %s: %s", tool, arguments, result.text()).isFalse();
        JsonNode items = Client.EXACT.readTree(result.text()).get("items");
        call.queries()
            .forEach(
                (member, sql) -> {
                  List<String> members =
                      Stream.concat(call.keys().stream(), Stream.of(member)).toList();
                  assertThat(items.valueStream().map(item -> cellsOf(item, members)).toList())
                      .as("%s of %s %s%n%s", member, tool, arguments, sql)
                      .isEqualTo(expected(sql, members.size()));
                });
      }
    }
  }

  private static List<String> cellsOf(JsonNode item, List<String> members) {
    return members.stream()
        .map(item::path)
        .map(
            cell ->
                textOf(
                    cell.isNumber()
                        ? cell.decimalValue()
                        : cell.isString() ? cell.asString() : null))
        .toList();
  }

  private static List<List<String>> expected(String sql, int width) {
    return ORACLE.query(
        sql,
        (row, number) -> {
          List<String> cells = new ArrayList<>();
          for (int i = 1; i <= width; i++) {
            cells.add(
                textOf(
                    row.getObject(i) instanceof Number ? row.getBigDecimal(i) : row.getString(i)));
          }
          return cells;
        });
  }

  /** The two sides keep different numbers of a mean's digits. */
  private static String textOf(Object cell) {
    return cell instanceof BigDecimal number
        ? number.round(new MathContext(12)).stripTrailingZeros().toPlainString()
        : String.valueOf(cell);
  }
}
