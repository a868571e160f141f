package dev.pagewright.sample;

import static dev.pagewright.sample.WholeSample.ask;
import static dev.pagewright.sample.WholeSample.rowsOf;
import static dev.pagewright.sample.WholeSample.sql;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import tools.jackson.databind.JsonNode;

/** Ordinary finance questions take one call, and get SQL's answer. */
@Tag("slow")
class QuestionsTest {
  private static final Pattern QUESTION =
      Pattern.compile(
          "(?ms)^([^#\\n][^\\n]*)\\n(\\w+): ([^\\n]+)\\n(\\{.*?})\\n(SELECT.*?)\\n(?:\\n|\\z)");
  private static final String REVENUE =
      "FROM (SELECT * FROM invoice WHERE status NOT IN ('DRAFT', 'VOID'))";

  @TestFactory
  Stream<DynamicTest> inOneCall() throws IOException {
    return questions(WholeSample::ask);
  }

  @TestFactory
  Stream<DynamicTest> inTheCompactStyle() throws IOException {
    return questions(WholeSample::askCompactly);
  }

  @Test
  void describeDataTellsWhatTheSchemasDoInFourThousandBytes() {
    assertThat(WholeSample.describe("list_invoices"))
        .contains(
            "- status (DRAFT|OPEN|OVERDUE|PAID|VOID): ",
            "paid_at (when",
            "Relation buyer",
            "Figure revenue")
        .doesNotContain("list_invoices_aggregate", "The fields are");
    for (String name :
        List.of("list_invoices", "list_itemized_invoices", "list_customers", "list_payments")) {
      assertThat(WholeSample.describe(name).getBytes(UTF_8))
          .startsWith((byte) '#')
          .hasSizeLessThanOrEqualTo(4000);
    }
  }

  private static Stream<DynamicTest> questions(BiFunction<String, String, JsonNode> asking)
      throws IOException {
    String text;
    try (InputStream file = QuestionsTest.class.getResourceAsStream("questions.txt")) {
      text = new String(file.readAllBytes(), UTF_8).replace("\\\n", "");
    }
    List<DynamicTest> questions =
        QUESTION
            .matcher(text)
            .results()
            .map(
                parts ->
                    DynamicTest.dynamicTest(
                        parts.group(1),
                        () ->
                            assertThat(
                                    rowsOf(
                                        asking.apply(parts.group(2), parts.group(4)),
                                        List.of(parts.group(3).split(", "))))
                                .as(parts.group(1))
                                .isEqualTo(sql(parts.group(5).replace("FROM revenue", REVENUE)))))
            .toList();
    assertThat(questions)
        .hasSize((int) text.lines().filter(line -> line.startsWith("list_")).count());
    return questions.stream();
  }

  @Test
  void aSpreadsheetOfOpenAndOverdueTotalsForEachCustomer() throws IOException {
    JsonNode file =
        ask(
            "list_invoices_aggregate",
            """
            {"group_by": ["customer"], "output": "xlsx",
             "select": ["coalesce(sum(amount) filter (where status = OPEN), 0) as open",
                        "coalesce(sum(amount) filter (where status = OVERDUE), 0) as overdue"]}
            """);
    Path path = Path.of(file.required("path").asString());
    List<List<String>> rows = new ArrayList<>();
    try (InputStream bytes = Files.newInputStream(path);
        XSSFWorkbook workbook = new XSSFWorkbook(bytes)) {
      for (Row row : workbook.getSheetAt(0)) {
        if (row.getRowNum() > 0) {
          rows.add(List.of(row.getCell(0).getStringCellValue(), number(row, 2), number(row, 3)));
        }
      }
    }

    assertThat(rows)
        .hasSize(300)
        .isEqualTo(
            sql(
                """
                SELECT customer, SUM(CASE status WHEN 'OPEN' THEN amount ELSE 0 END),
                  SUM(CASE status WHEN 'OVERDUE' THEN amount ELSE 0 END) FROM invoice GROUP BY customer ORDER BY 1
                """));
  }

  private static String number(Row row, int column) {
    return WholeSample.textOf(BigDecimal.valueOf(row.getCell(column).getNumericCellValue()));
  }
}
