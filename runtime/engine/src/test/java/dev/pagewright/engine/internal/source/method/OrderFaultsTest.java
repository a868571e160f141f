package dev.pagewright.engine.internal.source.method;

import static dev.pagewright.engine.internal.source.method.Failures.assertCheckFails;
import static dev.pagewright.engine.internal.source.method.Failures.assertScansFail;
import static dev.pagewright.testkit.Client.ids;
import static dev.pagewright.testkit.Client.range;
import static dev.pagewright.testkit.TestTool.numbered;
import static dev.pagewright.testkit.TestTool.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.CheckReport;
import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.Key;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.runtime.spi.ToolDefinition;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.Shape;
import dev.pagewright.testkit.TestTool;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OrderFaultsTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 998, 999, 1000, 1001, 1998, 2000, 2499})
  void aTieInThePagingKeyGivesNoResult(int row) {
    List<Map<String, Object>> rows = numbered(2500);
    rows.set(row, rows.get(row - 1));

    assertScansFail(() -> Shape.KEYSET.tool(rows), "The key must be unique");
  }

  @Test
  void aQueryThatIsNotOrderedByItsKeyGivesNoResult() {
    List<Map<String, Object>> rows = numbered(5000);
    Collections.shuffle(rows, new Random(1));

    assertScansFail(() -> Shape.KEYSET.tool(rows), "must be ordered by exactly that key");
    assertThat(Shape.KEYSET.tool(rows).client().error("")).contains("ordered by exactly that key");
  }

  @Test
  void aKeyMayRunDownwards() {
    Client client = byKey(id -> LocalDate.ofEpochDay(-id));

    assertThat(ids(client.export("`output`:`inline`"))).isEqualTo(range(1, 2500));
    assertThat(client.walk(List.of(100))).isEqualTo(range(1, 2500));
  }

  @Test
  void theOrderOfATextKeyIsTheDatabasesOwn() {
    Client client = byKey(id -> (id % 2 == 0 ? "a" : "B") + id);

    assertThat(ids(client.export("`output`:`inline`"))).isEqualTo(range(1, 2500));
  }

  /** Returns a client of 2500 rows in the order of their ids, which are paged by other keys. */
  private static Client byKey(LongFunction<Object> keyOfId) {
    List<Map<String, Object>> rows = numbered(2500);
    List<Key> keys = range(1, 2500).stream().map(id -> Key.of(keyOfId.apply(id))).toList();
    return TestTool.of(
            Query.byKey(
                (after, limit) -> {
                  int from = after == null ? 0 : keys.indexOf(after) + 1;
                  return Batch.<Map<String, Object>>of(TestTool.slice(rows, from, limit))
                      .withKeys((row, index) -> keys.get(from + index));
                }))
        .define(ToolDefinition.Builder::pagedByCursor)
        .client();
  }

  @Test
  void numbersOrTimesThatIgnoreTheSortAreAnError() {
    for (TestTool tool :
        List.of(
            inFixedOrder(FieldType.INTEGER, id -> id % 7),
            inFixedOrder(FieldType.DATE, id -> LocalDate.ofEpochDay(id % 7)))) {
      assertThat(tool.client().error("`sort`:`-v`")).contains("fixed order", "v DESC");
      assertThat(tool.client().error(Client.EXPORT, "`sort`:`v`")).contains("fixed order");
      assertThat(ids(tool.client().page("`limit`:5"))).isEqualTo(range(1, 5));
      assertCheckFails(tool, "ignored sort");
    }
  }

  @Test
  void aPageOfOneRowDoesNotHideThatTheSortIsIgnored() {
    Client client = inFixedOrder(FieldType.INTEGER, id -> id % 7).client();

    for (int call = 0; call < 5; call++) {
      assertThat(client.error("`sort`:`-v`,`limit`:1")).contains("fixed order", "v DESC");
    }
  }

  @Test
  void textInAnOrderOfTheDatabasesOwnIsTriedOnce() {
    List<String> ranks = List.of("low", "medium", "high");
    List<Integer> sizes = new ArrayList<>();
    Client client =
        TestTool.binding(
                arguments -> {
                  int sign = arguments.sort().terms().get(0).descending() ? -1 : 1;
                  List<Map<String, Object>> rows =
                      rowsOf(id -> ranks.get((int) id % 3)).stream()
                          .sorted(Comparator.comparing(row -> sign * ranks.indexOf(row.get("v"))))
                          .toList();
                  return Query.byOffset(
                      (offset, limit) -> {
                        sizes.add(limit);
                        return Batch.of(TestTool.slice(rows, offset, limit));
                      });
                })
            .fields(Field.of("id", FieldType.INTEGER), Field.of("v", FieldType.TEXT))
            .define(definition -> definition.sortable("v", "v").key("id", "id"))
            .client();

    assertThat(ids(client.page("`sort`:`-v`,`limit`:1"))).containsExactly(2L);
    sizes.clear();
    assertThat(ids(client.page("`sort`:`-v`,`limit`:1"))).containsExactly(2L);
    assertThat(sizes).containsExactly(2);
  }

  @Test
  void aFixedOrderThatFitsOneDirectionFailsCheckInTheOther() {
    assertCheckFails(inFixedOrder(FieldType.INTEGER, id -> id), "ignored sort", "v DESC");
  }

  @Test
  void textThatIgnoresTheSortIsAnErrorAndANoteOfCheck() {
    TestTool tool = inFixedOrder(FieldType.TEXT, id -> "town " + id % 7);
    CheckReport report = tool.toolSet().check(TestTool.NAME, Map.of());

    assertThat(tool.client().error("`sort`:`v`")).contains("fixed order");
    assertThat(report.passed()).isTrue();
    assertThat(report.toString()).contains("note: sorted by v", "fixed ORDER BY");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void nullsMayComeAtEitherEndOfASort(boolean first) {
    Comparator<Long> natural = Comparator.naturalOrder();
    List<Map<String, Object>> rows =
        rowsOf(id -> id % 3 == 0 ? null : id % 7).stream()
            .sorted(
                Comparator.comparing(
                    row -> (Long) row.get("v"),
                    first ? Comparator.nullsFirst(natural) : Comparator.nullsLast(natural)))
            .toList();

    assertThat(ids(sortable(rows, FieldType.INTEGER).client().export("`sort`:`v`"))).hasSize(60);
  }

  private static TestTool inFixedOrder(FieldType type, LongFunction<Object> value) {
    return sortable(rowsOf(value), type);
  }

  private static List<Map<String, Object>> rowsOf(LongFunction<Object> value) {
    return LongStream.rangeClosed(1, 60)
        .mapToObj(id -> row("id", id, "v", value.apply(id)))
        .toList();
  }

  private static TestTool sortable(List<Map<String, Object>> rows, FieldType type) {
    return Shape.NUMBERED
        .tool(rows)
        .fields(Field.of("id", FieldType.INTEGER), Field.of("v", type))
        .define(definition -> definition.sortable("v", "v").key("id", "id"));
  }
}
