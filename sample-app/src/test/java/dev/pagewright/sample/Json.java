package dev.pagewright.sample;

import java.util.List;
import java.util.stream.LongStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.json.JsonMapper;

/** Reads JSON with every digit of its decimals. */
final class Json {
  static final JsonMapper MAPPER =
      JsonMapper.builder()
          .enable(JsonNodeFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          .build();

  private Json() {}

  static JsonNode parse(String text) {
    return MAPPER.readTree(text);
  }

  static List<JsonNode> parseLines(String text) {
    return text.lines().map(Json::parse).toList();
  }

  static List<JsonNode> items(JsonNode answer) {
    return answer.required("items").valueStream().toList();
  }

  static List<Long> ids(List<JsonNode> rows) {
    return rows.stream().map(row -> row.required("id").longValue()).toList();
  }

  /** Returns the ids that the seeder gives to so many rows. */
  static List<Long> idsUpTo(long last) {
    return LongStream.rangeClosed(1, last).boxed().toList();
  }
}
