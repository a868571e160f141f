package dev.pagewright.engine.internal.output.file;

import static dev.pagewright.testkit.TestTool.row;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.TestTool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Where CSV can't hold a value as it is, the answer says so, and JSON Lines does hold it. */
class CsvCaveatsTest {
  @TempDir Path folder;

  private JsonNode export(TestTool tool, String output) {
    return new Client(tool.server().exportDir(folder)).export("`output`:`" + output + "`");
  }

  private List<String> warnings(TestTool tool) {
    return export(tool, "csv").path("warnings").valueStream().map(JsonNode::asString).toList();
  }

  private List<String> valuesInJsonLines(TestTool tool) throws IOException {
    JsonNode answer = export(tool, "jsonl");
    assertThat(answer.has("warnings")).isFalse();
    return Files.readAllLines(Path.of(answer.get("path").asString())).stream()
        .map(line -> Client.EXACT.readTree(line).path("v").stringValue(null))
        .toList();
  }

  @Test
  void saysThatALoneNullLooksLikeAnEmptyText() throws IOException {
    TestTool tool = TestTool.values(FieldType.TEXT, null, "", null);

    assertThat(warnings(tool))
        .singleElement()
        .asString()
        .contains("null", "2 in v", "output=jsonl");
    assertThat(valuesInJsonLines(tool)).containsExactly(null, "", null);
  }

  @Test
  void saysWhichFieldsGotAnApostrophe() throws IOException {
    TestTool tool =
        TestTool.over(
                List.of(
                    row("v", "-5 kg", "plain", "a", "bytes", new byte[] {(byte) 0xF8}),
                    row("v", "+44 20", "plain", "b"),
                    row("v", "'quoted")))
            .fields(
                Field.of("v", FieldType.TEXT),
                Field.of("plain", FieldType.TEXT),
                Field.of("bytes", FieldType.COMPOUND));

    assertThat(warnings(tool))
        .singleElement()
        .asString()
        .contains("' in front", "2 in v, 1 in bytes", "output=jsonl");
    assertThat(valuesInJsonLines(tool)).containsExactly("-5 kg", "+44 20", "'quoted");
  }

  @Test
  void saysThatANameInTheHeaderGotAnApostrophe() {
    TestTool tool = TestTool.over(List.of(row("@id", "a"))).fields(Field.of("@id", FieldType.TEXT));

    assertThat(warnings(tool)).singleElement().asString().contains("1 in the header");
  }

  @Test
  void saysThatHalfACharacterIsLost() throws IOException {
    TestTool tool = TestTool.values(FieldType.TEXT, "cut \uD83D", "whole \uD83D\uDE00");

    assertThat(warnings(tool)).singleElement().asString().contains("surrogate", "1 in v");
    assertThat(valuesInJsonLines(tool)).containsExactly("cut \uD83D", "whole \uD83D\uDE00");
  }

  @Test
  void saysNothingWhenEveryValueIsExact() {
    TestTool tool =
        TestTool.over(List.of(row("t", "", "n", -5), row("n", 1), row("t", "a=b")))
            .fields(Field.of("t", FieldType.TEXT), Field.of("n", FieldType.INTEGER));

    assertThat(warnings(tool)).isEmpty();
    assertThat(warnings(TestTool.values(FieldType.TEXT, "", "a"))).isEmpty();
  }

  @Test
  void pointsToAWorkbookForTextThatExcelWouldMisread() {
    assertThat(
            export(TestTool.values(FieldType.TEXT, "Oslo", "Troms\u00f8"), "csv")
                .get("hint")
                .asString())
        .contains("Excel", "output=xlsx");
    assertThat(export(TestTool.values(FieldType.TEXT, "Oslo"), "csv").toString())
        .doesNotContain("xlsx");
  }
}
