package dev.pagewright.engine.internal.output.file;

import static dev.pagewright.testkit.TestTool.numbered;
import static dev.pagewright.testkit.TestTool.row;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.TestTool;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.DateUtil;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Workbooks, as Apache POI reads them. */
class XlsxTest {
  private static final String XLSX = "`output`:`xlsx`";

  @TempDir Path folder;
  private JsonNode answer;

  private Client clientOf(TestTool tool) {
    return new Client(tool.server().exportDir(folder));
  }

  private List<List<Object>> sheetOf(TestTool tool, String name, String arguments)
      throws IOException {
    answer = Client.EXACT.readTree(clientOf(tool).text(name, arguments));
    List<List<Object>> rows = new ArrayList<>();
    try (InputStream file = Files.newInputStream(Path.of(answer.get("path").asString()));
        XSSFWorkbook workbook = new XSSFWorkbook(file)) {
      assertThat(workbook.getSheetAt(0).getCTWorksheet().getDimension().getRef())
          .isEqualTo(
              "A1:"
                  + (char) ('A' + answer.get("fields").size() - 1)
                  + (answer.get("count").asInt() + 1));
      workbook
          .getSheetAt(0)
          .forEach(
              row -> {
                List<Object> cells = new ArrayList<>();
                for (int i = 0; i < answer.get("fields").size(); i++) {
                  cells.add(valueOf(row.getCell(i)));
                }
                rows.add(cells);
              });
    }
    return rows;
  }

  private static Object valueOf(Cell cell) {
    if (cell == null) {
      return null;
    }
    if (cell.getCellType() == CellType.NUMERIC) {
      return DateUtil.isADateFormat(
              -1, cell.getCellStyle().getDataFormatString().replace(" \"UTC\"", ""))
          ? cell.getLocalDateTimeCellValue()
          : (Object) cell.getNumericCellValue();
    }
    return cell.getCellType() == CellType.BOOLEAN
        ? (Object) cell.getBooleanCellValue()
        : cell.getStringCellValue();
  }

  private List<Object> columnOf(FieldType type, Object... values) throws IOException {
    return sheetOf(TestTool.values(type, values), Client.EXPORT, XLSX).stream()
        .skip(1)
        .map(row -> row.get(0))
        .toList();
  }

  @Test
  void textStaysTheSameText() throws IOException {
    List<String> pieces =
        List.of(
            "=1+1",
            "-",
            "@",
            "007",
            " ",
            "\t",
            "\n",
            "\r",
            "\u0000",
            "\u001b",
            "_",
            "x0041",
            "_x0041_",
            "<&\"'",
            "\u00e9",
            "\ud83d\ude00",
            "\ud83d",
            "\uffff",
            "$1\\");
    Random random = new Random(4);
    List<Object> texts = new ArrayList<>(pieces);
    texts.addAll(Arrays.asList("", null, "x".repeat(32_767), null));
    while (texts.size() < 3000) {
      texts.add(random.ints(4, 0, pieces.size()).mapToObj(pieces::get).collect(joining()));
    }
    texts.add(null);

    assertThat(columnOf(FieldType.TEXT, texts.toArray())).isEqualTo(texts);
    assertThat(answer.get("warnings")).singleElement().asString().contains("openpyxl shows");
  }

  @Test
  void textsThatLookLikeEscapesAreKeptInMemoryOnlyUpToALimit() throws IOException {
    Random random = new Random(4);
    Object[] texts =
        Stream.generate(() -> "_x0041_" + new BigInteger(4000, random)).limit(1000).toArray();

    assertThat(columnOf(FieldType.TEXT, texts)).containsExactly(texts);
    assertThat(answer.get("warnings")).singleElement().asString().contains("openpyxl shows");
  }

  @Test
  void aNumberThatExcelWouldRoundIsText() throws IOException {
    assertThat(
            columnOf(
                FieldType.INTEGER,
                -7,
                999_999_999_999_999L,
                1_000_000_000_000_001L,
                Long.MAX_VALUE))
        .containsExactly(-7.0, 999_999_999_999_999.0, "1000000000000001", "9223372036854775807");
    assertThat(answer.get("warnings").get(0).asString()).contains("written as text", "2 in v");
    assertThat(
            columnOf(
                FieldType.DECIMAL,
                Stream.of(
                        "12.50",
                        "0E-400",
                        "1.2500000000000000000",
                        "0.1234567890123456",
                        "1E+99999999")
                    .map(BigDecimal::new)
                    .toArray()))
        .containsExactly(12.5, 0.0, 1.25, "0.1234567890123456", "1E+99999999");
    assertThat(columnOf(FieldType.FLOATING, 0.1f, 0.1 + 0.2, Double.NaN))
        .containsExactly(0.1, "0.30000000000000004", "NaN");
    assertThat(columnOf(FieldType.BOOLEAN, true, false)).containsExactly(true, false);
  }

  @Test
  void aTimeIsTypedIfExcelCanHoldIt() throws IOException {
    LocalDateTime time = LocalDateTime.parse("2031-03-30T01:30:15.250");

    assertThat(
            columnOf(FieldType.DATE, time.toLocalDate(), LocalDate.of(1900, 2, 28), LocalDate.MAX))
        .containsExactly(time.toLocalDate().atStartOfDay(), "1900-02-28", "+999999999-12-31");
    assertThat(columnOf(FieldType.DATE_TIME, time, time.plusNanos(1000)))
        .containsExactly(time, "2031-03-30T01:30:15.250001");
    assertThat(
            columnOf(
                FieldType.INSTANT,
                time.atOffset(ZoneOffset.ofHours(2)),
                time.toInstant(ZoneOffset.UTC)))
        .containsExactly(time.minusHours(2), time);
    assertThat(((LocalDateTime) columnOf(FieldType.TIME, time.toLocalTime()).get(0)).toLocalTime())
        .isEqualTo(time.toLocalTime());
  }

  @Test
  void pastExcelsLimitsTheErrorNamesCsvAndNoFileStays() {
    assertThat(
            clientOf(TestTool.values(FieldType.TEXT, "x".repeat(32_768)))
                .error(Client.EXPORT, XLSX))
        .contains("32767", "CSV", "output=csv");
    Map<String, Object> empty = row();
    TestTool tooMany =
        TestTool.of(Query.whole(() -> Batch.of(Stream.generate(() -> empty).limit(1_048_576))));
    assertThat(clientOf(tooMany).error(Client.EXPORT, XLSX)).contains("1048575 rows", "output=csv");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void anAggregateComesAsAFileAndSaysWhetherThatHasEveryGroup() throws IOException {
    TestTool tool = TestTool.values(FieldType.TEXT, "a", "b", "a", null, "c");

    assertThat(
            sheetOf(tool, Client.AGGREGATE, XLSX + ",`group_by`:`v`,`sort`:`-row_count`,`limit`:2"))
        .containsExactly(List.of("v", "row_count"), List.of("a", 2.0), List.of("b", 1.0));
    assertThat(answer.toString())
        .contains(
            "\"rows_scanned\":5,\"total\":4,\"count\":2,\"has_more\":true", "first 2 of 4 groups")
        .doesNotContain("every row");

    JsonNode csv =
        Client.EXACT.readTree(
            clientOf(tool).text(Client.AGGREGATE, "`group_by`:`v`,`output`:`csv`"));
    assertThat(Files.readAllLines(Path.of(csv.get("path").asString())))
        .containsExactly("v,row_count", "a,2", "b,1", "c,1", ",1");
  }

  @Test
  void everyFormatsRecordHasTheThirdVersion() throws IOException {
    for (String format : List.of("jsonl", "csv", "xlsx")) {
      String path =
          clientOf(TestTool.over(numbered(1)))
              .export("`output`:`" + format + "`")
              .get("path")
              .asString();
      JsonNode stored =
          Client.EXACT.readTree(Files.readString(Path.of(path.replace("." + format, ".meta"))));
      assertThat(stored.get("version").asInt()).isEqualTo(3);
    }
  }
}
