package dev.pagewright.server.internal.cli;

import static java.util.stream.Collectors.joining;

import dev.pagewright.engine.internal.tool.call.Descriptor;
import java.util.List;
import java.util.Map;

/** The tools and their arguments, for a person to read. */
final class ToolListing {
  private ToolListing() {}

  static String of(List<Descriptor> tools) {
    return tools.stream().map(ToolListing::describe).collect(joining("\n"));
  }

  private static String describe(Descriptor tool) {
    StringBuilder text =
        new StringBuilder(tool.name()).append('\n').append(tool.description().indent(2));
    Map<String, Object> properties = tool.properties();
    List<?> required = (List<?>) tool.input().getOrDefault("required", List.of());
    int width = properties.keySet().stream().mapToInt(String::length).max().orElse(0);
    text.append('\n');
    properties.forEach(
        (name, value) -> {
          Map<?, ?> property = (Map<?, ?>) value;
          text.append("    ")
              .append(name)
              .append(" ".repeat(width - name.length() + 2))
              .append(Descriptor.typeOf(property));
          text.append(required.contains(name) ? ", required" : "");
          Object description = property.get("description");
          text.append(description == null ? "" : ". " + description.toString().replace('\n', ' '))
              .append('\n');
        });
    return text.toString();
  }
}
