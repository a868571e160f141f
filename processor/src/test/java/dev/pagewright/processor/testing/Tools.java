package dev.pagewright.processor.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.McpMount;
import dev.pagewright.runtime.ToolResult;
import dev.pagewright.runtime.ToolSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Calls generated tools. JSON in tests may use single quotes. */
public record Tools(ToolSet set) {
  public static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES)
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .build();

  public static JsonNode json(String text) {
    return JSON.readTree(text);
  }

  public static Map<String, Object> arguments(String json) {
    return JSON.readValue(json, new TypeReference<LinkedHashMap<String, Object>>() {});
  }

  /** Returns the text of a call that must succeed. */
  public String text(String tool, Map<String, ?> arguments) {
    ToolResult result = set.call(tool, arguments);
    assertThat(result.isError()).as("%s %s: %s", tool, arguments, result.text()).isFalse();
    return result.text();
  }

  public JsonNode call(String tool, String arguments) {
    return json(text(tool, arguments(arguments)));
  }

  /** Returns a page in JSON. */
  public JsonNode page(String tool, Map<String, ?> arguments) {
    Map<String, Object> all = new HashMap<>(arguments);
    all.put("response_format", "json");
    return json(text(tool, all));
  }

  public JsonNode page(String tool, String arguments) {
    return page(tool, arguments(arguments));
  }

  public JsonNode firstRow(String tool) {
    return firstRow(tool, "{}");
  }

  public JsonNode firstRow(String tool, String arguments) {
    return page(tool, arguments).get("items").get(0);
  }

  /** Returns the text of a call that must fail. */
  public String error(String tool, String arguments) {
    ToolResult result = set.call(tool, arguments(arguments));
    assertThat(result.isError()).as("%s %s: %s", tool, arguments, result.text()).isTrue();
    return result.text();
  }

  /** Returns each tool by its name, as {@code tools/list} has it. */
  public Map<String, JsonNode> listed() {
    Map<String, JsonNode> listed = new LinkedHashMap<>();
    McpMount mount =
        McpMount.of(set).localFiles().callers(context -> new Caller("test", "test", Set.of()));
    mount
        .statelessTools()
        .forEach(
            each -> listed.put(each.tool().name(), json(JSON.writeValueAsString(each.tool()))));
    return listed;
  }

  public JsonNode schema(String tool) {
    return listed().get(tool).get("inputSchema");
  }
}
