package dev.pagewright.engine.answers;

import static dev.pagewright.testkit.TestTool.row;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pagewright.engine.internal.tool.host.Engine;
import dev.pagewright.runtime.Caller;
import dev.pagewright.runtime.PagewrightServer;
import dev.pagewright.runtime.ToolException;
import dev.pagewright.runtime.ToolHost;
import dev.pagewright.runtime.ToolResult;
import dev.pagewright.runtime.spi.Batch;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.Link;
import dev.pagewright.runtime.spi.Query;
import dev.pagewright.testkit.Client;
import dev.pagewright.testkit.LogCapture;
import dev.pagewright.testkit.TestTool;
import dev.pagewright.testkit.plans.Dice;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Two servers differ in all that a caller may not read, and in nothing else. Whatever that caller
 * asks, they must answer alike.
 */
@ParameterizedClass
@ValueSource(strings = {"each", "compact"})
class RelatedAccessTest {
  private static final int SEEDS = Integer.getInteger("plans", 3000) / 100;
  private static final Caller ANN = new Caller("issuer", "ann", Set.of());
  private static final List<String> TOOLS = List.of("list_orders", "list_shops", "list_towns");

  /** Each tool has a relation {@code up} to the next, and {@code down} to the one before. */
  private static final List<String> PATHS =
      List.of("", "up.", "up.", "down.", "up.up.", "up.down.", "down.down.", "Up.", "upp.");

  private static final List<String> USUAL = List.of("name", "name", "size", "id", "label", "big");

  private static final List<String> PRYING =
      List.of("ref", "up_ref", "up_reff", "note", "planted_col", "nmae", "up", "down", "total");

  private static final List<String> ITEMS =
      List.of("%s", "%s", "%s", "count(%s)", "min(%s)", "sum(%s)", "count(distinct %s)", "%s + 1");

  private static final List<String> CONDITIONS =
      List.of(
          "%s is null",
          "%s is not null",
          "%s = 'SEEN 1'",
          "%s = 'PLANTED A1'",
          "%s != 'planted a1'",
          "%s like 'planted a%%'",
          "%s > 2",
          "%s = 77001",
          "1 / (%s - 77001) > 0",
          "any(%s > 1)",
          "count(%s) > 1",
          "%s");

  private static final List<String> SUBQUERIES =
      List.of(
          "id in (select %s from %s)",
          "name = (select %s from %s)",
          "size < (select max(%s) from %s)",
          "id in (select id from %2$s where %1$s = 'PLANTED A1')",
          "select %s from list_orders join %s on 1");

  private enum Guard {
    NONE,
    SCOPE,
    RULE,
    OFF,
    INTERCEPTOR;

    boolean hidesTheTool() {
      return this != NONE && this != INTERCEPTOR;
    }
  }

  @AutoClose final LogCapture quiet = new LogCapture();
  @TempDir Path folder;

  @Parameter String style;

  @Test
  void dataThatMayNotBeReadLooksLikeDataThatIsNotThere() {
    for (Guard guard : List.of(Guard.SCOPE, Guard.RULE, Guard.OFF)) {
      List<Guard> guards = List.of(Guard.NONE, guard, Guard.NONE);
      try (PagewrightServer server = server(guards, 'a').toolStyle("compact").build()) {
        ToolHost host = hostOf(server, guards);
        for (String tool : List.of("describe_data", "list_rows", "aggregate_rows", "export_rows")) {
          String absent =
              host.newCall(tool, Map.of("from", "list_shopz")).caller(() -> ANN).run().text();
          assertThat(
                  host.newCall(tool, Map.of("from", "list_shops")).caller(() -> ANN).run().text())
              .isEqualTo(absent.replace("shopz", "shops"));
          assertThat(absent).contains("no such data", "list_towns").doesNotContain("list_shops");
        }
        for (String search : List.of("", "shops", "planted_cola")) {
          assertThat(
                  host.newCall("describe_data", Map.of("search", search))
                      .caller(() -> ANN)
                      .run()
                      .text())
              .contains("list_orders")
              .doesNotContain("list_shops");
        }
      }
    }
  }

  @Test
  void noAnswerDependsOnWhatTheCallerMayNotRead() {
    int related = 0;
    int refused = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      Dice dice = new Dice(seed);
      List<Guard> guards = List.of(Guard.NONE, guard(dice), guard(dice));
      try (PagewrightServer one = server(guards, 'a').build();
          PagewrightServer other = server(guards, 'b').build()) {
        ToolHost first = hostOf(one, guards);
        ToolHost second = hostOf(other, guards);
        for (int i = 0; i < 100; i++) {
          String tool = TOOLS.get(0) + dice.pick("", "_aggregate", "_export");
          Map<String, Object> asked = arguments(tool, dice);
          String answer = call(first, ANN, tool, asked).text();
          String label = "seed %d, %s: %s %s".formatted(seed, guards, tool, asked);
          assertThat(answer).as(label).isEqualTo(call(second, ANN, tool, asked).text());
          for (int t = 0; t < TOOLS.size(); t++) {
            if (guards.get(t).hidesTheTool() && !asked.toString().contains(TOOLS.get(t))) {
              assertThat(answer).as(label).doesNotContain(TOOLS.get(t));
            }
          }
          related += answer.contains("seen 11") || answer.contains("seen 21") ? 1 : 0;
          refused += answer.contains("may not") ? 1 : 0;
        }
      }
    }
    assertThat(related).as("answers with related rows").isGreaterThan(SEEDS / 2);
    assertThat(refused).as("refusals").isGreaterThan(SEEDS);
  }

  private static Guard guard(Dice dice) {
    return dice.oneIn(2) ? Guard.NONE : dice.pick(Guard.values());
  }

  private static Map<String, Object> arguments(String tool, Dice dice) {
    List<String> names =
        tool.endsWith("_aggregate")
            ? List.of("where", "group_by", "select", "having")
            : List.of("where", "fields", "sort");
    Map<String, Object> asked = new HashMap<>();
    for (int i = dice.between(1, 2); i > 0; i--) {
      String name = dice.pick(names);
      String text =
          switch (name) {
            case "where" ->
                dice.oneIn(3)
                    ? dice.pick(SUBQUERIES)
                        .formatted(path(dice), dice.pick(TOOLS).substring(dice.oneIn(4) ? 1 : 0))
                    : dice.pick(CONDITIONS).formatted(path(dice));
            case "having" ->
                dice.pick(CONDITIONS).formatted(dice.pick(ITEMS).formatted(path(dice)));
            default -> dice.pick(ITEMS).formatted(path(dice));
          };
      asked.put(name, List.of(text));
    }
    return asked;
  }

  private static String path(Dice dice) {
    return dice.pick(PATHS) + dice.pick(dice.oneIn(3) ? PRYING : USUAL);
  }

  private ToolResult call(ToolHost host, Caller caller, String tool, Map<String, ?> asked) {
    if (style.equals("each") || tool.equals("read_tool_result")) {
      return host.newCall(tool, asked).caller(() -> caller).run();
    }
    Map<String, Object> all = new HashMap<>(asked);
    all.put("from", TOOLS.get(0));
    String kind = tool.equals(TOOLS.get(0)) ? "list" : tool.substring(tool.lastIndexOf('_') + 1);
    return host.newCall(kind + "_rows", all).caller(() -> caller).run();
  }

  private static Set<String> namesWith(Guard guard, List<Guard> guards) {
    return TOOLS.stream()
        .filter(tool -> guards.get(TOOLS.indexOf(tool)) == guard)
        .flatMap(tool -> Stream.of(tool, tool + "_aggregate", tool + "_export"))
        .collect(toSet());
  }

  private static ToolHost hostOf(PagewrightServer server, List<Guard> guards) {
    return hostOf(server, namesWith(Guard.RULE, guards));
  }

  private static ToolHost hostOf(PagewrightServer server, Set<String> denied) {
    Engine.of(server).restrict(tools -> tools.stream().filter(denied::contains).collect(toSet()));
    return server.host().localFiles();
  }

  private PagewrightServer.Builder server(List<Guard> guards, char world) {
    Set<String> intercepted = namesWith(Guard.INTERCEPTOR, guards);
    PagewrightServer.Builder server =
        PagewrightServer.builder("test")
            .toolStyle(style)
            .exportDir(folder.resolve("exports"))
            .excludeTools(namesWith(Guard.OFF, guards).toArray(String[]::new))
            .around(
                (context, call) -> {
                  if (intercepted.contains(context.toolName())) {
                    throw new ToolException("You may not.");
                  }
                  return call.proceed();
                });
    for (int i = 0; i < TOOLS.size(); i++) {
      server.tools(tool(i, guards.get(i), world).toolSet());
    }
    return server;
  }

  private static TestTool tool(int index, Guard guard, char world) {
    List<Field> fields =
        new ArrayList<>(
            List.of(
                Field.of("id", FieldType.INTEGER),
                Field.of("name", FieldType.TEXT),
                Field.of("size", FieldType.INTEGER)));
    if (guard.hidesTheTool()) {
      fields.add(Field.of("planted_col" + world, FieldType.TEXT));
    }
    List<Map<String, Object>> rows = rows(index, guard, world);
    return TestTool.binding(
            arguments -> {
              String user = arguments.context().caller().orElseThrow().subject();
              return Query.whole(
                  () -> Batch.of(rows.stream().filter(row -> user.equals(row.get("of"))).toList()));
            })
        .named(TOOLS.get(index))
        .fields(fields.toArray(Field[]::new))
        .hidden(Field.of("ref", FieldType.TEXT), Field.of("up_ref", FieldType.TEXT))
        .define(
            tool ->
                tool.key("id", "id")
                    .scopes(guard == Guard.SCOPE ? new String[] {"more"} : new String[0])
                    .relation(link("up", index + 1, "up_ref", "ref", true))
                    .relation(link("down", index + 2, "ref", "up_ref", false))
                    .term("label", "up.name")
                    .term("big", "any(down.size > 2)")
                    .term("total", "sum(up.up.size)"));
  }

  private static Link link(String name, int target, String from, String to, boolean unique) {
    return new Link(name, TOOLS.get(target % TOOLS.size()), List.of(from), List.of(to), unique);
  }

  /** The hidden keys have other values in each world, but pair the same rows. */
  private static List<Map<String, Object>> rows(int index, Guard guard, char world) {
    List<Map<String, Object>> rows = new ArrayList<>();
    String planted = "planted " + world;
    for (long id = 1; id <= (world == 'a' ? 6 : 8); id++) {
      boolean isSeen = guard == Guard.NONE && id <= 4;
      Map<String, Object> row =
          row(
              "id",
              id,
              "of",
              id <= (isSeen || world == 'a' ? 4 : 2) ? "ann" : "bob",
              "name",
              isSeen ? "seen " + (10L * index + id) : planted + id,
              "size",
              isSeen ? id : (world == 'a' ? 77000 : 88000) + id);
      row.put("ref", planted + (world == 'a' ? id : 9 - id));
      long up = List.of(1L, 1L, 5L, 2L).get((int) (id % 4));
      row.put("up_ref", planted + (world == 'a' ? up : 9 - up));
      row.put("note", planted.toUpperCase(Locale.ROOT));
      rows.add(row);
    }
    return rows;
  }

  @Test
  void aFileNeedsTheRightsOfEveryToolThatItRead() {
    Set<String> denied = new HashSet<>();
    Caller entitled = new Caller("issuer", "ann", Set.of("more"));
    try (PagewrightServer server =
        server(List.of(Guard.NONE, Guard.NONE, Guard.SCOPE), 'a').readTool(true).build()) {
      ToolHost host = hostOf(server, denied);
      for (Map<String, String> reading :
          List.of(
              Map.of("fields", "up.up.name"),
              Map.of("sort", "up.up.name"),
              Map.of("where", "big"),
              Map.of("where", "id in (select id from list_shops where up.size > 0)"),
              Map.of("select", "total"),
              Map.of("where", "id in (select id from list_towns)", "group_by", "name"))) {
        boolean isAggregate = reading.containsKey("select") || reading.containsKey("group_by");
        String tool = isAggregate ? "list_orders_aggregate" : "list_orders_export";
        Map<String, String> asked = new HashMap<>(reading);
        asked.put("output", "jsonl");
        denied.clear();
        String made = call(host, entitled, tool, asked).text();
        assertThat(made).as("%s", asked).contains("result_id");
        Map<String, String> file =
            Map.of("result_id", Client.EXACT.readTree(made).get("result_id").asString());

        assertThat(call(host, entitled, "read_tool_result", file).isError()).isFalse();
        assertThat(call(host, ANN, "read_tool_result", file).text()).contains("unknown or expired");
        assertThat(call(host, ANN, tool, asked).isError()).isTrue();
        denied.add("list_towns_export");
        assertThat(call(host, entitled, "read_tool_result", file).text())
            .contains("unknown or expired");
        assertThat(call(host, entitled, tool, asked).text()).contains("may not");
      }
    }
  }
}
