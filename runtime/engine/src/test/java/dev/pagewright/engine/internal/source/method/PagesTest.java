package dev.pagewright.engine.internal.source.method;

import static dev.pagewright.testkit.Client.ids;
import static dev.pagewright.testkit.Client.range;
import static dev.pagewright.testkit.TestTool.numbered;
import static dev.pagewright.testkit.TestTool.slice;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.CursorPage;
import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.runtime.spi.ToolDefinition;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.Shape;
import dev.pagewright.testkit.TestTool;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;

class PagesTest {
  @Property(seed = "7", tries = 1500)
  void aWalkAndAScanGiveEachRowOnce(
      @ForAll Shape shape,
      @ForAll @IntRange(max = 60) int rows,
      @ForAll @Size(min = 1, max = 4) List<@IntRange(min = 1, max = 25) Integer> limits,
      @ForAll @IntRange(min = 1, max = 30) int cap,
      @ForAll @IntRange(min = 1, max = 30) int batchSize) {
    // Page numbers can't get past a cap, so there the developer states it.
    Client client =
        shape
            .tool(numbered(rows), cap)
            .define(
                tool -> tool.batchSize(shape.isNumbered() ? Math.min(cap, batchSize) : batchSize))
            .client();
    assertThat(client.walk(limits)).isEqualTo(range(1, rows));
    assertThat(ids(client.export(""))).isEqualTo(range(1, rows));
  }

  @Property(seed = "8", tries = 500)
  void anyOffsetGivesAFullPageAndTheTruthAboutMore(
      @ForAll Shape shape,
      @ForAll @IntRange(max = 40) int rows,
      @ForAll @IntRange(max = 45) int offset,
      @ForAll @IntRange(min = 1, max = 15) int limit) {
    Assume.that(!shape.isByCursor());
    JsonNode page =
        shape.tool(numbered(rows)).client().page("`offset`:" + offset + ",`limit`:" + limit);
    assertThat(ids(page)).isEqualTo(range(offset + 1L, Math.min(rows, offset + limit)));
    assertThat(page.get("has_more").asBoolean()).isEqualTo(offset + limit < rows);
    assertThat(page.path("total").asInt(rows)).isEqualTo(rows);
  }

  @Property(seed = "9", tries = 300)
  void aPageThatEndsEarlyLosesNoRow(
      @ForAll Shape shape,
      @ForAll @IntRange(max = 40) int rows,
      @ForAll @IntRange(min = 1, max = 400) int maxChars) {
    assertThat(
            new Client(shape.tool(numbered(rows)).server().maxPageChars(maxChars))
                .walk(List.of(25, 4)))
        .isEqualTo(range(1, rows));
  }

  @ParameterizedTest
  @EnumSource
  void aFullLastPageHasNoMore(Shape shape) {
    assertThat(shape.tool(numbered(6)).client().page("`limit`:6").get("has_more").asBoolean())
        .isFalse();
    assertThat(shape.tool(numbered(7)).client().page("`limit`:6").get("has_more").asBoolean())
        .isTrue();
  }

  @Test
  void aShortPageDoesNotProveTheEnd() {
    assertThat(Shape.OFFSET.tool(numbered(12), 4).client().walk(List.of(10)))
        .isEqualTo(range(1, 12));
  }

  @Test
  void passesOffsetAndLimitUnchangedOnlyWithATotal() {
    List<String> asked = new ArrayList<>();
    Query<Map<String, Object>> query =
        Query.byOffset(
            (offset, limit) -> {
              asked.add(offset + "+" + limit);
              return Batch.of(slice(numbered(50), offset, limit));
            });
    TestTool.of(query).client().page("`offset`:10,`limit`:5");
    TestTool.of(query.countWith(() -> 50)).client().page("`offset`:10,`limit`:5");
    TestTool.of(query.countWith(() -> 50)).client().page("`offset`:48,`limit`:5");
    assertThat(asked).containsExactly("10+6", "10+5", "48+5");
  }

  @Test
  void cutsWhatAMethodReturnsPastItsLimit() {
    Client client =
        TestTool.of(Query.byOffset((offset, limit) -> Batch.of(slice(numbered(90), offset, 90))))
            .client();
    assertThat(client.page("`limit`:5").get("next_offset").asInt()).isEqualTo(5);
    assertThat(client.walk(List.of(5))).isEqualTo(range(1, 90));
  }

  @Test
  void inventsNoTotalPastTheEnd() {
    assertThat(Shape.OFFSET.tool(numbered(3)).client().page("`offset`:50"))
        .hasToString(Client.json("{`count`:0,`offset`:50,`has_more`:false,`items`:[]}"));
  }

  @Test
  void refusesToRepeatRowsOfAMethodThatIgnoresItsOffset() {
    assertThat(
            TestTool.of(Query.byOffset((offset, limit) -> Batch.of(numbered(3))))
                .client()
                .error(""))
        .contains("ignores the offset");
    assertThat(
            TestTool.of(Query.byOffset((offset, limit) -> Batch.of(numbered(90))))
                .client()
                .error("`offset`:20"))
        .contains("ignores the offset");
  }

  @ParameterizedTest
  @EnumSource(names = {"OFFSET", "NUMBERED"})
  void takesEqualRowsForWhatTheyAre(Shape shape) {
    Client client =
        shape
            .tool(Collections.nCopies(9, TestTool.row("id", 1L)), 2)
            .define(tool -> tool.batchSize(2))
            .client();
    assertThat(client.walk(List.of(4))).hasSize(9);
    assertThat(client.export("").get("count").asInt()).isEqualTo(9);
  }

  @Test
  void aTotalThatIsTooHighEndsInAnErrorNotALoop() {
    Client client = TestTool.of(Shape.OFFSET.query(numbered(7), 100).countWith(() -> 10)).client();
    assertThat(client.page("").get("next_offset").asInt()).isEqualTo(7);
    assertThat(client.error("`offset`:7")).contains("no rows at offset 7", "counts 10");
  }

  @Test
  void aTotalThatTheRowsDisproveIsLeftOut() {
    JsonNode page =
        TestTool.of(Shape.OFFSET.query(numbered(30), 100).countWith(() -> 10)).client().page("");
    assertThat(page.has("total")).isFalse();
    assertThat(page.get("has_more").asBoolean()).isTrue();
    assertThat(page.get("warnings").toString()).contains("more rows than the 10 counted");
  }

  @Test
  void aCappedPageSizeIsAnErrorThatNamesBatchSize() {
    List<Map<String, Object>> rows = numbered(12);
    Query<Map<String, Object>> ownSize =
        Query.byPageNumber((page, size) -> Batch.of(slice(rows, page * 4, 4)));
    // Spring's PageImpl would turn the total of 12 into 4 here.
    Query<Map<String, Object>> adjusted =
        Query.byPageNumber(
            (page, size) ->
                Batch.<Map<String, Object>>of(slice(rows, page * size, Math.min(4, size)))
                    .withAdjustedTotal(4));
    for (Query<Map<String, Object>> query :
        List.of(ownSize, adjusted, Shape.NUMBERED.query(rows, 4))) {
      assertThat(TestTool.of(query).client().error("")).contains("batchSize = 4");
      assertThat(TestTool.of(query).client().error(Client.EXPORT, "")).contains("batchSize = 4");
    }
  }

  @Test
  void readsAStreamLazilyAndClosesIt() {
    AtomicInteger closed = new AtomicInteger();
    Client client =
        TestTool.of(
                Query.whole(
                    () ->
                        Batch.of(
                            Stream.of(1)
                                .flatMap(
                                    once ->
                                        LongStream.iterate(1, id -> id + 1)
                                            .mapToObj(id -> TestTool.row("id", id)))
                                .onClose(closed::incrementAndGet))))
            .client();
    assertThat(ids(client.page("`offset`:1000,`limit`:2"))).containsExactly(1001L, 1002L);
    assertThat(closed).hasValue(1);
  }

  @Test
  void goesOnAfterAnEmptyPageWithAToken() {
    Client client =
        byToken(
            (token, limit) ->
                Batch.of(
                    token == null
                        ? CursorPage.<Map<String, Object>>of(List.of(), "a")
                        : CursorPage.of(numbered(3), "")));
    assertThat(client.walk(List.of(2))).isEqualTo(range(1, 3));
  }

  @Test
  void aTokenThatComesBackIsAnError() {
    assertThat(byToken((token, limit) -> Batch.of(CursorPage.of(numbered(1), "same"))).error(""))
        .contains("already given");
    Client circle =
        byToken(
            (token, limit) ->
                Batch.of(
                    CursorPage.of(
                        numbered(1),
                        token == null ? "0" : "" + (Integer.parseInt(token) + 1) % 5)));
    assertThat(circle.error(Client.AGGREGATE, "")).contains("already given");
  }

  private static Client byToken(Query.ByToken<Map<String, Object>> method) {
    return TestTool.of(Query.byToken(method))
        .define(ToolDefinition.Builder::pagedByCursor)
        .client();
  }

  @Test
  void aKeysetWalkSeesEachRowThatStayedOnce() {
    List<Map<String, Object>> rows = numbered(10);
    Client client = Shape.KEYSET.tool(rows).client();
    JsonNode first = client.page("`limit`:4");
    rows.subList(2, 5).clear();
    rows.add(0, TestTool.row("id", 0L));
    rows.add(TestTool.row("id", 11L));
    assertThat(ids(client.page(Client.continuation(first) + "`limit`:20"))).isEqualTo(range(6, 11));
  }

  @Test
  void aKeyThatCannotMarkAPlaceIsAnError() {
    Function<List<Map<String, Object>>, Client> always =
        rows ->
            TestTool.of(Query.byKey((after, limit) -> Shape.keyed(rows)))
                .define(ToolDefinition.Builder::pagedByCursor)
                .client();
    assertThat(always.apply(numbered(3)).error("")).contains("was to start after");
    assertThat(always.apply(Collections.nCopies(2, TestTool.row("id", 1L))).error(""))
        .contains("same paging key");
    assertThat(always.apply(List.of(TestTool.row())).error("")).contains("null in its paging key");
  }

  @Test
  void endsAPageAtAWholeRowOnlyIfTheOperatorSaysSo() {
    TestTool tool =
        TestTool.values(FieldType.TEXT, Collections.nCopies(10, "x".repeat(6000)).toArray());
    assertThat(tool.client().page("").get("count").asInt()).isEqualTo(10);
    Client limited = new Client(tool.server().maxPageChars(25_000));
    assertThat(limited.page("").get("next_offset").asInt()).isEqualTo(4);
    assertThat(limited.markdown(""))
        .contains("Next page: offset=4.")
        .hasSizeLessThanOrEqualTo(25_000);
    assertThat(new Client(tool.server().maxPageChars(100)).page("").get("count").asInt())
        .isEqualTo(1);
    assertThat(new Client(tool.server().maxInlineBytes(20_000)).error("")).contains("lower limit");
  }
}
