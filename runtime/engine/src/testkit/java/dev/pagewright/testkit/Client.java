package dev.pagewright.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.json.JsonMapper;

/** Calls a server in process. Arguments are JSON, in which a backtick stands for a double quote. */
public final class Client {
  /** Reads answers without the code under test, and keeps each digit. */
  public static final JsonMapper EXACT =
      JsonMapper.builder()
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
          .build();

  public static final String AGGREGATE = TestTool.NAME + "_aggregate";
  public static final String EXPORT = TestTool.NAME + "_export";

  private final PagewrightServer server;

  public Client(PagewrightServer.Builder server) {
    this.server = server.build();
  }

  public static String json(String text) {
    return text.replace('`', '"');
  }

  /** Returns the ids of a page's or an export's items. */
  public static List<Long> ids(JsonNode answer) {
    return answer.get("items").valueStream().map(item -> item.get("id").asLong()).toList();
  }

  public static List<Long> range(long first, long last) {
    return LongStream.rangeClosed(first, last).boxed().toList();
  }

  private static Map<String, Object> parse(String arguments) {
    return Json.readObject("{" + json(arguments) + "}");
  }

  /** Returns the text of an answer that must be no error. */
  public String text(String tool, String arguments) {
    return succeeded(server.call(tool, parse(arguments)));
  }

  public String markdown(String arguments) {
    return text(TestTool.NAME, arguments);
  }

  public JsonNode page(String arguments) {
    return inJson(TestTool.NAME, arguments);
  }

  public JsonNode aggregate(String arguments) {
    return inJson(AGGREGATE, arguments);
  }

  public JsonNode export(String arguments) {
    return EXACT.readTree(text(EXPORT, arguments));
  }

  public JsonNode inJson(String tool, String arguments) {
    Map<String, Object> all = parse(arguments);
    all.put("response_format", "json");
    return EXACT.readTree(succeeded(server.call(tool, all)));
  }

  /** Returns the text of an answer that must be an error. */
  public String error(String tool, String arguments) {
    ToolResult result = server.call(tool, parse(arguments));
    assertThat(result.isError()).as(result.text()).isTrue();
    return result.text();
  }

  public String error(String arguments) {
    return error(TestTool.NAME, arguments);
  }

  /** Follows the continuations to the end, with the limits in turn, and returns the ids. */
  public List<Long> walk(List<Integer> limits) {
    List<Long> ids = new ArrayList<>();
    String position = "";
    for (int i = 0; position != null; i++) {
      int limit = limits.get(i % limits.size());
      JsonNode page = page(position + "`limit`:" + limit);
      assertThat(page.get("count").asInt()).isEqualTo(ids(page).size()).isLessThanOrEqualTo(limit);
      ids.addAll(ids(page));
      position = continuation(page);
    }
    return ids;
  }

  /** Returns the argument that gets the next page, with a comma after it; null on the last page. */
  public static String continuation(JsonNode page) {
    if (!page.get("has_more").asBoolean()) {
      return null;
    }
    return page.has("next_cursor")
        ? "`cursor`:" + page.get("next_cursor") + ","
        : "`offset`:" + page.get("next_offset") + ",";
  }

  private static String succeeded(ToolResult result) {
    assertThat(result.isError()).as(result.text()).isFalse();
    return result.text();
  }
}
