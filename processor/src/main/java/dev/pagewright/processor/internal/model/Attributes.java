package dev.pagewright.processor.internal.model;

import dev.pagewright.annotations.internal.BuiltInArgument.ToolKind;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The attributes of {@code @PaginatedTool}, with name, title and description filled in. */
public record Attributes(
    String name,
    String title,
    String description,
    int defaultLimit,
    int maxLimit,
    int batchSize,
    String countWith,
    String streamWith,
    List<String> fields,
    List<String> hiddenFields,
    List<String> markdownFields,
    String itemFormat,
    List<String> sortable,
    List<String> defaultSort,
    List<String> key,
    List<String> pushDown,
    boolean export,
    boolean aggregate,
    boolean structured,
    boolean openWorld,
    List<String> scopes) {

  /** Returns whether a call may read every row. */
  public boolean scans() {
    return aggregate || export;
  }

  public String aggregateName() {
    return name + "_aggregate";
  }

  public String exportName() {
    return name + "_export";
  }

  /** Returns the name of each tool that is generated, the page tool's first. */
  public Map<ToolKind, String> tools() {
    Map<ToolKind, String> names = new EnumMap<>(Map.of(ToolKind.PAGE, name));
    if (aggregate) {
      names.put(ToolKind.AGGREGATE, aggregateName());
    }
    if (export) {
      names.put(ToolKind.EXPORT, exportName());
    }
    return names;
  }
}
