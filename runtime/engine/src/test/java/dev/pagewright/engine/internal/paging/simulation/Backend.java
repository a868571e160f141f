package dev.pagewright.engine.internal.paging.simulation;

import static dev.pagewright.testkit.TestTool.slice;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.engine.internal.paging.simulation.Scenario.Flaw;
import dev.pagewright.engine.internal.paging.simulation.Scenario.Shape;
import dev.pagewright.engine.internal.paging.simulation.Scenario.Total;
import dev.pagewright.engine.internal.paging.simulation.Table.Row;
import dev.pagewright.runtime.CursorPage;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.ToolSet;
import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.Key;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.testkit.TestTool;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A repository that behaves as its scenario says, over a table that changes before some queries.
 */
final class Backend {
  static final String RUNAWAY = "The reading does not end.";
  private static final int MAX_QUERIES = 5000;

  final Scenario scenario;
  final Table table;
  final List<String> log = new ArrayList<>();

  /** Whether a query was cut to one row although more followed. */
  boolean gaveSingleRows;

  /** Whether the method dropped every row of a query, or all but the first. */
  boolean droppedBatch;

  /** Whether changes may also update rows. */
  boolean updates;

  /** Whether the host declares a snapshot, for which the table must be still. */
  boolean hasSnapshot;

  private final List<Integer> changesBefore;
  private final Random random;
  private int queries;

  /** Takes the queries, counted from 0, before which the table changes. */
  Backend(Scenario scenario, List<Integer> changesBefore) {
    this.scenario = scenario;
    this.table = new Table(scenario);
    this.changesBefore = changesBefore;
    this.random = new Random(~scenario.seed());
  }

  int queries() {
    return queries;
  }

  ToolSet tools() {
    Query<Map<String, Object>> query = query();
    TestTool tool =
        TestTool.binding(
                arguments -> {
                  if (hasSnapshot) {
                    arguments.context().declareSnapshot();
                  }
                  return scenario.total() == Total.COUNT_WITH
                      ? query.countWith(() -> begin().size())
                      : query;
                })
            .fields(
                Field.of("label", FieldType.INTEGER),
                Field.of("value", FieldType.INTEGER),
                Field.of("url", FieldType.TEXT))
            .define(definition -> definition.batchSize(scenario.batchSize()))
            .define(
                definition ->
                    scenario.shape().isByCursor() ? definition.pagedByCursor() : definition);
    return (scenario.keyed() ? tool : tool.withoutKey()).toolSet();
  }

  private Query<Map<String, Object>> query() {
    return switch (scenario.shape()) {
      case LIST -> Query.whole(() -> Batch.of(written("all", begin())));
      case STREAM -> Query.whole(() -> Batch.of(written("all", begin()).stream()));
      case OFFSET ->
          scenario.total() == Total.IN_BATCH
              ? Query.byOffsetWithTotal(this::byOffset)
              : Query.byOffset(this::byOffset);
      case PAGE_NUMBER ->
          Query.byPageNumber((index, size) -> byPage(index + scenario.firstPage(), size));
      case TOKEN_OF_KEY, TOKEN_OF_OFFSET, TOKEN_OF_PAGE_NUMBER -> Query.byToken(this::byToken);
      case KEYSET -> Query.byKey(this::byKey);
      case WINDOW -> Query.byKey(this::byKey).probeWith(this::byOffset);
      case TWO_WAY_WINDOW -> Query.byKey(this::byKey).probeBackwardWith(this::lastRow);
    };
  }

  /** Starts a query, and returns the rows that it pages over. */
  private List<Row> begin() {
    if (queries > MAX_QUERIES) {
      throw new ToolException(RUNAWAY);
    }
    for (int i = Collections.frequency(changesBefore, queries++); i > 0; i--) {
      table.change(updates);
      log.add("changed to " + table.labels());
    }
    return has(Flaw.MERGES_JOINED_ROWS)
        ? table.query().stream().flatMap(row -> Stream.of(row, row)).toList()
        : table.query();
  }

  private boolean has(Flaw flaw) {
    return scenario.flaw() == flaw;
  }

  private List<Row> reachable(List<Row> rows) {
    return has(Flaw.STOPS_EARLY) ? slice(rows, 0, 2L * scenario.batchSize()) : rows;
  }

  private int capped(int limit) {
    int cap = scenario.capVaries() ? 1 + random.nextInt(scenario.cap()) : scenario.cap();
    gaveSingleRows |= cap == 1 || scenario.batchSize() == 1;
    return Math.min(cap, limit);
  }

  private Batch<Map<String, Object>> byOffset(long offset, int limit) {
    List<Row> rows = begin();
    long from = has(Flaw.IGNORES_POSITION) ? 0 : offset;
    return counted(
        offset + "+" + limit,
        slice(reachable(rows), from, capped(limit)),
        rows.size(),
        offset,
        limit);
  }

  private Batch<Map<String, Object>> byPage(long number, int asked) {
    List<Row> all = begin();
    List<Row> rows = reachable(all);
    int first = has(Flaw.OTHER_FIRST_PAGE) ? 1 - scenario.firstPage() : scenario.firstPage();
    int size = has(Flaw.FIXED_PAGE_SIZE) ? scenario.batchSize() : capped(asked);
    // A backend counts pages by its own size, or by the one that it was asked for.
    int stride = has(Flaw.UNSTATED_CAP) && scenario.turn() ? asked : size;
    long page = has(Flaw.IGNORES_POSITION) ? 0 : number - first;
    if (scenario.repeatsLastPage()) {
      page = Math.min(page, Math.max(0, rows.size() - 1) / stride);
    }
    List<Row> found =
        page < 0 && scenario.turn() ? List.of() : slice(rows, Math.max(0, page) * stride, size);
    return counted(
        "page " + number + " of " + asked,
        found,
        all.size(),
        (number - scenario.firstPage()) * asked,
        asked);
  }

  private Batch<Map<String, Object>> counted(
      String query, List<Row> found, long total, long offset, int limit) {
    List<Map<String, Object>> rows = written(query, found);
    Batch<Map<String, Object>> batch = Batch.of(rows);
    return switch (scenario.total()) {
      case IN_BATCH -> batch.withTotal(total);
      case ADJUSTED ->
          batch.withAdjustedTotal(
              !rows.isEmpty() && offset + limit > total ? offset + rows.size() : total);
      default -> batch;
    };
  }

  private Batch<Map<String, Object>> byToken(String token, int limit) {
    List<Row> rows = reachable(begin());
    int size = capped(limit);
    long at = token == null ? 0 : Long.parseLong(token);
    long from =
        switch (scenario.shape()) {
          case TOKEN_OF_OFFSET -> at;
          case TOKEN_OF_PAGE_NUMBER -> at * size;
          default -> token == null ? 0 : rows.stream().filter(row -> row.rank() <= at).count();
        };
    List<Row> found = slice(rows, from, size);
    // Some backends give a token with every page that has rows.
    boolean more = scenario.turn() ? !found.isEmpty() : from + size < rows.size();
    String next =
        !more
            ? null
            : Long.toString(
                switch (scenario.shape()) {
                  case TOKEN_OF_OFFSET -> from + found.size();
                  case TOKEN_OF_PAGE_NUMBER -> at + 1;
                  default -> found.get(found.size() - 1).rank();
                });
    return Batch.of(CursorPage.of(written("token " + token + " of " + limit, found), next));
  }

  private Batch<Map<String, Object>> byKey(Key after, int limit) {
    boolean withId = scenario.shape() != Shape.KEYSET;
    Long rank = Key.part(after, 0, Long.class);
    // As in SQL, null is neither more nor less than any value.
    Predicate<Row> follows =
        row ->
            rank == null
                || has(Flaw.IGNORES_POSITION)
                || (row.rank() != null && row.rank() > rank)
                || (withId && rank.equals(row.rank()) && row.id() > Key.part(after, 1, Long.class));
    List<Row> found = reachable(begin()).stream().filter(follows).limit(capped(limit)).toList();
    return keyed("after " + rank + " of " + limit, found);
  }

  /** A key of two parts is probed only at the end. */
  private Batch<Map<String, Object>> lastRow(Key before, int limit) {
    assertThat(before).isNull();
    List<Row> all = reachable(begin());
    return keyed("last " + limit, all.subList(Math.max(0, all.size() - limit), all.size()));
  }

  private Batch<Map<String, Object>> keyed(String query, List<Row> found) {
    return Batch.<Map<String, Object>>of(written(query, found))
        .withKeys(
            (unused, index) -> {
              Row row = found.get(index);
              Map<String, Object> parts = new LinkedHashMap<>();
              parts.put("rank", row.rank());
              parts.put("id", row.id());
              return switch (scenario.shape()) {
                case KEYSET -> Key.of(row.rank());
                case WINDOW -> Key.of(row.rank(), row.id());
                default -> Key.named(parts);
              };
            });
  }

  private List<Map<String, Object>> written(String query, List<Row> found) {
    List<Row> kept = found.stream().filter(Row::visible).distinct().toList();
    droppedBatch |=
        kept.size() < found.size() && (kept.isEmpty() || kept.equals(found.subList(0, 1)));
    log.add(query + " -> " + kept.stream().map(Row::label).toList());
    String url = scenario.signsRows() ? "signed-" + queries : "plain";
    return kept.stream()
        .map(
            row ->
                TestTool.row(
                    "id", row.id(), "label", row.label(), "value", table.valueOf(row), "url", url))
        .toList();
  }

  @Override
  public String toString() {
    return scenario + "\n" + String.join("\n", log) + "\nrows " + table.labels();
  }
}
