package dev.pagewright.engine.internal.output.file;

import static dev.pagewright.testkit.TestTool.row;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.TestTool;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Workbooks, as openpyxl reads them. {@code -Dpython} names an interpreter that has it. */
@EnabledIfSystemProperty(named = "python", matches = ".+")
class OpenpyxlTest {
  @TempDir Path folder;

  private JsonNode readingsOf(TestTool tool) throws Exception {
    JsonNode answer = new Client(tool.server().exportDir(folder)).export("`output`:`xlsx`");
    assertThat(answer.has("warnings")).as("%s", answer).isFalse();
    Process python =
        new ProcessBuilder(
                System.getProperty("python"),
                "src/test/resources/read_workbook.py",
                answer.get("path").asString())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    JsonNode readings = Client.EXACT.readTree(python.getInputStream());
    assertThat(python.waitFor()).isZero();
    assertThat(readings).hasSize(2);
    return readings;
  }

  @Test
  void textStaysTheSameText() throws Exception {
    List<String> pieces =
        List.of(
            "thumb_x1024.png",
            "=1+1",
            "#N/A",
            "007",
            " ",
            "\t",
            "\n",
            "\r",
            "_",
            "x0041",
            "_x0041_",
            "<&\"']]>",
            "<dimension ref=\"A1\"/>",
            "\u00f8\u0085\u2028",
            "\ud83d\ude00");
    Random random = new Random(4);
    List<String> texts = new ArrayList<>(pieces);
    texts.addAll(Arrays.asList("", null, "x".repeat(32_767)));
    while (texts.size() < 3000) {
      texts.add(random.ints(4, 0, pieces.size()).mapToObj(pieces::get).collect(joining()));
    }

    for (JsonNode reading : readingsOf(TestTool.values(FieldType.TEXT, texts.toArray()))) {
      assertThat(reading.get("dimension").asString()).isEqualTo("A1:A3001");
      assertThat(reading.get("rows").valueStream().skip(1).map(row -> row.get(0).stringValue(null)))
          .containsExactlyElementsOf(texts);
    }
  }

  @Test
  void everyOtherCellKeepsItsValue() throws Exception {
    TestTool tool =
        TestTool.over(
                List.of(
                    row("n", -7, "d", new BigDecimal("12.5"), "b", true),
                    row(
                        "day",
                        LocalDate.of(2031, 3, 30),
                        "at",
                        Instant.parse("2031-03-30T01:30:15.250Z"),
                        "time",
                        LocalTime.of(23, 59, 59))))
            .fields(
                Field.of("n", FieldType.INTEGER),
                Field.of("d", FieldType.DECIMAL),
                Field.of("b", FieldType.BOOLEAN),
                Field.of("day", FieldType.DATE),
                Field.of("at", FieldType.INSTANT),
                Field.of("time", FieldType.TIME));

    for (JsonNode reading : readingsOf(tool)) {
      assertThat(reading.get("dimension").asString()).isEqualTo("A1:F3");
      assertThat(reading.get("rows").valueStream().map(row -> row.toString().replace("\"", "")))
          .containsExactly(
              "[n,d,b,day,at,time]",
              "[-7,12.5,true,null,null,null]",
              "[null,null,null,2031-03-30T00:00:00,2031-03-30T01:30:15.250000,23:59:59]");
    }
  }
}
