package dev.pagewright.processor.releases;

import static dev.pagewright.processor.releases.Recording.JSON;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A program that follows the manual still works when it is rebuilt, and stored data opens. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ReleasesTest {
  /** Each tool has these rows, with the price {@code id % 3}. */
  private static final List<Integer> IDS = IntStream.rangeClosed(1, 23).boxed().toList();

  /** These must be there, but their text may differ. */
  private static final Set<String> FREE_TEXT =
      Set.of("hint", "description", "next_cursor", "path", "result_id", "expires_at");

  /** A value for each kind of option, by its label in the help. A switch has no label. */
  private static final Map<String, String> OPTION_VALUES =
      Map.ofEntries(
          Map.entry("", "true"),
          Map.entry("TIME", "90s"),
          Map.entry("N", "7"),
          Map.entry("SIZE", "3MiB"),
          Map.entry("STYLE", "compact"),
          Map.entry("ZONE", "Europe/Paris"),
          Map.entry("DIR", Path.of("exports").toAbsolutePath().toString()),
          Map.entry("NAME", "whole"),
          Map.entry("SCOPE", "read"),
          Map.entry("TEXT", "text"),
          Map.entry("URL", "https://example.com"));

  @TempDir private static Path scratch;
  private static Program program;

  @BeforeAll
  static void start() throws IOException {
    program = new Program(scratch);
  }

  @AfterAll
  static void stop() {
    program.close();
  }

  @Test
  void everyToolKeepsItsArguments() throws IOException {
    Map<String, JsonNode> today = new HashMap<>();
    program
        .request("tools/list", Map.of())
        .required("tools")
        .forEach(tool -> today.put(name(tool), tool));

    for (JsonNode released : Recording.tools()) {
      assertThat(today).containsKey(name(released));
      JsonNode tool = today.get(name(released));
      assertThat(tool.at("/inputSchema/properties").propertyNames())
          .as(name(tool))
          .containsAll(released.at("/inputSchema/properties").propertyNames());
      assertThat(tool.at("/inputSchema/required")).isEqualTo(released.at("/inputSchema/required"));
      assertKeeps(name(tool), released.path("outputSchema"), tool.path("outputSchema"));
    }
  }

  @Test
  void everyRecordedCallKeepsItsAnswer() throws IOException {
    for (Recording.Call call : Recording.calls()) {
      String where = call.toString();
      JsonNode released = call.result();
      JsonNode today = program.call(call.tool(), call.arguments());

      assertThat(today.path("isError"))
          .as("%s: %s", where, text(today))
          .isEqualTo(released.path("isError"));
      assertKeeps(where, released.path("structuredContent"), today.path("structuredContent"));
      if (text(released).startsWith("{")) {
        ObjectNode answer = (ObjectNode) json(released);
        if (answer.path("format").asString("").equals("xlsx")) {
          answer.remove(List.of("bytes", "sha256")); // A workbook holds the time when it was made.
        }
        assertKeeps(where, answer, json(today));
      } else if (!released.path("isError").asBoolean()) {
        assertThat(markdownRows(today)).as(where).isNotEmpty().isEqualTo(markdownRows(released));
      }
    }
  }

  @Test
  void everyShapeGivesEachRowOnceInPagesAggregatesAndExports() throws IOException {
    List<JsonNode> pageTools =
        Recording.tools()
            .valueStream()
            .filter(tool -> !name(tool).matches(".*_(aggregate|export)|read_tool_result"))
            .toList();
    assertThat(pageTools).isNotEmpty();

    for (JsonNode tool : pageTools) {
      String name = name(tool);
      for (int limit : List.of(4, 9)) {
        ObjectNode arguments = JSON.createObjectNode().put("limit", limit);
        if (!tool.has("outputSchema")) {
          arguments.put("response_format", "json");
        }
        assertThat(walk(name, arguments, json(program.call(name, arguments))))
            .as(name)
            .isEqualTo(IDS);
      }
      assertThat(ids(json(program.call(name + "_export", Map.of())))).as(name).isEqualTo(IDS);
      Map<String, ?> byPrice = Map.of("group_by", "price", "sum", "id", "response_format", "json");
      assertThat(
              json(program.call(name + "_aggregate", byPrice))
                  .required("items")
                  .valueStream()
                  .map(group -> group.required("sum_id").asInt()))
          .as(name)
          .containsExactly(84, 92, 100);
    }
  }

  static Stream<Recording.Call> cursors() throws IOException {
    return Recording.calls().stream()
        .filter(call -> text(call.result()).contains("\"next_cursor\""));
  }

  @ParameterizedTest
  @MethodSource("cursors")
  void aStoredCursorGoesOnToTheEnd(Recording.Call call) throws IOException {
    JsonNode whole = json(program.call(call.tool(), call.arguments().deepCopy().put("limit", 23)));

    assertThat(walk(call.tool(), call.arguments(), json(call.result())))
        .isEqualTo(walk(call.tool(), call.arguments(), whole));
  }

  @Test
  void aStoredExportIsReadInPages() throws IOException {
    for (Path file : exports("jsonl")) {
      String id = file.getFileName().toString().replace(".jsonl", "");
      Map<String, ?> arguments =
          Map.of("result_id", id, "offset", 1, "limit", 5, "response_format", "json");

      assertThat(json(program.call("read_tool_result", arguments)).required("items").values())
          .containsExactlyElementsOf(
              Files.readAllLines(file).stream().skip(1).map(JSON::readTree).toList());
    }
  }

  @Test
  void storedExportsAreDownloadedFromTheUrlThatAnAnswerWouldGive() throws Exception {
    Process server = program.command(Map.of(), "--http", "0").redirectErrorStream(true).start();
    try {
      String base =
          server
              .inputReader(UTF_8)
              .lines()
              .flatMap(line -> matches("(http://127[\\d.:]+)/mcp", line).stream())
              .findFirst()
              .orElseThrow()
              .group(1);
      HttpClient http = HttpClient.newHttpClient();
      for (Path file : exports("jsonl", "csv", "xlsx")) {
        URI url = URI.create(base + "/exports/" + file.getFileName());
        HttpRequest download = HttpRequest.newBuilder(url).build();
        assertThat(http.send(download, HttpResponse.BodyHandlers.ofByteArray()).body())
            .isEqualTo(Files.readAllBytes(file));
      }

      String call =
          """
          {"jsonrpc":"2.0","id":1,"method":"tools/call",
           "params":{"name":"parcels_export","arguments":{"output":"csv"}}}""";
      HttpRequest post =
          HttpRequest.newBuilder(URI.create(base + "/mcp"))
              .headers(
                  "Content-Type", "application/json",
                  "Accept", "application/json, text/event-stream")
              .POST(HttpRequest.BodyPublishers.ofString(call))
              .build();
      assertThat(http.send(post, HttpResponse.BodyHandlers.ofString()).body())
          .contains("\\\"url\\\":\\\"" + base + "/exports/");
    } finally {
      server.destroyForcibly().waitFor();
    }
  }

  /** {@code config} prints each option that it was given, under the name of its variable. */
  @Test
  @Tag("slow")
  void everyOptionIsStillAFlagAndAVariable() throws Exception {
    List<String> flags = new ArrayList<>(List.of("config"));
    Map<String, String> variables = new HashMap<>();
    for (MatchResult option : matches("(?m)^ {6}--(?!http)([a-z-]+)=?(\\w*)", Recording.help())) {
      String value = option.group(1).equals("tools") ? "*" : OPTION_VALUES.get(option.group(2));
      flags.add("--" + option.group(1) + (option.group(2).isEmpty() ? "" : "=" + value));
      variables.put(
          "PAGEWRIGHT_" + option.group(1).toUpperCase(Locale.ROOT).replace('-', '_'), value);
    }
    assertThat(variables).hasSizeGreaterThanOrEqualTo(30);

    for (String config :
        List.of(
            program.run(Map.of(), flags.toArray(String[]::new)),
            program.run(variables, "config"))) {
      assertThat(JSON.readTree(config).at("/mcpServers/shop/env"))
          .isEqualTo(JSON.valueToTree(variables));
    }
    assertThat(program.run(Map.of("PAGEWRIGHT_HTTP", "8080", "PAGEWRIGHT_TOKEN", "t"), "config"))
        .contains("http://127.0.0.1:8080/mcp", "Authorization");
  }

  @Test
  @Tag("slow")
  void everyCommandStillRuns() throws Exception {
    assertThat(program.run(Map.of(), "tools", "token")).contains("cursor");
    assertThat(program.run(Map.of(), "call", "token", "limit=1")).contains("| 1 | 1 |");
    assertThat(program.run(Map.of(), "check", "token")).contains("token: ok");
    assertThat(program.run(Map.of(), "--version")).startsWith("shop 1");
    assertThat(program.run(Map.of(), "--help")).contains("--timeout");
  }

  /** Asserts that each released value is still there. An object may have gained fields. */
  private static void assertKeeps(String where, JsonNode released, JsonNode today) {
    if (!released.isObject()) {
      assertThat(today).as(where).isEqualTo(released);
      return;
    }
    assertThat(today.propertyNames()).as(where).containsAll(released.propertyNames());
    released.forEachEntry(
        (name, value) -> {
          if (!FREE_TEXT.contains(name)) {
            assertKeeps(where + " " + name, value, today.get(name));
          }
        });
  }

  /** Returns the ids of a page, and of all those that follow it. */
  private static List<Integer> walk(String tool, ObjectNode arguments, JsonNode first)
      throws IOException {
    List<Integer> ids = new ArrayList<>(ids(first));
    for (JsonNode page = first; page.required("has_more").asBoolean(); ids.addAll(ids(page))) {
      assertThat(ids).as(tool).doesNotHaveDuplicates();
      String position = page.has("next_cursor") ? "cursor" : "offset";
      page =
          json(
              program.call(
                  tool, arguments.deepCopy().set(position, page.required("next_" + position))));
    }
    return ids;
  }

  private static List<Path> exports(String... formats) throws IOException {
    List<Path> files = new ArrayList<>();
    for (String format : formats) {
      List<Path> found =
          Recording.exports().stream().filter(file -> file.toString().endsWith(format)).toList();
      assertThat(found).as(format).isNotEmpty();
      files.addAll(found);
    }
    return files;
  }

  private static List<MatchResult> matches(String regex, String text) {
    return Pattern.compile(regex).matcher(text).results().toList();
  }

  private static List<Integer> ids(JsonNode answer) {
    return answer.required("items").valueStream().map(row -> row.required("id").asInt()).toList();
  }

  private static List<String> markdownRows(JsonNode result) {
    return text(result).lines().filter(line -> line.matches("[|-] .*")).toList();
  }

  private static String name(JsonNode tool) {
    return tool.required("name").asString();
  }

  private static String text(JsonNode result) {
    return result.requiredAt("/content/0/text").asString();
  }

  private static JsonNode json(JsonNode result) {
    assertThat(result.path("isError").asBoolean()).as(text(result)).isFalse();
    return JSON.readTree(text(result));
  }
}
