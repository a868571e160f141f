package dev.pagewright.engine.internal.tool.call;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.pagewright.annotations.internal.BuiltInArgument.ToolKind;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.source.method.RepositoryMethod;
import dev.pagewright.query.internal.text.InvalidArgumentException;
import dev.pagewright.query.internal.text.Quoting;
import dev.pagewright.query.internal.text.Spelling;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.Filter;
import dev.pagewright.runtime.spi.Offer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A method's rows as one caller may read them. It is told in the words of that caller's schemas,
 * and so says nothing that they withhold.
 *
 * @param tools at least one
 */
record Dataset(RepositoryMethod<?> method, Map<ToolKind, Descriptor> tools) {
  private static final int NEAREST = 5;

  private static final Offer WITHOUT_ADVICE = new Offer(true, false, false, false, Set.of());

  /** Returns the one that is named, in any letter case. */
  static Dataset named(String name, List<Dataset> readable) {
    List<Dataset> alike =
        readable.stream().filter(data -> data.name().equalsIgnoreCase(name)).toList();
    return alike.stream()
        .filter(data -> alike.size() == 1 || data.name().equals(name))
        .findAny()
        .orElseThrow(
            () ->
                new InvalidArgumentException(
                    "there is no such data."
                        + nearest(name, readable)
                        + " Call describe_data to list or search it."));
  }

  static String nearest(String typed, List<Dataset> readable) {
    String name = Quoting.shorten(typed).toLowerCase(Locale.ROOT);
    Map<String, Integer> distances = new LinkedHashMap<>();
    for (Dataset data : readable) {
      String known = data.name().toLowerCase(Locale.ROOT);
      distances.put(
          data.name(),
          Spelling.distance(name, known)
              + (known.contains(name) || name.contains(known) ? 0 : known.length()));
    }
    return readable.isEmpty()
        ? ""
        : distances.entrySet().stream()
            .sorted(Map.Entry.comparingByValue())
            .limit(NEAREST)
            .map(Map.Entry::getKey)
            .collect(joining(", ", " The nearest names are ", "."));
  }

  String name() {
    return method.definition().name();
  }

  Descriptor toolOf(ToolKind kind) {
    Descriptor tool = tools.get(kind);
    if (tool == null) {
      throw new InvalidArgumentException("this data is read only with " + readWith() + ".");
    }
    return tool;
  }

  private String readWith() {
    return tools.keySet().stream().map(CompactTools::nameOf).collect(joining(", "));
  }

  String summary() {
    return name() + ": " + method.definition().summary();
  }

  /** Returns whether each word is in its name, its description, or a filter's or field's name. */
  boolean mentions(List<String> words) {
    String text =
        Stream.of(
                Stream.of(name(), description()),
                filters().stream().map(Filter::name),
                fields().stream())
            .flatMap(names -> names)
            .collect(joining(" "))
            .toLowerCase(Locale.ROOT);
    return words.stream().allMatch(text::contains);
  }

  String describe() {
    StringBuilder text = new StringBuilder("# " + name() + "\n\n" + description());
    text.append("\n\nRead it with ").append(readWith()).append(".\n\n## Filters\n\n");
    for (Filter<?> filter : filters()) {
      Map<String, Object> schema = requireNonNull(schemaOf(filter.name()));
      text.append(
              "- "
                  + filter.name()
                  + " ("
                  + Descriptor.typeOf(schema)
                  + (filter.isRequired() ? ", required)" : ")"))
          .append(schema.containsKey("description") ? ": " + schema.get("description") : "")
          .append('\n');
    }
    text.append(filters().isEmpty() ? "None.\n" : "").append("\n## Fields and other arguments\n\n");
    // Without a tool that takes fields, group_by is what lists them.
    String listing = schemaOf("fields") == null ? "group_by" : "fields";
    for (String argument :
        List.of(listing, "where", "select", "sort", "limit", "offset", "cursor", "time_zone")) {
      Map<String, Object> schema = schemaOf(argument);
      if (schema != null
          && schema.containsKey("description")
          && filters().stream().noneMatch(filter -> filter.name().equals(argument))) {
        text.append("- " + argument + ": " + schema.get("description") + "\n");
      }
    }
    // The schemas of a very wide row have no room for its fields.
    if (!fields().stream().allMatch(text.toString()::contains)) {
      text.append("- The fields are ").append(String.join(", ", fields())).append(".\n");
    }
    return text.toString();
  }

  private String description() {
    return method.definition(WITHOUT_ADVICE).page().description();
  }

  private List<Filter<?>> filters() {
    return method.definition().filters();
  }

  private List<String> fields() {
    return method.type().writer().fields().stream().map(Field::name).toList();
  }

  /** Returns an argument's schema in the first tool that has it. */
  private @Nullable Map<String, Object> schemaOf(String argument) {
    return tools.values().stream()
        .flatMap(tool -> Stream.ofNullable(Json.asObject(tool.properties().get(argument))))
        .findFirst()
        .orElse(null);
  }
}
