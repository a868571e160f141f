package dev.pagewright.engine.internal.source.method;

import static dev.pagewright.engine.internal.source.method.Failures.assertCheckFails;
import static dev.pagewright.engine.internal.source.method.Failures.assertScansFail;
import static dev.pagewright.testkit.Client.ids;
import static dev.pagewright.testkit.Client.range;
import static dev.pagewright.testkit.TestTool.numbered;
import static dev.pagewright.testkit.TestTool.slice;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.CursorPage;
import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.TestTool;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PageNumberFaultsTest {
  @Test
  void deletesThatEmptyTheNextPageGiveNoResult() {
    assertScansFail(
        () -> {
          List<Map<String, Object>> rows = numbered(2500);
          return TestTool.of(
              Query.byPageNumber(
                  (page, size) -> {
                    List<Map<String, Object>> batch = slice(rows, page * size, size);
                    if (size == 1000) {
                      rows.removeIf(row -> (long) row.get("id") <= 1600);
                    }
                    return Batch.of(batch);
                  }));
        },
        "The rows shifted");
  }

  @Test
  void aTokenThatIsAPageNumberGivesEachRowOnceAtAnyLimit() {
    List<Map<String, Object>> rows = numbered(200);
    Client client =
        TestTool.of(
                Query.<Map<String, Object>>byToken(
                    (token, size) -> {
                      int page = token == null ? 0 : Integer.parseInt(token);
                      String next = (page + 1) * size < rows.size() ? "" + (page + 1) : null;
                      return Batch.of(CursorPage.of(slice(rows, (long) page * size, size), next));
                    }))
            .define(definition -> definition.pagedByCursor().batchSize(30))
            .client();

    assertThat(client.walk(List.of(50))).isEqualTo(range(1, 200));
    assertThat(client.walk(List.of(7, 50, 3))).isEqualTo(range(1, 200));
  }

  /** As PageHelper does with {@code reasonable}. */
  @ParameterizedTest
  @ValueSource(ints = {1, 20, 45, 1000, 2000, 2500})
  void aBackendThatAnswersAnyLaterPageWithItsLastGivesItsRows(int count) {
    List<Map<String, Object>> rows = numbered(count);
    TestTool tool =
        TestTool.of(
            Query.byPageNumber(
                (page, size) ->
                    Batch.of(
                        slice(
                            rows, Math.max(0, Math.min(page, (count - 1) / size)) * size, size))));

    assertThat(ids(tool.client().export("`output`:`inline`"))).isEqualTo(range(1, count));
    assertThat(tool.client().walk(List.of(20))).isEqualTo(range(1, count));
    assertThat(ids(tool.client().page("`offset`:" + (count + 40)))).isEmpty();
    tool.toolSet().check(TestTool.NAME, Map.of()).assertPassed();
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 45, 2500})
  void aBackendThatCountsFromOneIsAnErrorThatNamesFirst(int count) {
    List<Map<String, Object>> rows = numbered(count);
    TestTool tool =
        TestTool.of(
            Query.byPageNumber(
                (page, size) ->
                    Batch.of(page < 1 ? List.of() : slice(rows, (page - 1) * size, size))));

    assertFailsWith(tool, "@PageNumber(first = 1)");
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 45, 2500})
  void aBackendThatCountsFromZeroIsAnErrorThatNamesFirst(int count) {
    assertFailsWith(countingFromZero(count, new ArrayList<>()), "@PageNumber(first = 0)");
  }

  @Test
  void onlyCheckAsksForThePageBeforeTheFirst() {
    List<Long> asked = new ArrayList<>();
    TestTool tool = countingFromZero(1, asked);

    tool.client().page("");
    tool.client().aggregate("");
    assertThat(asked).isNotEmpty().allMatch(page -> page >= 1);

    assertCheckFails(tool, "@PageNumber(first = 0)");
  }

  /** Returns a tool that sends 1 for its first page, to a backend whose first is 0. */
  private static TestTool countingFromZero(int count, List<Long> asked) {
    List<Map<String, Object>> rows = numbered(count);
    return TestTool.of(
        Query.byPageNumber(
            (index, size) -> {
              asked.add(index + 1);
              return Batch.of(slice(rows, (index + 1) * size, size));
            }));
  }

  private static void assertFailsWith(TestTool tool, String fix) {
    assertThat(tool.client().error("")).contains(fix);
    assertScansFail(() -> tool, fix);
    assertCheckFails(tool, fix);
  }
}
