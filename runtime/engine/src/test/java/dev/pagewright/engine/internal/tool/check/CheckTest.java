package dev.pagewright.engine.internal.tool.check;

import static dev.pagewright.testkit.TestTool.numbered;
import static dev.pagewright.testkit.TestTool.slice;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pagewright.runtime.CheckReport;
import dev.pagewright.runtime.CheckReport.Finding;
import dev.pagewright.runtime.CheckReport.Kind;
import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.runtime.spi.ToolDefinition;
import dev.pagewright.testkit.Shape;
import dev.pagewright.testkit.TestTool;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckTest {
  private static final List<Map<String, Object>> ROWS = numbered(250);

  private static List<Kind> kinds(TestTool tool) {
    return tool.toolSet().check(TestTool.NAME, Map.of()).findings().stream()
        .map(Finding::kind)
        .toList();
  }

  private static TestTool byOffset(BiFunction<Long, Integer, List<Map<String, Object>>> method) {
    return TestTool.of(Query.byOffset((offset, limit) -> Batch.of(method.apply(offset, limit))));
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "TOKEN_OF_FIXED_SIZE")
  void passesASoundRepository(Shape shape) {
    assertThat(kinds(shape.tool(ROWS))).isEmpty();
    assertThat(kinds(shape.tool(List.of()))).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void aToolWithNoRowsIsNotChecked(Shape shape) {
    CheckReport report = shape.tool(List.of()).toolSet().check(TestTool.NAME, Map.of());

    assertThatThrownBy(report::assertPassed)
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("checked nothing");
  }

  @Test
  void passesEqualRowsThatHaveNoKey() {
    assertThat(
            kinds(Shape.OFFSET.tool(Collections.nCopies(50, TestTool.row("id", 1L))).withoutKey()))
        .isEmpty();
  }

  @Test
  void saysWhatItWalked() {
    assertThat(Shape.OFFSET.tool(numbered(500)).toolSet().check(TestTool.NAME, Map.of()).toString())
        .startsWith("list_items: ok")
        .contains("limit 100: all 500 rows", "limit 2: the first 400 rows");
  }

  @Test
  void findsAGap() {
    assertThat(kinds(byOffset((offset, limit) -> slice(ROWS, offset == 0 ? 0 : offset + 1, limit))))
        .contains(Kind.GAP);
  }

  @Test
  void findsADuplicate() {
    assertThat(kinds(byOffset((offset, limit) -> slice(ROWS, Math.max(0, offset - 1), limit))))
        .contains(Kind.DUPLICATE);
  }

  @Test
  void findsAnUnstableOrder() {
    Random random = new Random(1);
    assertThat(
            kinds(
                byOffset(
                    (offset, limit) -> {
                      List<Map<String, Object>> shuffled = new ArrayList<>(ROWS);
                      Collections.shuffle(shuffled, random);
                      return slice(shuffled, offset, limit);
                    })))
        .contains(Kind.UNSTABLE_ORDER);
  }

  @Test
  void findsAnOrderThatIsUnstableOnlyUnderOneSort() {
    Random random = new Random(1);
    TestTool tool =
        TestTool.binding(
                arguments -> {
                  List<Map<String, Object>> rows = new ArrayList<>(ROWS);
                  if (arguments.sort().toSql().contains("price")) {
                    Collections.shuffle(rows, random);
                  }
                  return Shape.OFFSET.query(rows, 1000);
                })
            .define(definition -> definition.sortable("price", "price"));
    assertThat(tool.toolSet().check(TestTool.NAME, Map.of()).toString())
        .containsPattern("unstable order: .* by price");
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 100, 249, 251})
  void findsAWrongTotal(long total) {
    assertThat(kinds(TestTool.of(Shape.OFFSET.query(ROWS, 1000).countWith(() -> total))))
        .contains(Kind.WRONG_TOTAL);
  }

  @Test
  void findsAnIgnoredLimitOrOffset() {
    assertThat(kinds(byOffset((offset, limit) -> slice(ROWS, offset, 1000))))
        .containsExactly(Kind.IGNORED_LIMIT);
    assertThat(kinds(byOffset((offset, limit) -> slice(ROWS, 0, limit))))
        .containsExactly(Kind.IGNORED_OFFSET);
    assertThat(
            kinds(
                TestTool.of(Query.byKey((after, limit) -> Shape.keyed(slice(ROWS, 0, limit))))
                    .define(ToolDefinition.Builder::pagedByCursor)))
        .contains(Kind.IGNORED_OFFSET);
  }

  @Test
  void aCheckThatCannotRunFails() {
    CheckReport report =
        Shape.LIST.tool(ROWS).toolSet().check(TestTool.NAME, Map.of("colour", "red"));
    assertThatThrownBy(report::assertPassed)
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("failed call")
        .hasMessageContaining("colour");
  }
}
