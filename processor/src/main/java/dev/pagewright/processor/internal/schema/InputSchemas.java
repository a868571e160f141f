package dev.pagewright.processor.internal.schema;

import static java.util.Objects.requireNonNullElse;

import dev.pagewright.annotations.internal.BuiltInArgument;
import dev.pagewright.annotations.internal.BuiltInArgument.ToolKind;
import dev.pagewright.annotations.internal.BuiltInArgument.Traits;
import dev.pagewright.processor.internal.model.Attributes;
import dev.pagewright.processor.internal.model.FieldPath;
import dev.pagewright.processor.internal.model.Filter;
import dev.pagewright.processor.internal.model.Paging;
import dev.pagewright.processor.internal.model.Tool;
import dev.pagewright.processor.internal.model.ValueType;
import dev.pagewright.processor.internal.schema.Text.Need;
import dev.pagewright.runtime.spi.FieldType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The input schemas of one method's tools, at one level of detail. */
final class InputSchemas {

  private static final String PROPERTY_INDENT = "    ";

  private static final String HAVING =
      "On groups: count(*) >= 5, rank() over (partition by a order by sum(x) desc) <= 3";

  private final Tool tool;
  private final Attributes attributes;
  private final Detail detail;
  private final FieldList fields;
  private final Traits traits;

  InputSchemas(Tool tool, Detail detail) {
    this.tool = tool;
    this.attributes = tool.attributes();
    this.detail = detail;
    this.fields = new FieldList(tool);
    this.traits =
        new Traits(
            !(tool.paging() instanceof Paging.ByOffset),
            attributes.structured(),
            !tool.sortable().isEmpty(),
            fields.has(type -> type.is(FieldType.INSTANT)) || !tool.links().relations().isEmpty(),
            attributes.aggregate() || attributes.export());
  }

  /** Returns how many bytes a tool's schema takes for a caller who lacks nothing. */
  int size(ToolKind kind) {
    Json properties = filters(kind);
    builtIns(kind).forEach((argument, schema) -> properties.put(argument.wireName(), schema));
    int size = Json.size(closed(Json.ofType("object").put("properties", properties)));
    for (BuiltInArgument argument : builtIns(kind).keySet()) {
      size += Json.size(String.join("", notes(argument, kind, true).values())) - Json.size("");
    }
    return size;
  }

  /** Returns a tool's schema, with a part for its filters and one for each other argument. */
  Text of(ToolKind kind) {
    Text text =
        Text.of("{\n  \"type\": \"object\",\n  \"properties\": {\n")
            .thenIf(Need.PAGE, filterLines(kind), filterLines(ToolKind.PAGE));
    Map<BuiltInArgument, Json> builtIns = builtIns(kind);
    int left = builtIns.size();
    for (Map.Entry<BuiltInArgument, Json> entry : builtIns.entrySet()) {
      BuiltInArgument argument = entry.getKey();
      boolean moreFollow = --left > 0;
      boolean isOutput =
          argument == BuiltInArgument.OUTPUT || argument == BuiltInArgument.GROUP_OUTPUT;
      Json otherwise = isOutput ? withoutFiles(argument) : withoutPageTool(argument);
      String usual = lines(argument, entry.getValue(), moreFollow);
      String other = lines(argument, requireNonNullElse(otherwise, entry.getValue()), moreFollow);
      text =
          notes(argument, kind, false).isEmpty()
              ? text.thenIf(isOutput ? Need.FILES : Need.PAGE, usual, other)
              : text.then(withNotes(argument, kind, usual, other));
    }
    return text.then("  },\n" + closed(new Json()).toLines("  ", false) + "}\n");
  }

  /** Returns an argument's lines, with the notes at the end of the description that ends them. */
  private Text withNotes(BuiltInArgument argument, ToolKind kind, String usual, String other) {
    int end = usual.lastIndexOf('"');
    int otherEnd = other.lastIndexOf('"');
    Text text =
        Text.of("").thenIf(Need.PAGE, usual.substring(0, end), other.substring(0, otherEnd));
    Map<String, String> besidePage = notes(argument, kind, true);
    for (Map.Entry<String, String> note : notes(argument, kind, false).entrySet()) {
      text =
          text.thenAbout(
              note.getKey(),
              Need.PAGE,
              Json.escape(besidePage.getOrDefault(note.getKey(), "")),
              Json.escape(note.getValue()));
    }
    return text.thenIf(Need.PAGE, usual.substring(end), other.substring(otherEnd));
  }

  /** Relations and terms are told where the fields are, and figures where those are asked for. */
  private Map<String, String> notes(BuiltInArgument argument, ToolKind kind, boolean hasPage) {
    boolean withMeanings =
        argument == BuiltInArgument.FIELDS && detail.isAbove(Detail.NO_FIELD_NOTES);
    boolean isListed =
        switch (argument) {
          case FIELDS -> kind == ToolKind.PAGE || !hasPage;
          case GROUP_BY -> detail.isAbove(Detail.ONE_LIST) || !hasPage;
          default -> false;
        };
    if (isListed) {
      return LinkNotes.ofValues(tool.links(), withMeanings, kind == ToolKind.PAGE || !hasPage);
    }
    return argument == BuiltInArgument.SELECT ? LinkNotes.ofFigures(tool.links()) : Map.of();
  }

  /** Returns the parts that more than one schema may have, each under a name. */
  Map<String, String> sharedParts() {
    Map<String, String> shared = new LinkedHashMap<>();
    shared.put("FILTERS", filterLines(ToolKind.PAGE));
    // Where room is short, only the page tool describes its filters.
    shared.put("BRIEF_FILTERS", filterLines(ToolKind.EXPORT));
    Json listed = builtIns(ToolKind.PAGE).get(BuiltInArgument.FIELDS);
    if (attributes.export() && listed != null) {
      shared.put("FIELDS", lines(BuiltInArgument.FIELDS, listed, true));
    }
    return shared;
  }

  private static String lines(BuiltInArgument argument, Json schema, boolean moreFollow) {
    return new Json().put(argument.wireName(), schema).toLines(PROPERTY_INDENT, moreFollow);
  }

  private String filterLines(ToolKind kind) {
    return filters(kind).toLines(PROPERTY_INDENT, true);
  }

  private Map<BuiltInArgument, Json> builtIns(ToolKind kind) {
    Map<BuiltInArgument, Json> schemas = new LinkedHashMap<>();
    for (BuiltInArgument argument : BuiltInArgument.of(kind, traits)) {
      Json schema = schemaOf(argument, kind);
      if (schema != null && !hasFilterNamed(argument.wireName())) {
        schemas.put(argument, schema);
      }
    }
    return schemas;
  }

  private static Json withoutFiles(BuiltInArgument output) {
    return Json.oneOf(output.choicesWithoutFiles()).describe("Always inline here.");
  }

  /** Returns null for an argument that does not point to the page tool. */
  private @Nullable Json withoutPageTool(BuiltInArgument argument) {
    if (argument == BuiltInArgument.GROUP_BY) {
      return texts(groupBy(Descriptions.withoutPageTool(tool)));
    }
    return switch (argument) {
      case WHERE -> texts(conditions());
      case FIELDS -> schemaOf(argument, ToolKind.PAGE);
      default -> null;
    };
  }

  private boolean hasFilterNamed(String name) {
    return tool.method().filters().stream().anyMatch(filter -> filter.name().equals(name));
  }

  /** Returns null if the row has no field that the argument could name. */
  private @Nullable Json schemaOf(BuiltInArgument argument, ToolKind kind) {
    return switch (argument) {
      case WHERE -> ifAny(ValueType::isSingleValued, texts(where(kind)));
      case GROUP_BY -> ifAny(ValueType::isSingleValued, texts(groupBy(tool.name())));
      case SELECT -> ifAny(ValueType::isSingleValued, texts(select()));
      case HAVING -> ifAny(ValueType::isSingleValued, texts(HAVING));
      case FILL_GAPS ->
          ifAny(
              type ->
                  type.fieldType().hasDay()
                      || type.is(FieldType.YEAR_MONTH)
                      || type.is(FieldType.YEAR),
              Json.ofType("boolean").describe("Add empty periods."));
      case TIME_ZONE ->
          Json.ofType("string").describe(kind == ToolKind.PAGE ? "As in Europe/Paris." : "");
      case SUM, AVG -> ifAny(type -> type.fieldType().isNumber(), texts(""));
      case MIN, MAX -> ifAny(type -> type.fieldType().isOrdered(), texts(""));
      case COUNT_DISTINCT -> ifAny(ValueType::isSingleValued, texts(""));
      case GROUP_SORT -> texts("As in -row_count; - is descending.");
      case GROUP_LIMIT -> integer(1).describe("Only the first groups, 1 or more. Default all.");
      case LIMIT -> limit();
      case OFFSET ->
          integer(0)
              .put("maximum", ((Paging.ByOffset) tool.paging()).maxOffset())
              .describe("The last page's next_offset. Default 0.");
      case CURSOR ->
          Json.ofType("string").describe("The last page's next_cursor, with the same filters.");
      case RESPONSE_FORMAT -> Json.oneOf(argument.choices()).describe("Default markdown.");
      case FIELDS ->
          texts(kind == ToolKind.PAGE ? pageFields() : "As in " + tool.name() + ". Default all.");
      case SORT -> traits.sortable() ? sort(kind) : ifAny(ValueType::isSingleValued, sort(kind));
      case OUTPUT ->
          Json.oneOf(argument.choices())
              .describe("Inline or a file. Default auto: inline if small, else jsonl.");
      case GROUP_OUTPUT -> Json.oneOf(argument.choices()).describe("Default inline, or a file.");
    };
  }

  private Json limit() {
    int max = attributes.maxLimit();
    int usual = attributes.defaultLimit();
    return integer(1)
        .put("maximum", max)
        .put("default", usual)
        .describe("Rows, 1 to " + max + ". Default " + usual + ".");
  }

  private String pageFields() {
    return detail.isAbove(Detail.NO_LISTS)
        ? ("Which to return, or SQL: a * 2 as b. "
                + fields.describe(detail.isAbove(Detail.NO_FIELD_NOTES)))
            .strip()
        : "Fields to return, as a JSON page names them.";
  }

  /** The page tool tells the language of conditions, and the aggregate tool that of values. */
  private String where(ToolKind kind) {
    if (kind != ToolKind.PAGE) {
      return "SQL, as in " + tool.name() + ".";
    }
    return conditions()
        + subqueries()
        + (tool.method().filters().isEmpty() ? "" : " Filters are faster.");
  }

  private String conditions() {
    return "SQL conditions, with contains"
        + (fields.has(type -> type.fieldType().hasDay()) ? ", today, now()." : ".")
        + fields
            .inAList()
            .map(path -> " On a list, one element must fit all; any(" + path + " = x) asks apart.")
            .orElse("");
  }

  /** A tool that needs a filter can't be read by a subquery, so it is no example. */
  private String subqueries() {
    boolean isReadable = tool.method().filters().stream().noneMatch(Filter::required);
    return " Subqueries: x > (select avg(x) from %s), x in (select ...)."
        .formatted(isReadable ? tool.name() : "<tool>");
  }

  private String groupBy(String pageTool) {
    String units =
        fields
            .example(type -> type.fieldType().hasDay())
            .map(date -> ", or " + date + ":year|quarter|month|week|day")
            .orElse("");
    return "Fields or SQL"
        + units
        + ". "
        + (detail.isAbove(Detail.ONE_LIST)
            ? fields.describe(false)
            : "Fields as in " + pageTool + ".");
  }

  private String select() {
    return "SQL figures: sum("
        + fields
            .example(type -> type.is(FieldType.DECIMAL))
            .or(() -> fields.example(type -> type.fieldType().isNumber()))
            .orElse("x")
        + ") as total. Also median, percentile(x, 0.9), stddev, string_agg, filter (where), split_part"
        + (fields.has(type -> type.fieldType().hasDay()) ? ", date(x) - date in days." : ".")
        + " Windows see all groups, before having.";
  }

  private Json filters(ToolKind kind) {
    boolean described = kind == ToolKind.PAGE || detail.isAbove(Detail.LEAN_COMPANIONS);
    Json properties = new Json();
    for (Filter filter : tool.method().filters()) {
      properties.put(filter.name(), FilterSchemas.of(filter, described));
    }
    return properties;
  }

  /** Adds the members that follow the properties. */
  private Json closed(Json schema) {
    List<String> required = new ArrayList<>();
    for (Filter filter : tool.method().filters()) {
      if (filter.required()) {
        required.add(filter.name());
      }
    }
    if (!required.isEmpty()) {
      schema.put("required", required);
    }
    return schema.put("additionalProperties", false);
  }

  private Json sort(ToolKind kind) {
    List<String> names = tool.sortable().stream().map(FieldPath::name).toList();
    List<String> byDefault = tool.sorting().defaultAsArgument();
    String usual = byDefault.isEmpty() ? "" : " Default " + String.join(", ", byDefault) + ".";
    Json schema;
    if (traits.scans()) {
      boolean anyIsFast = kind == ToolKind.PAGE && !names.isEmpty() && !tool.sorting().byServer();
      String fast = anyIsFast ? " Fastest: " + String.join(", ", names) + "." : "";
      schema = texts("SQL; - is descending." + fast + usual);
    } else {
      List<String> terms = new ArrayList<>();
      names.forEach(name -> terms.addAll(List.of(name, "-" + name)));
      schema = Json.arrayOf(Json.oneOf(terms)).describe("- is descending." + usual);
      if (!terms.containsAll(byDefault)) {
        return schema; // A default must be one of the choices.
      }
    }
    return byDefault.isEmpty() ? schema : schema.put("default", byDefault);
  }

  private @Nullable Json ifAny(Predicate<ValueType> fits, Json schema) {
    return fields.has(fits) ? schema : null;
  }

  /** Without a list of choices, since hosts would refuse any expression that is not in it. */
  private static Json texts(String description) {
    return Json.arrayOf(Json.ofType("string")).describe(description);
  }

  private static Json integer(int minimum) {
    return Json.ofType("integer").put("minimum", minimum);
  }
}
