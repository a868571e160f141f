package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.arguments;
import static dev.pagewright.databases.Answers.assertSameAsScan;
import static dev.pagewright.databases.Answers.json;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.sql.SqlQuery;
import jakarta.persistence.Entity;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.data.jpa.domain.Specification;

/**
 * Pushed equals scanned where a database's own rules would differ: cases, doubles and quotients.
 */
class EdgeValuesTest {
  private static final List<String> WORDS =
      List.of(
          "kiss",
          "KISS",
          "\u212aI\u017f\u017f",
          "k\u0130ss",
          "k\u0131\u00df",
          "K\u1e9e",
          "\u03a3\u03c2",
          "\u03c3\u03c3",
          "\u00c9t\u00e9",
          "ete",
          "e\u0301t",
          "\u01c5",
          "\u01c6",
          "\ud801\udc00",
          "\ud801\udc28",
          "100%_!",
          "\u00b5",
          "\u039c",
          "\u00e5",
          "\u212b");
  private static final List<Double> RATIOS =
      List.of(
          0.1,
          0.1 + 0.2,
          0.3,
          Double.parseDouble("1e23"),
          Math.nextDown(Double.parseDouble("1e23")),
          2e-3,
          1e-300,
          -1e300,
          0.0,
          Math.pow(2, 53) + 2,
          1.0 / 3);

  /** Divided by their sizes, these are at, just below and just above half of the last digit. */
  private static final List<String> AMOUNTS =
      List.of(
          "10000000000000005",
          "10000000000000004.9999",
          "10000000000000015",
          "-10000000000000005",
          "99999999999999995",
          "1",
          "2",
          "0",
          "0.0001",
          "30000000000000014.9999");

  private static final List<Row> ROWS =
      IntStream.range(0, 120)
          .mapToObj(
              i ->
                  new Row(
                      i,
                      i % 23 == 22 ? null : WORDS.get(i % WORDS.size()),
                      i % 13 == 12 ? null : RATIOS.get(i % RATIOS.size()),
                      new BigDecimal(AMOUNTS.get(i % AMOUNTS.size())),
                      i / AMOUNTS.size() % 4))
          .toList();

  record Row(int id, String word, Double ratio, BigDecimal amount, int size) {}

  @Entity(name = "Edge")
  @Table(name = "edge")
  static class Mapped {
    @Id public int id;
    public String word;
    public Double ratio;
    public BigDecimal amount;
    public int size;
  }

  private Database database;

  /** Lists the rows of a table. */
  @PaginatedTool
  SqlQuery<Row> queried() {
    return SqlQuery.of(database.pool(), "SELECT * FROM edge");
  }

  /** Lists them as entities. */
  @PaginatedTool
  Specification<Mapped> mapped() {
    return (root, query, builder) -> null;
  }

  /** Lists them from memory. */
  @PaginatedTool
  List<Row> scanned() {
    return ROWS;
  }

  private void store() {
    database.execute(
        "DROP TABLE IF EXISTS edge",
        "CREATE TABLE edge (id INTEGER, word VARCHAR(20), ratio DOUBLE PRECISION, amount DECIMAL(22, 4), size INTEGER)",
        ROWS.stream()
            .map(
                row ->
                    Stream.of(row.id(), row.word(), row.ratio(), row.amount(), row.size())
                        .map(database::literal)
                        .collect(joining(", ", "(", ")")))
            .collect(joining(", ", "INSERT INTO edge VALUES ", "")));
  }

  @ParameterizedTest
  @MethodSource(Database.TYPED)
  void throughJdbc(Database chosen) {
    database = chosen;
    store();
    assertSame(PagewrightServer.builder("edges"), "queried");
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void throughHibernate(Database chosen) {
    database = chosen;
    store();
    try (EntityManagerFactory factory = Entities.factory(chosen, Mapped.class)) {
      assertSame(Entities.inTransaction(PagewrightServer.builder("edges"), factory), "mapped");
    }
  }

  private void assertSame(PagewrightServer.Builder builder, String tool) {
    boolean hasDoubles = database != Database.TRINO;
    boolean divides = database == Database.POSTGRESQL;
    try (PagewrightServer server = builder.tools(EdgeValuesTestTools.of(this)).build()) {
      BiConsumer<String, Boolean> where =
          (condition, isPushed) ->
              assertThat(
                      assertSameAsScan(
                          server,
                          tool,
                          "_aggregate",
                          Map.of(
                              "where",
                              List.of(condition),
                              "sum",
                              List.of("id * id"),
                              "response_format",
                              "json")))
                  .as(condition)
                  .isEqualTo(isPushed);
      for (String word : WORDS) {
        where.accept("word contains '" + word + "'", true);
        where.accept(
            "not word ilike '" + word + "'", database != Database.H2 || !word.contains("_"));
      }
      for (Double ratio : RATIOS) {
        String digits = BigDecimal.valueOf(ratio).toString();
        where.accept("ratio > " + digits, hasDoubles);
        where.accept("ratio in (7, " + digits + ")", hasDoubles);
      }
      where.accept("ratio > 0.100000000000000001", false);
      for (String bound :
          List.of(
              "10000000000000000",
              "10000000000000010",
              "-10000000000000010",
              "100000000000000000",
              "5000000000000003",
              "0.6666666666666667",
              "0.00003333333333333333")) {
        where.accept("amount / size = " + bound, divides);
      }
      where.accept("amount * size - id > 10000000000000000", true);
      String thousands = IntStream.range(0, 5000).mapToObj(i -> "" + i * 7).collect(joining(", "));
      where.accept("id in (" + thousands + ")", database != Database.TRINO);
      for (String question :
          List.of(
              "`group_by`:[`id`],`sort`:[`-avg(amount)`],`limit`:30",
              "`group_by`:[`word`],`having`:[`avg(amount) >= 10000000000000010`]",
              "`group_by`:[`word`],`select`:[`median(amount)`,`median(id)`,`median(ratio)`]",
              "`where`:[`id < 2`],`select`:[`median(id)`,`median(id) filter (where size = 9) as none`]")) {
        assertThat(json(server, tool + "_aggregate", question).get("count").asInt()).isPositive();
        assertSameAsScan(
            server, tool, "_aggregate", arguments(question + ",`response_format`:`json`"));
      }
      for (String sort : List.of("ratio", "-ratio", "-amount / size")) {
        assertSameAsScan(
            server,
            tool,
            "",
            Map.of(
                "sort",
                List.of(sort),
                "limit",
                100,
                "fields",
                List.of("id"),
                "response_format",
                "json"));
      }
    }
  }
}
