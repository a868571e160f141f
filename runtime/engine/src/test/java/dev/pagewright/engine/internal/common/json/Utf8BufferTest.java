package dev.pagewright.engine.internal.common.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class Utf8BufferTest {
  private static final int BLOCK = 256 << 10;
  private static final List<String> PIECES = List.of("a", "\"", "\n", "\u00e9", "\ud83d\ude00");
  private static final List<Integer> LENGTHS = List.of(0, 1, 300, BLOCK / 4, BLOCK - 1, BLOCK);

  @Test
  void holdsTheSameTextAsAStringBuilderOnBothSidesOfEachBlocksEdge() throws IOException {
    Random random = new Random(3);
    for (int round = 0; round < 40; round++) {
      Utf8Buffer buffer = new Utf8Buffer(random.nextInt(10));
      StringBuilder expected = new StringBuilder();
      for (int step = 0; step < 3; step++) {
        String text =
            PIECES.get(random.nextInt(PIECES.size())).repeat(LENGTHS.get(random.nextInt(6)));
        int before = buffer.size();
        switch (random.nextInt(3)) {
          case 0 -> {
            buffer.append(text);
            expected.append(text);
          }
          case 1 -> {
            buffer.prepend(text);
            expected.insert(0, text);
          }
          default -> buffer.append(text).truncate(before);
        }
      }
      assertHolds(buffer, expected.toString());
    }
  }

  private static void assertHolds(Utf8Buffer buffer, String text) throws IOException {
    ByteArrayOutputStream written = new ByteArrayOutputStream();
    buffer.writeTo(written);
    Utf8Buffer quoted = Json.encode((Json.Writable) buffer::writeAsString);

    assertThat(buffer.toString()).isEqualTo(text);
    assertThat(written.toString(UTF_8)).isEqualTo(text);
    assertThat(buffer.charsFrom(0)).isEqualTo(text.codePointCount(0, text.length()));
    assertThat(JsonMapper.shared().readValue(quoted.input(), String.class)).isEqualTo(text);
    assertThat(buffer.escapedSizeFrom(0)).isEqualTo(quoted.size() - 2L);
  }
}
