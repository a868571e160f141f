package dev.pagewright.engine.internal.source.method;

import static dev.pagewright.testkit.TestTool.row;
import static dev.pagewright.testkit.TestTool.slice;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.engine.internal.common.memory.RowWidth;
import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.Shape;
import dev.pagewright.testkit.TestTool;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** About twenty of these rows fill a batch, by a member that the tool does not show. */
class WideBatchesTest {
  private final byte[][] bodies = new byte[2][(int) (RowWidth.BATCH_BYTES / 20)];
  private final List<Map<String, Object>> rows =
      LongStream.rangeClosed(1, 250)
          .mapToObj(id -> row("id", id, "body", bodies[(int) id % 2]))
          .toList();

  @ParameterizedTest
  @EnumSource
  void eachShapeGivesEachRowOnce(Shape shape) {
    Client client = shape.tool(rows).client();
    assertThat(Client.ids(client.export(""))).isEqualTo(Client.range(1, 250));
    assertThat(client.walk(List.of(100, 7, 45))).isEqualTo(Client.range(1, 250));
  }

  @Test
  void theMethodIsAskedForNoMoreThanFit() {
    List<Integer> limits = new ArrayList<>();
    Client client =
        TestTool.of(
                Query.byOffset(
                    (offset, limit) -> {
                      limits.add(limit);
                      return Batch.of(slice(rows, offset, limit));
                    }))
            .client();
    assertThat(client.aggregate("").at("/items/0/row_count").asInt()).isEqualTo(250);
    assertThat(Client.ids(client.page("`limit`:100"))).hasSize(100);
    assertThat(limits).allMatch(limit -> limit <= 20).anyMatch(limit -> limit > 15);
  }

  @Test
  void aFailureThatPassesLeadsToNoUsualBatch() {
    List<Integer> limits = new ArrayList<>();
    Client client =
        TestTool.of(
                Query.byOffset(
                    (offset, limit) -> {
                      limits.add(limit);
                      if (limits.size() == 1) {
                        throw new IllegalStateException("No connection is free");
                      }
                      return Batch.of(slice(rows, offset, limit));
                    }))
            .client();
    assertThat(client.aggregate("").at("/items/0/row_count").asInt()).isEqualTo(250);
    assertThat(limits).allMatch(limit -> limit <= 100);
  }

  /** A usual batch would have reached past the gap. */
  @Test
  void aSmallBatchThatTheMethodEmptiesIsNotTheEnd() {
    Failures.assertScansFail(
        () ->
            TestTool.of(
                Query.byPageNumber(
                    (page, size) ->
                        Batch.of(
                            slice(rows, page * size, size).stream()
                                .filter(
                                    row ->
                                        (long) row.get("id") <= size
                                            || size <= RowWidth.FIRST_ROWS
                                            || (long) row.get("id") > 200)
                                .toList()))),
        "after its query");
  }
}
