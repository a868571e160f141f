package dev.pagewright.databases;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolResult;
import dev.pagewright.testkit.Client;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.JsonNode;

/** Calls tools, and compares what they answer. */
final class Answers {
  private Answers() {}

  /** Returns arguments from JSON members in which a backtick stands for a double quote. */
  static Map<String, Object> arguments(String members) {
    return Client.EXACT.readValue(
        "{" + Client.json(members) + "}", new TypeReference<Map<String, Object>>() {});
  }

  static JsonNode json(PagewrightServer server, String tool, String members) {
    Map<String, Object> arguments = arguments(members);
    if (!tool.endsWith("_export")) {
      arguments.put("response_format", "json");
    }
    ToolResult result = server.call(tool, arguments);
    assertThat(result.isError()).as("%s: %s", members, result.text()).isFalse();
    return Client.EXACT.readTree(result.text());
  }

  static String error(PagewrightServer server, String tool, String members) {
    ToolResult result = server.call(tool, arguments(members));
    assertThat(result.isError()).as(result.text()).isTrue();
    return result.text();
  }

  /**
   * Asserts that a tool answers as {@code scanned} does, and returns whether the database grouped.
   */
  static boolean assertSameAsScan(
      PagewrightServer server, String tool, String suffix, Map<String, Object> arguments) {
    ToolResult scanned = server.call("scanned" + suffix, arguments);
    ToolResult stored = server.call(tool + suffix, arguments);
    if (suffix.isEmpty()
        && !scanned.isError()
        && stored.text().contains("If you do mean this text")) {
      // The scan stopped at a full page, before any row that shows the near miss.
      assertThat(Client.EXACT.readTree(scanned.text()).has("total")).as(stored.text()).isFalse();
      return false;
    }
    assertThat(stored.isError())
        .as("%s%s %s: %s", tool, suffix, arguments, stored.text())
        .isEqualTo(scanned.isError());
    if (scanned.isError()) {
      assertThat(stored.text().replace(tool, "scanned"))
          .isEqualTo(scanned.text().replace(tool, "scanned"));
      return false;
    }
    JsonNode expected = Client.EXACT.readTree(scanned.text());
    JsonNode actual = Client.EXACT.readTree(stored.text());
    List<String> members =
        new ArrayList<>(List.of("items", "count", "has_more", "next_offset", "time_zone"));
    // A page that is scanned stops when it is full, and then has neither.
    if (!suffix.isEmpty() || (expected.has("total") && actual.has("total"))) {
      members.add("total");
    }
    for (String member : members) {
      assertThat(plain(actual.path(member)))
          .as("%s of %s%s %s", member, tool, suffix, arguments)
          .isEqualTo(plain(expected.path(member)));
    }
    assertThat(warnings(actual))
        .as("%s%s %s", tool, suffix, arguments)
        .containsAll(warnings(expected));
    return actual.path("computed_in").asString("").equals("database");
  }

  /** Which of equally near values are shown depends on the order of the rows. */
  private static List<String> warnings(JsonNode answer) {
    return answer
        .path("warnings")
        .valueStream()
        .map(warning -> warning.asString().replaceFirst("(nearest values) are .*", "$1"))
        .toList();
  }

  /** A column of fixed scale adds zeros to a decimal. */
  private static Object plain(JsonNode node) {
    if (node.isArray()) {
      return node.valueStream().map(Answers::plain).toList();
    } else if (node.isObject()) {
      return node.propertyStream()
          .collect(toMap(Map.Entry::getKey, member -> plain(member.getValue())));
    } else if (node.isString() && node.asString().matches("-?[0-9]{10,}(\\.[0-9]+)?")) {
      return new BigDecimal(node.asString()).stripTrailingZeros();
    }
    return node.isNumber() ? node.decimalValue().stripTrailingZeros() : node.toString();
  }
}
