package dev.pagewright.engine.internal.source.method;

import static dev.pagewright.engine.internal.source.method.Failures.assertScansFail;
import static dev.pagewright.testkit.Client.ids;
import static dev.pagewright.testkit.Client.range;
import static dev.pagewright.testkit.TestTool.numbered;
import static dev.pagewright.testkit.TestTool.row;
import static dev.pagewright.testkit.TestTool.slice;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.CheckReport;
import dev.pagewright.runtime.ToolResult;
import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.LogCapture;
import dev.pagewright.testkit.Shape;
import dev.pagewright.testkit.TestTool;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OffsetFaultsTest {
  @Test
  void aRowInsertedAtTheHeadBeforeAnyQueryIsNeverCountedTwice() {
    AtomicInteger queries = new AtomicInteger();
    insertingBefore(-1, queries).client().export("");
    assertThat(queries).hasValueGreaterThan(10);

    // The first query only measures a few rows, and the second is the scan's first. The last eight
    // come after the end was found, and only look for a gap and at the rows again.
    for (int query = 2; query < queries.get(); query++) {
      ToolResult result =
          insertingBefore(query, new AtomicInteger()).toolSet().call(Client.EXPORT, Map.of());
      assertThat(result.text())
          .contains(
              query < queries.get() - 8
                  ? "The rows shifted"
                  : Client.json(
                      "`reads`:2,`items`:[{`id`:1},{`id`:2},{`id`:3},{`id`:4},{`id`:5}]"));
    }
  }

  private static TestTool insertingBefore(int query, AtomicInteger queries) {
    List<Map<String, Object>> rows = numbered(5);
    return TestTool.of(
        Query.byOffset(
            (offset, limit) -> {
              if (queries.getAndIncrement() == query) {
                rows.add(0, row("id", 0L));
              }
              return Batch.of(slice(rows, offset, limit));
            }));
  }

  @Test
  void aMethodThatDropsRowsAfterItsQueryGivesNoPageWithARowTwice() {
    TestTool tool =
        TestTool.of(
            Query.byOffset(
                (offset, limit) ->
                    Batch.of(
                        slice(numbered(100), offset, limit).stream()
                            .filter(row -> (long) row.get("id") % 2 == 1)
                            .toList())));

    assertThat(tool.client().error("`limit`:20")).contains("drops rows after its query");
    assertScansFail(() -> tool, "drops rows after its query");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aFieldThatDiffersOnEachReadIsNoShift(boolean byPageNumber) {
    Query.ByOffset<Map<String, Object>> signing =
        (offset, limit) ->
            Batch.of(
                slice(numbered(2500), offset, limit).stream()
                    .map(row -> row("id", row.get("id"), "url", "/a?signed=" + UUID.randomUUID()))
                    .toList());
    TestTool tool =
        TestTool.of(
                byPageNumber
                    ? Query.byPageNumber((page, size) -> signing.fetch(page * size, size))
                    : Query.byOffset(signing))
            .fields(Field.of("id", FieldType.INTEGER), Field.of("url", FieldType.TEXT));

    assertThat(ids(tool.client().export("`output`:`inline`"))).isEqualTo(range(1, 2500));
    assertScansFail(tool::withoutKey, "no unique key", "name one with key");
  }

  @Test
  void aLongScanByOffsetPointsToStreamWith() {
    long count = 60_000;
    TestTool tool =
        TestTool.of(
                Query.byOffset(
                    (offset, limit) ->
                        Batch.of(
                            LongStream.range(offset, Math.min(count, offset + limit))
                                .mapToObj(id -> row("id", id))
                                .toList())))
            .define(definition -> definition.limits(20, 5000));

    try (LogCapture log = new LogCapture()) {
      assertThat(tool.client().aggregate("").get("rows_scanned").asLong()).isEqualTo(count);
      assertThat(String.join("\n", log.lines()))
          .contains("list_items scans more than", "streamWith");
    }
    CheckReport report = tool.toolSet().check(TestTool.NAME, Map.of());
    assertThat(report.passed()).isTrue();
    assertThat(report.toString()).containsPattern("note: .*streamWith");
    assertThat(Shape.OFFSET.tool(numbered(2500)).toolSet().check(TestTool.NAME, Map.of()).walks())
        .noneMatch(line -> line.contains("streamWith"));
  }
}
