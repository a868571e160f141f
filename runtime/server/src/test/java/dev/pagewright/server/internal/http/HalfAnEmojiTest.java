package dev.pagewright.server.internal.http;

import static dev.pagewright.server.testing.Rpc.MODERN_META;
import static dev.pagewright.server.testing.Rpc.call;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.server.testing.Rpc;
import dev.pagewright.server.testing.Served;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.TestTool;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class HalfAnEmojiTest {
  private static final List<String> PIECES =
      List.of(
          "\ud83d", "\ude00", "\ud83d\ude00", "\\", "\\uD83D", "uDE00", "\"", "\u0001", "\u00e9");

  @Test
  void structuredContentHasAReplacementForEachHalfAndAllElseUnchanged() throws Exception {
    List<String> texts = new ArrayList<>(List.of("cut \ud83d", "x" + "\ud83d\ude00".repeat(9000)));
    Random random = new Random(9);
    while (texts.size() < 100) {
      StringBuilder text = new StringBuilder();
      random.ints(8, 0, PIECES.size()).forEach(i -> text.append(PIECES.get(i)));
      texts.add(text.toString());
    }
    // A pattern sees a whole pair as one code point, which is no surrogate.
    List<String> mended = texts.stream().map(text -> text.replaceAll("\\p{Cs}", "\ufffd")).toList();
    assertThat(mended.get(0)).isEqualTo("cut \ufffd");
    Served served =
        new Served(
            TestTool.values(FieldType.TEXT, texts.toArray())
                .define(tool -> tool.outputSchema("{\"type\":\"object\"}"))
                .server());
    try {
      for (JsonNode reply :
          List.of(
              served.web.rpc(call(1, TestTool.NAME, "`limit`:100")),
              served
                  .web
                  .modern(TestTool.NAME)
                  .rpc(call(1, TestTool.NAME, "`limit`:100", MODERN_META)))) {
        JsonNode structured = reply.at("/result/structuredContent");
        assertThat(structured.get("items"))
            .extracting(item -> item.get("v").asString())
            .isEqualTo(mended);
        assertThat(Client.EXACT.readTree(Rpc.text(reply))).isEqualTo(structured);
      }
    } finally {
      served.stop();
    }
  }

  @Test
  void soHasANameWithinAValueOfUnknownShape() {
    Client client =
        TestTool.values(FieldType.COMPOUND, Map.of("cut \ud83d", List.of("\ude00")))
            .define(tool -> tool.outputSchema("{}"))
            .client();
    assertThat(Client.EXACT.readTree(client.markdown("")).at("/items/0/v/cut \ufffd/0").asString())
        .isEqualTo("\ufffd");
  }
}
