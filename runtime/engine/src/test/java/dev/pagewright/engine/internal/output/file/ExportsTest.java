package dev.pagewright.engine.internal.output.file;

import static dev.pagewright.testkit.Client.EXPORT;
import static dev.pagewright.testkit.Client.ids;
import static dev.pagewright.testkit.Client.json;
import static dev.pagewright.testkit.Client.range;
import static dev.pagewright.testkit.TestTool.numbered;
import static dev.pagewright.testkit.TestTool.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import dev.pagewright.engine.internal.output.answer.Answer;
import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.TestTool;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.h2.util.json.JSONNumber;
import org.h2.util.json.JSONObject;
import org.h2.util.json.JSONString;
import org.h2.util.json.JSONStringSource;
import org.h2.util.json.JSONValueTarget;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ExportsTest {
  @TempDir Path folder;

  @BeforeProperty
  void createFolder() throws IOException {
    folder = Files.createTempDirectory("exports");
  }

  @AfterProperty
  void deleteFolder() throws IOException {
    for (File file : folder.toFile().listFiles()) {
      Files.delete(file.toPath());
    }
    Files.delete(folder);
  }

  private Client client(TestTool tool) {
    return new Client(tool.server().exportDir(folder));
  }

  private static String content(JsonNode answer) {
    return contentOf(new File(answer.get("path").asString()), UTF_8);
  }

  @Test
  void aSmallResultComesInline() {
    assertThat(client(TestTool.over(numbered(2))).text(EXPORT, ""))
        .isEqualTo(json("{`count`:2,`items`:[{`id`:1},{`id`:2}]}"));
    assertThat(client(TestTool.over(List.of())).text(EXPORT, ""))
        .isEqualTo(json("{`count`:0,`items`:[]}"));
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aLargeResultIsAFileWithItsChecksumAndNoRows() {
    JsonNode answer = client(TestTool.over(numbered(20_000))).export("");
    assertThat(answer.propertyNames())
        .containsExactly(
            "count", "bytes", "format", "fields", "sha256", "path", "expires_at", "hint");
    Path file = Path.of(answer.get("path").asString());
    assertThat(file)
        .isAbsolute()
        .hasSize(answer.get("bytes").asLong())
        .hasDigest("SHA-256", answer.get("sha256").asString());
    assertThat(content(answer).lines().map(line -> Client.EXACT.readTree(line).get("id").asLong()))
        .isEqualTo(range(1, 20_000));
    assertThat(answer.get("hint").asString()).contains("output=inline", "list_items_aggregate");
  }

  @Test
  void inlineIsExactUpToTheLimitInBytesAsSent() {
    TestTool quotes =
        TestTool.values(FieldType.TEXT, Collections.nCopies(100, "\"\u00e9\"").toArray());
    String text = client(quotes).text(EXPORT, "`output`:`inline`");
    int sent = Client.EXACT.writeValueAsBytes(text).length - 2 + Answer.FRAME_BYTES;
    assertThat(new Client(quotes.server().maxInlineBytes(sent)).text(EXPORT, "`output`:`inline`"))
        .isEqualTo(text);
    assertThat(
            new Client(quotes.server().maxInlineBytes(sent - 1)).error(EXPORT, "`output`:`inline`"))
        .contains("output=jsonl", "output=csv");
    assertThat(
            new Client(quotes.server().exportDir(folder).maxInlineBytes(sent - 1))
                .export("")
                .get("format")
                .asString())
        .isEqualTo("jsonl");
  }

  @Test
  void anInlineExportIsAbandonedAsSoonAsItIsTooLarge() {
    AtomicInteger read = new AtomicInteger();
    TestTool endless =
        TestTool.of(
            Query.whole(() -> Batch.of(Stream.generate(() -> row("id", read.incrementAndGet())))));
    assertThat(new Client(endless.server().maxInlineBytes(1000)).error(EXPORT, "`output`:`inline`"))
        .contains("1000 bytes");
    assertThat(read).hasValueLessThan(100);
  }

  @Test
  void csvDefusesFormulasButNotNumbers() {
    TestTool tool =
        TestTool.over(
                List.of(
                    row("t", "=SUM(A1)", "n", -5),
                    row("t", " @x", "n", 1),
                    row("t", ""),
                    row("n", 2)))
            .fields(Field.of("t", FieldType.TEXT), Field.of("n", FieldType.INTEGER));
    assertThat(content(client(tool).export("`output`:`csv`")))
        .isEqualTo("t,n\r\n'=SUM(A1),-5\r\n' @x,1\r\n\"\",\r\n,2\r\n");
    assertThat(content(client(tool).export("`output`:`csv`,`fields`:`n`,`where`:`t=''`")))
        .isEqualTo("n\r\n\"\"\r\n");
    assertThat(content(client(tool).export("`output`:`csv`,`where`:`n=9`"))).isEqualTo("t,n\r\n");
  }

  @Provide
  Arbitrary<List<Map<String, Object>>> rows() {
    Arbitrary<String> text =
        Arbitraries.oneOf(
            Arbitraries.strings().ofMaxLength(6),
            Arbitraries.strings().withChars("\",\r\n\\# a;").ofMaxLength(6));
    return Combinators.combine(
            text.map("x"::concat).injectNull(0.2),
            Arbitraries.bigDecimals().ofScale(4).injectNull(0.2),
            Arbitraries.longs().injectNull(0.2))
        .as((t, d, n) -> row("t", t, "d", d, "n", n))
        .list()
        .ofMaxSize(12);
  }

  @Property(seed = "17", tries = 200)
  @Tag("slow")
  void filesReadBackEqualThroughOtherParsers(@ForAll("rows") List<Map<String, Object>> rows)
      throws IOException {
    Client client =
        client(
            TestTool.over(rows)
                .fields(
                    Field.of("t", FieldType.TEXT),
                    Field.of("d", FieldType.DECIMAL),
                    Field.of("n", FieldType.INTEGER)));
    List<List<String>> expected =
        rows.stream()
            .map(
                row ->
                    Stream.of("t", "d", "n")
                        .map(name -> Objects.toString(row.get(name), ""))
                        .toList())
            .toList();
    try (CSVParser csv =
        CSVParser.parse(content(client.export("`output`:`csv`")), CSVFormat.RFC4180)) {
      assertThat(csv.stream().skip(1).map(CSVRecord::toList).toList()).isEqualTo(expected);
    }
    List<List<String>> lines = new ArrayList<>();
    for (String line : content(client.export("`output`:`jsonl`")).lines().toList()) {
      lines.add(readWithH2(line));
    }
    assertThat(lines).isEqualTo(expected);
  }

  /** H2 has a JSON parser of its own, which owes nothing to Jackson. */
  private static List<String> readWithH2(String line) {
    JSONObject object = (JSONObject) JSONStringSource.parse(line, new JSONValueTarget());
    return Stream.of("t", "d", "n").map(object::getFirst).map(ExportsTest::textOf).toList();
  }

  private static String textOf(Object value) {
    if (value instanceof JSONNumber number) {
      return number.getBigDecimal().toString();
    }
    return value == null ? "" : ((JSONString) value).getString();
  }

  @Test
  void theReadToolKeepsEveryDigit() {
    Client client =
        new Client(
            TestTool.values(
                    FieldType.DECIMAL,
                    new BigDecimal("0.10"),
                    new BigDecimal("12345678901234567890"))
                .server()
                .exportDir(folder)
                .readTool(true));
    assertThat(
            client.text(
                "read_tool_result",
                "`response_format`:`json`,`result_id`:"
                    + client.export("`output`:`jsonl`").get("result_id")))
        .endsWith(json("[{`v`:0.10},{`v`:12345678901234567890}]}"));
  }

  @Test
  void theReadToolPagesThroughTheSnapshot() {
    List<Map<String, Object>> rows = numbered(30);
    Client client = new Client(TestTool.over(rows).server().exportDir(folder).readTool(true));
    String id = "`result_id`:" + client.export("`output`:`jsonl`").get("result_id");
    rows.clear();
    JsonNode page = client.inJson("read_tool_result", id + ",`offset`:5,`limit`:3");
    assertThat(ids(page)).isEqualTo(range(6, 8));
    assertThat(page.toString())
        .startsWith(json("{`total`:30,`count`:3,`offset`:5,`has_more`:true,`next_offset`:8,"));
    assertThat(client.text("read_tool_result", id + ",`offset`:29")).endsWith("| 30 |\n");
    assertThat(client.error("read_tool_result", "`result_id`:`../x`"))
        .contains("unknown or expired");
    assertThat(client.export("`output`:`csv`").has("result_id")).isFalse();
    assertThat(client(TestTool.over(rows)).error("read_tool_result", id)).contains("Unknown tool");
  }
}
