package dev.pagewright.engine.internal.tool.call;

import dev.pagewright.engine.internal.common.config.Option;
import dev.pagewright.engine.internal.common.config.Settings;
import dev.pagewright.engine.internal.tool.access.Glob;
import dev.pagewright.query.internal.text.Quoting;
import dev.pagewright.query.internal.text.Spelling;
import dev.pagewright.runtime.internal.SetupException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The tools that {@code --tools} and {@code --exclude-tools} leave on. */
final class ToolSelection implements Predicate<String> {
  private final Set<String> off = new HashSet<>();

  /** Refuses a name or glob that matches nothing, which is likely a typing error. */
  ToolSelection(List<String> generated, Settings settings) {
    if (!settings.get(ToolOptions.TOOLS).isEmpty()) {
      off.addAll(generated);
      off.removeAll(matching(ToolOptions.TOOLS, generated, settings));
    }
    off.addAll(matching(ToolOptions.EXCLUDE_TOOLS, generated, settings));
    if (!off.isEmpty() && off.containsAll(generated)) {
      throw new SetupException("--tools and --exclude-tools leave no tool to serve.");
    }
  }

  private static Set<String> matching(
      Option<List<String>> option, List<String> generated, Settings settings) {
    Set<String> matched = new HashSet<>();
    for (String glob : settings.get(option)) {
      List<String> names = new ArrayList<>(generated);
      if (settings.get(ToolOptions.READ_TOOL)) {
        names.add(ReadTool.NAME);
      }
      List<String> found = names.stream().filter(new Glob(glob)).toList();
      if (found.isEmpty()) {
        throw new SetupException(
            option.flag()
                + " has "
                + Quoting.show(glob)
                + ", which matches no tool."
                + Spelling.suggestion(glob, names)
                + " The tools are: "
                + String.join(", ", names)
                + ".");
      }
      matched.addAll(found);
    }
    return matched;
  }

  @Override
  public boolean test(String tool) {
    return !off.contains(tool);
  }
}
