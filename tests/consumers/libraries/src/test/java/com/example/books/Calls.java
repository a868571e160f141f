package com.example.books;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.ToolResult;
import dev.pagewright.runtime.ToolSet;
import java.util.HashMap;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Calls a set of tools for answers in JSON. */
record Calls(ToolSet tools) {
  JsonNode json(String tool, Map<String, ?> arguments) {
    Map<String, Object> all = new HashMap<>(arguments);
    all.put("response_format", "json");
    ToolResult result = tools.call(tool, all);
    assertThat(result.isError()).as(result.text()).isFalse();
    return JsonMapper.shared().readTree(result.text());
  }

  /** Returns the rows of an answer, with single quotes. */
  String rows(String tool, Map<String, ?> arguments) {
    return json(tool, arguments).get("items").toString().replace('"', '\'');
  }
}
