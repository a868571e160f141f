package dev.pagewright.spring.internal;

import static java.util.stream.Collectors.joining;

import dev.pagewright.engine.internal.common.call.Log;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.spring.internal.access.ToolAccess;
import dev.pagewright.spring.internal.advice.BeanTool;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Tells the operator who can read what, in one table. */
final class StartLog {
  private record Line(String tool, String callers, String fields) {}

  private StartLog() {}

  static void served(String where, List<BeanTool> tools, ToolAccess access, boolean toAnyone) {
    List<Line> lines = new ArrayList<>(List.of(new Line("Tool", "Who may call it", "Fields")));
    for (BeanTool tool : tools) {
      String fields = paths("", tool.generated().rowWriter().fields()).collect(joining(", "));
      for (String name : tool.served()) {
        List<String> guards = access.guardsOf(name);
        String callers =
            guards.isEmpty() ? "anyone (pagewright.no-auth)" : String.join(", and ", guards);
        lines.add(new Line(name, callers, fields));
        fields = "as " + tool.served().get(0);
      }
    }
    String format =
        "  %-"
            + lines.stream().mapToInt(line -> line.tool().length()).max().orElseThrow()
            + "s  %-"
            + lines.stream().mapToInt(line -> line.callers().length()).max().orElseThrow()
            + "s  %s";
    List<String> table = new ArrayList<>(List.of("Serving MCP tools " + where + ":"));
    lines.forEach(line -> table.add(format.formatted(line.tool(), line.callers(), line.fields())));
    if (toAnyone) {
      Log.warning(table);
    } else {
      Log.info(table);
    }
  }

  private static Stream<String> paths(String prefix, List<Field> fields) {
    return fields.stream()
        .flatMap(
            field -> {
              Field item = field;
              while (item.element() != null) {
                item = item.element();
              }
              return item.fields().isEmpty()
                  ? Stream.of(prefix + field.name())
                  : paths(prefix + field.name() + ".", item.fields());
            });
  }
}
