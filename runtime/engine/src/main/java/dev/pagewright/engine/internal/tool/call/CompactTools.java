package dev.pagewright.engine.internal.tool.call;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.annotations.internal.BuiltInArgument.ToolKind;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.engine.internal.tool.argument.ArgumentReader;
import dev.pagewright.runtime.spi.Registration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the compact style lists: a tool of each kind, which stands for that of every method. */
final class CompactTools {
  static final String FROM = "from";

  private static final Map<String, Object> TEXT = Json.object("type", "string");

  private CompactTools() {}

  static String nameOf(ToolKind kind) {
    return switch (kind) {
      case PAGE -> "list_rows";
      case AGGREGATE -> "aggregate_rows";
      case EXPORT -> "export_rows";
    };
  }

  /** Returns null for any other tool. */
  static @Nullable ToolKind kindOf(String tool) {
    return Stream.of(ToolKind.values())
        .filter(kind -> nameOf(kind).equals(tool))
        .findAny()
        .orElse(null);
  }

  /**
   * Returns the one tool for these, which are of one kind. It needs no scope, as that would tell of
   * data that its caller can't read.
   */
  static Descriptor standingFor(List<Descriptor> tools, ToolKind kind, boolean givesFiles) {
    Map<String, Object> properties =
        Json.object(
            FROM,
            described(TEXT, "A name that describe_data gives."),
            ArgumentReader.FILTERS,
            texts("The filters that describe_data gives, each as name=value. Faster than where."));
    for (BuiltInArgument argument : BuiltInArgument.values()) {
      if (argument.isOf(kind)) {
        properties.put(argument.wireName(), schemaOf(argument, givesFiles));
      }
    }
    Map<String, Object> schema =
        Json.object(
            "type",
            "object",
            "properties",
            properties,
            "required",
            List.of(FROM),
            "additionalProperties",
            false);
    Registration.Builder tool =
        switch (kind) {
          case PAGE ->
              Registration.of(nameOf(kind), "List rows")
                  .description(
                      "One page of the data named in from. Call describe_data first. While has_more is true, continue with next_offset or next_cursor.");
          case AGGREGATE ->
              Registration.of(nameOf(kind), "Aggregate rows")
                  .description(
                      "Exact counts, sums and other figures over every matching row of the data named in from, or by group. Use it instead of adding up pages. Call describe_data first.");
          case EXPORT ->
              Registration.of(nameOf(kind), "Export rows")
                  .description(
                      "Every matching row of the data named in from",
                      givesFiles ? ", inline or as a file to process with code." : ".",
                      " Call describe_data first.");
        };
    return Descriptor.of(
        tool.inputSchema(Json.toText(schema))
            .readOnlyHint(tools.stream().allMatch(Descriptor::isReadOnly))
            .destructiveHint(tools.stream().anyMatch(Descriptor::isDestructive))
            .idempotentHint(tools.stream().allMatch(Descriptor::isIdempotent))
            .openWorldHint(tools.stream().anyMatch(Descriptor::isOpenWorld))
            .build(),
        null,
        List.of());
  }

  private static Map<String, Object> schemaOf(BuiltInArgument argument, boolean givesFiles) {
    return switch (argument) {
      case WHERE ->
          texts(
              "SQL conditions, with contains, today, now(). Subqueries: x > (select avg(x) from <name>), x in (select ...).");
      case GROUP_BY -> texts("Fields or SQL, or <date>:year|quarter|month|week|day.");
      case SELECT ->
          texts(
              "SQL figures: sum(x) as total. Also median, percentile(x, 0.9), stddev, string_agg, filter (where). Windows see all groups, before having.");
      case HAVING ->
          texts("On groups: count(*) >= 5, rank() over (partition by a order by sum(x) desc) <= 3");
      case FILL_GAPS -> described(Json.object("type", "boolean"), "Add empty periods.");
      case TIME_ZONE -> described(TEXT, "For data with instants, as in Europe/Paris.");
      case SUM, AVG, MIN, MAX, COUNT_DISTINCT -> Json.object("type", "array", "items", TEXT);
      case GROUP_SORT -> texts("As in -row_count; - is descending.");
      case GROUP_LIMIT -> integer(1, "Only the first groups. Default all.");
      case LIMIT -> integer(1, "Rows, up to the most that describe_data gives.");
      case OFFSET -> integer(0, "The last page's next_offset.");
      case CURSOR -> described(TEXT, "The last page's next_cursor, with the same filters.");
      case FIELDS -> texts("Which to return, or SQL: a * 2 as b.");
      case SORT -> texts("SQL; - is descending.");
      case RESPONSE_FORMAT -> choice(argument.choices());
      case OUTPUT, GROUP_OUTPUT ->
          choice(givesFiles ? argument.choices() : argument.choicesWithoutFiles());
    };
  }

  private static Map<String, Object> texts(String description) {
    return described(Json.object("type", "array", "items", TEXT), description);
  }

  private static Map<String, Object> integer(int minimum, String description) {
    return described(Json.object("type", "integer", "minimum", minimum), description);
  }

  private static Map<String, Object> choice(List<String> choices) {
    return described(
        Json.object("type", "string", "enum", choices), "Default " + choices.get(0) + ".");
  }

  private static Map<String, Object> described(Map<String, Object> schema, String description) {
    Map<String, Object> copy = new LinkedHashMap<>(schema);
    copy.put("description", description);
    return copy;
  }
}
