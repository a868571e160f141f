package dev.pagewright.engine.internal.source.method;

import static dev.pagewright.testkit.TestTool.numbered;
import static dev.pagewright.testkit.TestTool.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolInterceptor;
import dev.pagewright.runtime.ToolResult;
import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.Shape;
import dev.pagewright.testkit.TestTool;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BetweenBatchesTest {
  private final List<Map<String, Object>> rows = numbered(35);

  @ParameterizedTest
  @EnumSource(names = {"OFFSET", "NUMBERED_WITH_TOTAL", "TOKEN", "KEYSET"})
  void aScanEndsEachBatchAndAPageNone(Shape shape) {
    assertThat(batchesOf(shape.tool(rows), Client.AGGREGATE)).isBetween(3, 5);
    assertThat(batchesOf(shape.tool(rows), TestTool.NAME)).isZero();
  }

  @Test
  void aStreamHasBatchesUnlessItsRowsAreInMemory() {
    Supplier<Stream<Map<String, Object>>> lazy =
        () -> Stream.iterate(0, i -> i < rows.size(), i -> i + 1).map(rows::get);

    assertThat(batchesOf(streaming(lazy), Client.AGGREGATE)).isEqualTo(3);
    assertThat(batchesOf(streaming(() -> rows.stream().filter(Objects::nonNull)), Client.AGGREGATE))
        .isZero();
    assertThat(batchesOf(Shape.LIST.tool(rows), Client.AGGREGATE)).isZero();
  }

  @Test
  void aSortedPageReadsTheRowsThatItKeepsBeforeTheirBatchEnds() {
    Set<Long> attached = new HashSet<>();
    Set<Long> loaded = new TreeSet<>();
    LongFunction<Object> lazyName =
        id ->
            new Object() {
              @Override
              public String toString() {
                assertThat(attached.contains(id) || loaded.contains(id))
                    .as("row %d can be read", id)
                    .isTrue();
                loaded.add(id);
                return "name " + id;
              }
            };
    Query<Map<String, Object>> entities =
        Query.byOffset(
            (offset, limit) -> {
              List<Long> ids = TestTool.slice(Client.range(1, 35), offset, limit);
              attached.addAll(ids);
              return Batch.of(
                  ids.stream()
                      .map(id -> row("id", id, "rank", id % 20, "name", lazyName.apply(id)))
                      .toList());
            });
    ToolInterceptor clearing =
        (context, call) -> {
          context.betweenBatches(attached::clear);
          return call.proceed();
        };
    TestTool tool =
        TestTool.of(entities)
            .fields(
                Field.of("id", FieldType.INTEGER),
                Field.of("rank", FieldType.INTEGER),
                Field.of("name", FieldType.TEXT))
            .define(definition -> definition.batchSize(10));

    assertThat(new Client(tool.server().around(clearing)).markdown("`sort`:`-rank`,`limit`:2"))
        .contains("name 19", "name 18");
    assertThat(loaded).as("only those that were kept at the end of a batch").hasSizeLessThan(10);
  }

  private static TestTool streaming(Supplier<Stream<Map<String, Object>>> rows) {
    return TestTool.of(Query.whole(() -> Batch.of(rows.get())));
  }

  private static int batchesOf(TestTool tool, String name) {
    AtomicInteger batches = new AtomicInteger();
    ToolInterceptor counting =
        (context, call) -> {
          context.betweenBatches(batches::incrementAndGet);
          return call.proceed();
        };
    try (PagewrightServer server =
        tool.define(definition -> definition.batchSize(10)).server().around(counting).build()) {
      ToolResult result = server.call(name, Map.of());
      assertThat(result.isError()).as(result.text()).isFalse();
    }
    return batches.get();
  }
}
