package dev.pagewright.engine.internal.output.answer;

import static dev.pagewright.testkit.TestTool.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.engine.internal.common.call.Call;
import dev.pagewright.engine.internal.common.call.ServerThreads;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.common.json.Utf8Buffer;
import dev.pagewright.engine.internal.source.row.RowType;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.RowLayout;
import dev.pagewright.testkit.Answers;
import dev.pagewright.testkit.MapWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * Pages are written without Jackson's generator, and must have the very bytes that it would give.
 */
class EqualToJacksonTest {
  private static final JsonMapper JACKSON =
      JsonMapper.builder()
          .disable(JsonWriteFeature.ESCAPE_FORWARD_SLASHES)
          .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
          .build();
  private static final List<String> PIECES =
      List.of(
          "a",
          "plain text, ",
          "\"",
          "\\",
          "?",
          "/",
          "\n",
          "\t",
          "\u0000",
          "\u001f",
          " ",
          "!",
          "#",
          "\u007f",
          "\u0080",
          "\u00e9",
          "\u2028",
          "\u4e2d",
          "\ud83d\ude00",
          "\ud83d",
          "\ude00",
          "x".repeat(1021));
  private static final String NAME = "n\"\u00e4\\me";

  private final Random random = new Random(14);

  private String text() {
    return random
        .ints(random.nextInt(12), 0, PIECES.size())
        .mapToObj(PIECES::get)
        .collect(joining());
  }

  private Object tree(int depth) {
    return switch (random.nextInt(depth == 0 ? 4 : 6)) {
      case 0 -> text();
      case 1 -> random.nextInt();
      case 2 -> random.nextBoolean();
      case 3 -> null;
      case 4 -> Stream.generate(() -> tree(depth - 1)).limit(random.nextInt(4)).toList();
      default -> {
        Map<String, Object> object = new LinkedHashMap<>();
        random.ints(random.nextInt(4)).forEach(unused -> object.put(text(), tree(depth - 1)));
        yield object;
      }
    };
  }

  private Map<String, Object> randomRow() {
    return row(
        NAME,
        random.nextInt(5) == 0 ? null : text(),
        "inner",
        random.nextBoolean() ? null : row("text", random.nextBoolean() ? null : text()),
        "tree",
        tree(3));
  }

  private static Answer pageOf(List<Map<String, Object>> rows, Layout.Form form, boolean escaped) {
    MapWriter writer =
        new MapWriter(
            Field.of(NAME, FieldType.TEXT),
            Field.object("inner", new MapWriter(Field.of("text", FieldType.TEXT))),
            Field.of("tree", FieldType.COMPOUND));
    PageText<Map<String, Object>> text =
        new PageText<>(
            new RowType<>(writer, null),
            new Layout(Answers.INSTANCE, form, List.of(), RowLayout.tableOfAllFields()),
            new Utf8Buffer(),
            escaped);
    rows.forEach(text::write);
    try (ServerThreads threads = new ServerThreads()) {
      return text.finish(
          new PageFacts(
              "\"T\"", null, null, rows.size(), null, null, null, "", Call.local(threads)),
          rows.size());
    }
  }

  private static String byJackson(Object value) {
    return new String(JACKSON.writeValueAsBytes(value), UTF_8);
  }

  @Test
  void aPageIsWhatJacksonWritesAndSoIsTheStringThatCarriesIt() {
    for (int round = 0; round < 1500; round++) {
      List<Map<String, Object>> rows =
          Stream.generate(this::randomRow).limit(random.nextInt(4)).toList();
      assertThat(pageOf(rows, Layout.Form.JSON, false).text())
          .isEqualTo(byJackson(row("count", rows.size(), "has_more", false, "items", rows)));

      for (Layout.Form form : List.of(Layout.Form.JSON, Layout.Form.MARKDOWN)) {
        String text = pageOf(rows, form, false).text();
        Answer escaped = pageOf(rows, form, true);
        assertThat(escaped.text()).isEqualTo(text);
        assertThat(Json.toText(List.of((Json.Writable) escaped::writeAsString, 1)))
            .isEqualTo(byJackson(List.of(text, 1)));
      }
    }
  }
}
