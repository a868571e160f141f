package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.assertSameAsScan;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.sql.SqlQuery;
import dev.pagewright.testkit.plans.RandomPlan;
import dev.pagewright.testkit.plans.RandomPlans;
import java.math.BigDecimal;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Generated plans have one answer, pushed or scanned. {@code -Dplans=20000} makes it a long run.
 */
@Tag("slow")
class SameAsScanTest {
  private static final int PLANS = Integer.getInteger("plans", 400);

  /** Most plans have a decimal or a time, which SQLite leaves to the server. */
  private static final int FEW_IN_SQLITE = 200;

  @ParameterizedTest
  @MethodSource(Database.CHOSEN)
  void withEveryFieldPushed(Database database) {
    compare(
        Queries.server(() -> Queries.own(database.pool())),
        "stored",
        1,
        database == Database.TRINO ? PLANS / 5 : PLANS,
        database == Database.SQLITE ? FEW_IN_SQLITE : 10);
  }

  @ParameterizedTest
  @MethodSource(Database.CHOSEN)
  void withSomeFieldsPushed(Database database) {
    int count = database == Database.TRINO ? PLANS / 20 : PLANS / 2;
    RandomPlans plans = new RandomPlans(2, false);
    // Few plans name only those fields by chance.
    Stream<RandomPlan> ofThoseFields =
        Stream.generate(plans::next)
            .filter(plan -> plan.suffix().equals("_aggregate"))
            .filter(
                plan ->
                    !plan.arguments()
                        .toString()
                        .matches("(?s).*\\b(id|note|state|flag|ratio|due|local_at)\\b.*"));
    compare(
        Queries.server(
            () -> Queries.own(database.pool()).pushDown("word", "n", "d", "seenAt", "born")),
        "opaque",
        Stream.concat(Stream.generate(plans::next).limit(count), ofThoseFields),
        count + count / 2,
        database == Database.SQLITE ? FEW_IN_SQLITE : 40);
  }

  @Test
  void withWhatSqliteComputesItself() {
    SqlQuery<Reading> query =
        SqlQuery.of(
            Database.SQLITE.pool(),
            "SELECT id, word, note, state, flag, n % 1000 AS n, CAST(d AS INTEGER) % 1000 AS d, ratio, born, due, seen_at, local_at, secret FROM reading WHERE tenant = 'own'");
    List<Reading> rows = Readings.ROWS.stream().map(SameAsScanTest::withSmallWholeNumbers).toList();
    RandomPlans plans = new RandomPlans(6, false);
    compare(
        Queries.server(() -> query, rows),
        "stored",
        Stream.generate(plans::next)
            .filter(plan -> !plan.arguments().toString().matches("(?s).*(ratio|_at).*")),
        PLANS,
        10);
  }

  private static Reading withSmallWholeNumbers(Reading row) {
    return new Reading(
        row.id(),
        row.word(),
        row.note(),
        row.state(),
        row.flag(),
        row.n() == null ? null : row.n() % 1000,
        row.d() == null ? null : BigDecimal.valueOf(row.d().longValue() % 1000),
        row.ratio(),
        row.born(),
        row.due(),
        row.seenAt(),
        row.localAt(),
        row.secret());
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void throughHibernate(Database database) {
    compare(Entities.server(database), "entities", 3, PLANS, 10);
  }

  @ParameterizedTest
  @MethodSource(Database.WITH_HIBERNATE)
  void throughAJoinThatGivesEachEntityTwice(Database database) {
    compare(Entities.server(database), "joined", 4, PLANS / 2, 40);
  }

  private static void compare(
      PagewrightServer.Builder builder, String tool, long seed, int count, int groupedOneIn) {
    compare(
        builder, tool, Stream.generate(new RandomPlans(seed, false)::next), count, groupedOneIn);
  }

  private static void compare(
      PagewrightServer.Builder builder,
      String tool,
      Stream<RandomPlan> all,
      int count,
      int groupedOneIn) {
    Iterator<RandomPlan> plans = all.iterator();
    int grouped = 0;
    try (PagewrightServer server = builder.build()) {
      for (int i = 0; i < count; i++) {
        RandomPlan plan = plans.next();
        grouped += assertSameAsScan(server, tool, plan.suffix(), plan.arguments()) ? 1 : 0;
      }
    }
    assertThat(grouped)
        .as("plans that the database grouped")
        .isGreaterThanOrEqualTo(count / groupedOneIn);
  }
}
