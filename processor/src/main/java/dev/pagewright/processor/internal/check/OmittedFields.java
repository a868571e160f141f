package dev.pagewright.processor.internal.check;

import static java.util.stream.Collectors.joining;

import dev.pagewright.processor.internal.diagnostic.Findings;
import dev.pagewright.processor.internal.diagnostic.Problem;
import dev.pagewright.processor.internal.model.Attributes;
import dev.pagewright.processor.internal.model.DeclaredTool;
import dev.pagewright.processor.internal.model.Property.Visibility;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lists the members of a row that a tool leaves out, though nothing hides them. */
final class OmittedFields {
  private final Map<Visibility, List<String>> byReason = new LinkedHashMap<>();
  private final List<String> readable = new ArrayList<>();
  private final Map<String, List<String>> idsOnly = new LinkedHashMap<>();

  /** Takes the paths that a fix would add to {@code fields}. */
  void add(String path, Visibility reason, List<String> paths) {
    byReason.computeIfAbsent(reason, key -> new ArrayList<>()).add(path);
    readable.addAll(paths);
  }

  /** Notes an entity of which the tool's author may expect more than these ids. */
  void addAllButId(String path, List<String> ids) {
    idsOnly.put(path, ids);
  }

  /** Adds the messages. One is a warning only if the row's author is likely to expect a field. */
  void report(DeclaredTool tool, Findings findings) {
    idsOnly.forEach(
        (path, ids) ->
            findings.add(
                Problem.ONLY_ID,
                tool.origin(),
                tool.attributes().name(),
                path,
                String.join("\", \"", ids)));
    if (byReason.isEmpty()) {
      return;
    }
    String listed =
        byReason.entrySet().stream()
            .map(each -> String.join(", ", each.getValue()) + " (" + each.getKey().reason() + ")")
            .collect(joining("; "));
    boolean surprising =
        byReason.containsKey(Visibility.NO_GETTER) || byReason.containsKey(Visibility.VALUE_CLASS);
    findings.add(
        surprising ? Problem.OMITTED_ACCESSORS : Problem.OMITTED_FIELDS,
        tool.origin(),
        tool.attributes().name(),
        listed,
        fixes(tool.attributes()));
  }

  private String fixes(Attributes attributes) {
    String fixes = "";
    if (!readable.isEmpty()) {
      List<String> fields = new ArrayList<>(attributes.fields());
      fields.addAll(readable);
      String list = fields.stream().collect(joining("\", \"", "{\"", "\"}"));
      fixes += " To show them, write fields = " + list + ".";
    }
    if (byReason.containsKey(Visibility.WITHOUT_ID)) {
      fixes += " To show fields of another entity, name each in fields by its path.";
    }
    if (byReason.containsKey(Visibility.VALUE_CLASS)) {
      fixes += " Java can read a value class once its getter is renamed with @get:JvmName.";
    }
    return fixes;
  }
}
