package dev.pagewright.engine.internal.source.method;

import static dev.pagewright.testkit.TestTool.numbered;
import static dev.pagewright.testkit.TestTool.slice;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.Shape;
import dev.pagewright.testkit.TestTool;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ScanGuardsTest {
  @TempDir Path exports;

  @Test
  void aMethodThatIgnoresItsOffsetGivesNoResult() {
    assertNoResult(
        () ->
            TestTool.of(
                Query.byOffset((offset, limit) -> Batch.of(slice(numbered(5000), 0, limit)))),
        "ignores the offset");
    assertNoResult(
        () -> TestTool.of(Query.byOffset((offset, limit) -> Batch.of(numbered(1)))),
        "ignores the offset");
    assertNoResult(
        () -> TestTool.of(Query.byPageNumber((page, size) -> Batch.of(numbered(size)))),
        "ignores the offset");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aRowDeletedBehindTheScanGivesNoResult(boolean byPageNumber) {
    assertNoResult(
        () -> {
          List<Map<String, Object>> rows = numbered(2500);
          Query.ByOffset<Map<String, Object>> shrinking =
              (offset, limit) -> {
                if (offset > 0 && rows.size() == 2500) {
                  rows.remove(3);
                }
                return Batch.of(slice(rows, offset, limit));
              };
          return TestTool.of(
              byPageNumber
                  ? Query.byPageNumber((page, size) -> shrinking.fetch(page * size, size))
                  : Query.byOffset(shrinking));
        },
        "streamWith");
  }

  @ParameterizedTest
  @EnumSource(names = {"OFFSET", "NUMBERED", "TOKEN", "KEYSET", "STREAM"})
  void aBackendThatStopsEarlyGivesNoResult(Shape shape) {
    assertNoResult(
        () -> TestTool.of(shape.query(numbered(10_000), 1000).countWith(() -> 24_000)),
        "Only 10000 of the 24000 rows");
  }

  @Test
  void aSecondCountDoesNotExcuseATokenThatIsAnOffset() {
    assertNoResult(() -> deletingWhileScanned(Shape.TOKEN), "Only 2499 of the 2500 rows");
  }

  @Test
  void aKeysetScanSurvivesADelete() {
    assertThat(
            deletingWhileScanned(Shape.KEYSET).client().aggregate("").get("rows_scanned").asInt())
        .isEqualTo(2499);
  }

  /** Returns a counted tool of 2500 rows that loses one right after it is first counted. */
  private static TestTool deletingWhileScanned(Shape shape) {
    List<Map<String, Object>> rows = numbered(2500);
    return TestTool.of(
        shape
            .query(rows, 1000)
            .countWith(
                () -> {
                  int count = rows.size();
                  rows.removeIf(row -> row.get("id").equals(4L));
                  return count;
                }));
  }

  @ParameterizedTest
  @EnumSource(names = {"TOKEN", "KEYSET", "STREAM"})
  void aFirstPageThatEndsBeforeItsTotalIsAnError(Shape shape) {
    TestTool tool =
        TestTool.of(shape.query(numbered(3), 1000).countWith(() -> 24))
            .define(definition -> shape.isByCursor() ? definition.pagedByCursor() : definition);
    assertThat(tool.client().error("")).contains("Only 3 of the 24 rows");
  }

  @Test
  void aPromiseOfMoreWithNoRowsIsNoContinuation() {
    TestTool tool =
        TestTool.of(
            Query.byPageNumber(
                (page, size) -> Batch.<Map<String, Object>>of(List.of()).withMore(true)));
    assertThat(tool.client().page("").get("has_more").asBoolean()).isFalse();
  }

  @Test
  void aFailureMidwayGivesNoResultAndClosesTheStream() {
    AtomicInteger closed = new AtomicInteger();
    assertNoResult(
        () ->
            TestTool.of(
                Query.whole(
                    () ->
                        Batch.of(
                            numbered(9000).stream()
                                .onClose(closed::incrementAndGet)
                                .peek(
                                    row -> {
                                      if (row.get("id").equals(5000L)) {
                                        throw new ToolException("The database went away.");
                                      }
                                    })))),
        "went away");
    assertThat(closed).hasValue(3);
  }

  @ParameterizedTest
  @EnumSource(names = {"OFFSET", "NUMBERED", "TOKEN", "KEYSET", "STREAM"})
  void moreRowsThanATotalThatStillHoldsAreAnError(Shape shape) {
    assertNoResult(
        () -> TestTool.of(shape.query(numbered(17), 1000).countWith(() -> 12)),
        "17 rows came, though the tool counts 12");

    Iterator<Integer> growing = List.of(12, 17).iterator();
    TestTool added = TestTool.of(shape.query(numbered(17), 1000).countWith(growing::next));
    assertThat(added.client().aggregate("").get("rows_scanned").asInt()).isEqualTo(17);
  }

  @ParameterizedTest
  @CsvSource({"1000, 2000", "0, 1000", "500, 2700", "0, 8000"})
  void aMethodThatEmptiesWholeBatchesGivesNoResult(long from, long to) {
    Query.ByOffset<Map<String, Object>> dropping =
        (offset, limit) ->
            Batch.of(
                TestTool.slice(numbered(9000), offset, limit).stream()
                    .filter(row -> (long) row.get("id") <= from || (long) row.get("id") > to)
                    .toList());
    assertNoResult(() -> TestTool.of(Query.byOffset(dropping)), "drops rows after its query");
    assertNoResult(
        () -> TestTool.of(Query.byPageNumber((page, size) -> dropping.fetch(page * size, size))),
        "drops rows after its query");
  }

  @Test
  void aScanLooksPastAnEmptyBatchOfABackendThatCapsThem() {
    Query.ByOffset<Map<String, Object>> cappedAndDropping =
        (offset, limit) ->
            Batch.of(
                TestTool.slice(numbered(400), offset, Math.min(limit, 100)).stream()
                    .filter(row -> (long) row.get("id") <= 100 || (long) row.get("id") > 300)
                    .toList());
    assertNoResult(
        () -> TestTool.of(Query.byOffset(cappedAndDropping)), "drops rows after its query");
  }

  @ParameterizedTest
  @CsvSource({"false, 0", "false, 2000", "true, 0", "true, 2000"})
  void aFailedLookPastAnEmptyBatchIsNotExact(boolean byPageNumber, long rowsBeforeGap) {
    Query.ByOffset<Map<String, Object>> limitedAndDropping =
        (offset, limit) -> {
          if (offset >= rowsBeforeGap + 1000) {
            throw new IllegalStateException("429 Too Many Requests");
          }
          return Batch.of(
              slice(numbered(9000), offset, limit).stream()
                  .filter(row -> (long) row.get("id") <= rowsBeforeGap)
                  .toList());
        };
    Client client = inSnapshot(paged(limitedAndDropping, byPageNumber));
    assertThat(client.text(Client.AGGREGATE, ""))
        .doesNotContain("Exact")
        .contains("all " + rowsBeforeGap + " matching rows", "a gap in its rows would go unseen");
    for (JsonNode answer : List.of(client.aggregate(""), client.export(""))) {
      assertThat(answer.required("snapshot").asBoolean()).isFalse();
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aBackendThatRefusesPositionsPastItsEndGivesEveryRow(boolean byPageNumber) {
    Query.ByOffset<Map<String, Object>> strict =
        (offset, limit) -> {
          if (offset > 2000) {
            throw new IllegalArgumentException("416 Range Not Satisfiable");
          }
          return Batch.of(slice(numbered(2000), offset, limit));
        };
    Client client = paged(strict, byPageNumber).client();
    assertThat(Client.ids(client.export("`output`:`inline`"))).isEqualTo(Client.range(1, 2000));
    JsonNode lastPage = client.page("`offset`:1990,`limit`:20");
    assertThat(lastPage.get("has_more").asBoolean()).isFalse();
    assertThat(lastPage.has("snapshot")).isFalse();
  }

  private static TestTool paged(Query.ByOffset<Map<String, Object>> method, boolean byPageNumber) {
    return TestTool.of(
        byPageNumber
            ? Query.byPageNumber((page, size) -> method.fetch(page * size, size))
            : Query.byOffset(method));
  }

  private static Client inSnapshot(TestTool tool) {
    return new Client(
        tool.server()
            .around(
                (context, call) -> {
                  context.declareSnapshot();
                  return call.proceed();
                }));
  }

  @Test
  void aPageLooksPastAnEmptyBatch() {
    TestTool tool =
        TestTool.of(
            Query.byOffset(
                (offset, limit) ->
                    Batch.of(
                        TestTool.slice(numbered(900), offset, limit).stream()
                            .filter(row -> (long) row.get("id") > 800)
                            .toList())));
    assertThat(tool.client().error("")).contains("drops rows after its query");
  }

  @ParameterizedTest
  @EnumSource(names = {"OFFSET", "NUMBERED", "TOKEN", "KEYSET"})
  void severalReadsAreExactOnlyInASnapshot(Shape shape) {
    TestTool tool = TestTool.of(shape.query(numbered(2500), 1000));
    assertThat(tool.toolSet().call(Client.AGGREGATE, Map.of()).text())
        .containsPattern("Covers every row: all 2500 matching rows\\. It took [34] reads")
        .doesNotContain("Exact");
    Client plain = tool.client();
    for (JsonNode answer :
        List.of(plain.aggregate(""), plain.export("`output`:`csv`"), plain.page("`sort`:`-id`"))) {
      assertThat(answer.required("snapshot").asBoolean()).isFalse();
    }

    assertThat(inSnapshot(tool).aggregate("").has("snapshot")).isFalse();
  }

  @Test
  void prefersTheStreamingMethod() {
    Query<Map<String, Object>> query =
        Query.<Map<String, Object>>byOffset(
                (offset, limit) -> {
                  throw new ToolException("Only pages use this.");
                })
            .streamWith(() -> Batch.of(numbered(5).stream()));
    assertThat(TestTool.of(query).client().export("").get("count").asInt()).isEqualTo(5);
  }

  private void assertNoResult(Supplier<TestTool> tool, String cause) {
    assertThat(new Client(tool.get().server()).error(Client.AGGREGATE, "")).contains(cause);
    assertThat(new Client(tool.get().server().exportDir(exports)).error(Client.EXPORT, ""))
        .contains(cause);
    assertThat(
            new Client(tool.get().server().exportDir(exports))
                .error(Client.EXPORT, "`output`:`csv`"))
        .contains(cause);
    assertThat(exports).isEmptyDirectory();
  }
}
