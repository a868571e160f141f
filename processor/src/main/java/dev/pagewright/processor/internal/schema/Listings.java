package dev.pagewright.processor.internal.schema;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.pagewright.annotations.internal.BuiltInArgument.ToolKind;
import dev.pagewright.processor.internal.model.Attributes;
import dev.pagewright.processor.internal.model.Tool;
import java.util.EnumMap;
import java.util.IntSummaryStatistics;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The descriptions and schemas of the tools made from one method.
 *
 * @param tools the tools that there are, the page tool first
 * @param sharedParts the parts that more than one input schema may have, each under a name
 * @param outputSchema null unless the page tool is structured
 */
public record Listings(
    Map<ToolKind, Listing> tools,
    Map<String, String> sharedParts,
    @Nullable String outputSchema,
    String summary) {

  /** Codex drops the descriptions of a larger schema. */
  private static final int SCHEMA_BYTES = 5000;

  /** What the tools of one method may take of {@code tools/list}, for a row of usual width. */
  private static final int TOTAL_BYTES = 8000;

  private static final int USUAL_FIELDS = 18;
  private static final int BYTES_PER_FURTHER_FIELD = 200;

  /** A tool's hints, the suffixes of its name and title, and the JSON around all its parts. */
  private static final int FRAME_BYTES = 220;

  /** The width of a schema's text: a screen of 100 columns, less the indent of a text block. */
  public static final int LINE_CHARS = 90;

  /** What {@code tools/list} says about one tool, beside its hints. */
  public record Listing(String name, String title, Text description, Text schema) {
    public boolean varies() {
      return description.varies() || schema.varies();
    }
  }

  /** Returns the most detailed listings that keep within the budget. */
  public static Listings of(Tool tool) {
    Attributes attributes = tool.attributes();
    Json output = attributes.structured() ? OutputSchema.of(tool) : null;
    Map<ToolKind, Text> descriptions = new EnumMap<>(ToolKind.class);
    attributes
        .tools()
        .keySet()
        .forEach(kind -> descriptions.put(kind, Descriptions.of(tool, kind)));
    int frame = FRAME_BYTES + tool.name().length() + 2 * Json.size(attributes.title());
    int names =
        tool.row().fields().size() + tool.links().relations().size() + tool.links().terms().size();
    int room =
        TOTAL_BYTES
            + BYTES_PER_FURTHER_FIELD * Math.max(0, names - USUAL_FIELDS)
            - frame * attributes.tools().size()
            - Json.size(descriptions.values().stream().map(Text::whole).collect(joining()))
            - (output == null ? 0 : Json.size(output));
    InputSchemas schemas = fit(tool, room);
    Map<ToolKind, Listing> tools = new EnumMap<>(ToolKind.class);
    attributes
        .tools()
        .forEach(
            (kind, name) ->
                tools.put(
                    kind,
                    new Listing(
                        name,
                        titleOf(attributes, kind),
                        requireNonNull(descriptions.get(kind)),
                        schemas.of(kind))));
    return new Listings(
        tools,
        schemas.sharedParts(),
        output == null ? null : output.toText(),
        Descriptions.summary(tool));
  }

  private static String titleOf(Attributes attributes, ToolKind kind) {
    return switch (kind) {
      case PAGE -> attributes.title();
      case AGGREGATE -> attributes.title() + ": aggregate";
      case EXPORT -> attributes.title() + ": export";
    };
  }

  private static InputSchemas fit(Tool tool, int room) {
    for (Detail detail : Detail.values()) {
      InputSchemas schemas = new InputSchemas(tool, detail);
      IntSummaryStatistics sizes =
          tool.attributes().tools().keySet().stream().mapToInt(schemas::size).summaryStatistics();
      if (sizes.getSum() <= room && sizes.getMax() < SCHEMA_BYTES) {
        return schemas;
      }
    }
    // The filters alone are too large, so hiding the fields of a narrow row would gain nothing.
    boolean narrow = tool.row().paths().size() <= 2 * USUAL_FIELDS;
    return new InputSchemas(tool, narrow ? Detail.NO_FIELD_NOTES : Detail.NO_LISTS);
  }
}
