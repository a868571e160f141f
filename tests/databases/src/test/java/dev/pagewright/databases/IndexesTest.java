package dev.pagewright.databases;

import static dev.pagewright.databases.Answers.arguments;
import static dev.pagewright.databases.Answers.assertSameAsScan;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.annotations.PaginatedTool;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.sql.SqlQuery;
import jakarta.persistence.Entity;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.LongStream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.data.jpa.domain.Specification;

/** What we send is served by ordinary indexes, as the database's own plan shows. */
@EnabledIfSystemProperty(named = "databases", matches = ".*(POSTGRESQL|MYSQL|MARIADB).*")
class IndexesTest {
  private static final int ROWS = 9000;
  private static final Instant START = Instant.parse("2031-01-01T00:00:00Z");

  /** Each time comes three times, and a tenth of them are null. */
  private static final List<Event> EVENTS =
      LongStream.rangeClosed(1, ROWS)
          .mapToObj(
              id ->
                  new Event(
                      id,
                      id * 7919 % ROWS,
                      "code" + id,
                      UUID.nameUUIDFromBytes(Long.toString(id).getBytes(UTF_8)),
                      id % 10 == 0 ? null : START.plusSeconds(id * 7919 % (ROWS / 3) * 3600)))
          .toList();

  record Event(Long id, Long size, String code, UUID ref, Instant seen) {}

  @Entity(name = "IndexedEvent")
  @Table(name = "indexed_event")
  static class Mapped {
    @Id public Long id;
    public Long size;
    public String code;
    public UUID ref;
    public Instant seen;
  }

  private Recorder recorder;

  /** Lists events. */
  @PaginatedTool
  SqlQuery<Event> queried() {
    return SqlQuery.<Event>of(recorder.dataSource(), "SELECT * FROM indexed_event")
        .storedIn(ZoneOffset.UTC);
  }

  /** Lists events whose UUID is a text, and whose time is a {@code TIMESTAMP} in MySQL. */
  @PaginatedTool
  SqlQuery<Event> spelt() {
    return SqlQuery.of(
        recorder.dataSource(),
        "SELECT id, size, code, spelt AS ref, stamp AS seen FROM indexed_event");
  }

  /** Lists events as entities. */
  @PaginatedTool
  Specification<Mapped> mapped() {
    return (root, query, builder) -> null;
  }

  /** Lists events from memory. */
  @PaginatedTool
  List<Event> scanned() {
    return EVENTS;
  }

  private static void store(Database database) {
    String uuid = database == Database.MYSQL ? "UUID_TO_BIN('%s')" : "'%s'";
    String rows =
        EVENTS.stream()
            .map(
                row ->
                    "(%d, %d, '%s', %s, '%s', %s, %s)"
                        .formatted(
                            row.id(),
                            row.size(),
                            row.code(),
                            uuid.formatted(row.ref()),
                            row.ref().toString().toUpperCase(Locale.ROOT),
                            database.literal(row.seen()),
                            database.isMySqlKind() && row.seen() != null
                                ? "FROM_UNIXTIME(" + row.seen().getEpochSecond() + ")"
                                : "NULL"))
            .collect(joining(", "));
    database.execute(
        "DROP TABLE IF EXISTS indexed_event",
        "CREATE TABLE indexed_event (id BIGINT PRIMARY KEY, size BIGINT NOT NULL, code VARCHAR(20), ref %s, spelt CHAR(36)%s, seen %s, stamp TIMESTAMP NULL)"
            .formatted(
                database == Database.MYSQL ? "BINARY(16)" : "UUID",
                database.isMySqlKind() ? " COLLATE utf8mb4_bin" : "",
                database.instantType),
        "INSERT INTO indexed_event VALUES " + rows);
    for (String column : List.of("size", "code", "ref", "spelt", "seen", "stamp")) {
      database.execute("CREATE INDEX by_%s ON indexed_event (%1$s)".formatted(column));
    }
    database.execute(
        database.isMySqlKind() ? "ANALYZE TABLE indexed_event" : "ANALYZE indexed_event");
  }

  @ParameterizedTest
  @MethodSource(Database.SERVERS)
  void aSortEitherWayAndAnEqualityReadNoMoreThanTheirRows(Database database) throws Exception {
    store(database);
    recorder = new Recorder(database.pool(), null);
    Event some = EVENTS.get(4321);
    List<String> questions =
        List.of(
            "`sort`:`id`",
            "`sort`:`-id`",
            "`sort`:`size`",
            "`sort`:`-size`,`offset`:7",
            "`sort`:`seen`,`offset`:7",
            "`sort`:`-seen`",
            "`where`:`size = 77`",
            "`where`:`code = 'code77'`",
            "`where`:`code in ('code77', 'code78')`",
            "`where`:`ref = '%s'`".formatted(some.ref()),
            "`where`:`ref in ('%s', '%s')`".formatted(some.ref(), EVENTS.get(1).ref()),
            "`where`:`seen = %s`".formatted(some.seen()));
    try (EntityManagerFactory factory = Entities.factory(recorder.dataSource(), Mapped.class);
        PagewrightServer server =
            Entities.inTransaction(
                    PagewrightServer.builder("events").tools(IndexesTestTools.of(this)), factory)
                .build()) {
      for (String tool :
          database.isMySqlKind()
              ? List.of("queried", "mapped", "spelt")
              : List.of("queried", "mapped")) {
        for (String question : questions) {
          recorder.clear();
          assertSameAsScan(
              server, tool, "", arguments(question + ",`limit`:5,`response_format`:`json`"));
          assertIndexed(database, tool + " " + question);
        }
        // Across the last values and the first nulls, and by a UUID.
        for (String question :
            List.of(
                "`sort`:`-seen`,`offset`:8090",
                "`sort`:`seen`,`offset`:8099",
                "`sort`:`-ref`",
                "`sort`:`ref`")) {
          assertSameAsScan(server, tool, "", arguments(question + ",`response_format`:`json`"));
        }
      }
    }
  }

  /** Looks at the statements that have an order, which are those that fetch rows. */
  private void assertIndexed(Database database, String question) throws Exception {
    int explained = 0;
    for (int i = 0; i < recorder.statements.size(); i++) {
      String sql = recorder.statements.get(i);
      if (!sql.matches("(?is)SELECT.* ORDER BY .*")) {
        continue;
      }
      explained++;
      if (database.isMySqlKind()) {
        Map<String, Object> plan = recorder.replay("EXPLAIN FORMAT=TRADITIONAL ", i).get(0);
        assertThat(plan.get("key")).as("%s: %s %s", question, sql, plan).isNotNull();
        if (question.contains("where") || String.valueOf(plan.get("Extra")).contains("filesort")) {
          assertThat(plan.get("key"))
              .as("%s: %s %s", question, sql, plan)
              .matches(key -> !key.equals("PRIMARY") || question.contains("id`"));
          assertThat(Long.parseLong(plan.get("rows").toString()))
              .as("%s: %s %s", question, sql, plan)
              .isLessThan(100);
        }
      } else {
        assertThat(recorder.replay("EXPLAIN ANALYZE ", i).toString())
            .as("%s: %s", question, sql)
            .contains("Index")
            .doesNotContain("Seq Scan")
            .doesNotContainPattern("(actual [^)]*rows=|Filter: )\\d{3}");
      }
    }
    assertThat(explained).as(question).isPositive();
  }
}
