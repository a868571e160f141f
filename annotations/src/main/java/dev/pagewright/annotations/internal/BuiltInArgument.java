package dev.pagewright.annotations.internal;

import static dev.pagewright.annotations.internal.BuiltInArgument.ToolKind.AGGREGATE;
import static dev.pagewright.annotations.internal.BuiltInArgument.ToolKind.EXPORT;
import static dev.pagewright.annotations.internal.BuiltInArgument.ToolKind.PAGE;

import java.util.ArrayList;
import java.util.List;

/**
 * The arguments that a tool has beside its method's filters, in the order of every schema. The
 * processor's schemas, its check of filters' names and the engine's reader all go by this list.
 */
@SuppressWarnings("ImmutableEnumChecker") // The lists come from List.of.
public enum BuiltInArgument {
  WHERE("where", List.of(PAGE, AGGREGATE, EXPORT)),
  GROUP_BY("group_by", List.of(AGGREGATE)),
  SELECT("select", List.of(AGGREGATE)),
  HAVING("having", List.of(AGGREGATE)),
  FILL_GAPS("fill_gaps", List.of(AGGREGATE)),
  TIME_ZONE("time_zone", List.of(PAGE, AGGREGATE, EXPORT)),
  SUM("sum", List.of(AGGREGATE)),
  AVG("avg", List.of(AGGREGATE)),
  MIN("min", List.of(AGGREGATE)),
  MAX("max", List.of(AGGREGATE)),
  COUNT_DISTINCT("count_distinct", List.of(AGGREGATE)),
  /** The order of an aggregate's groups, by its output columns. */
  GROUP_SORT("sort", List.of(AGGREGATE)),
  /** How many of an aggregate's groups are shown. */
  GROUP_LIMIT("limit", List.of(AGGREGATE)),
  LIMIT("limit", List.of(PAGE)),
  OFFSET("offset", List.of(PAGE)),
  CURSOR("cursor", List.of(PAGE)),
  RESPONSE_FORMAT("response_format", List.of(PAGE, AGGREGATE), "markdown", "json"),
  FIELDS("fields", List.of(PAGE, EXPORT)),
  SORT("sort", List.of(PAGE, EXPORT)),
  OUTPUT("output", List.of(EXPORT), "auto", "inline", "jsonl", "csv", "xlsx"),
  /** Where an aggregate's groups go. */
  GROUP_OUTPUT("output", List.of(AGGREGATE), "inline", "jsonl", "csv", "xlsx");

  /** The tools that are made of one method. */
  public enum ToolKind {
    PAGE,
    AGGREGATE,
    EXPORT
  }

  /**
   * What decides which arguments the tools of one method have.
   *
   * @param byCursor whether pages continue by a cursor, rather than by an offset
   * @param structured whether the page tool has an output schema
   * @param sortable whether the method can sort the rows
   * @param hasInstants whether an exposed field is an instant, or a relation may lead to one
   * @param scans whether the method has a tool that reads all its rows, so that a page may too
   */
  public record Traits(
      boolean byCursor, boolean structured, boolean sortable, boolean hasInstants, boolean scans) {}

  private final String wireName;
  private final List<ToolKind> kinds;
  private final List<String> choices;

  BuiltInArgument(String wireName, List<ToolKind> kinds, String... choices) {
    this.wireName = wireName;
    this.kinds = kinds;
    this.choices = List.of(choices);
  }

  /** Returns the arguments of one tool, in order. No two of them have the same name. */
  public static List<BuiltInArgument> of(ToolKind kind, Traits traits) {
    List<BuiltInArgument> arguments = new ArrayList<>();
    for (BuiltInArgument argument : values()) {
      if (argument.isOn(kind, traits)) {
        arguments.add(argument);
      }
    }
    return arguments;
  }

  /** Returns whether any tool of this kind can have this argument. */
  public boolean isOf(ToolKind kind) {
    return kinds.contains(kind);
  }

  /** Returns whether such a tool has this argument. */
  public boolean isOn(ToolKind kind, Traits traits) {
    return isOf(kind)
        && switch (this) {
          case WHERE -> traits.scans();
          case TIME_ZONE -> traits.scans() && traits.hasInstants();
          case OFFSET -> !traits.byCursor();
          case CURSOR -> traits.byCursor();
          case RESPONSE_FORMAT -> kind != PAGE || !traits.structured();
          case SORT -> traits.sortable() || traits.scans();
          default -> true;
        };
  }

  /**
   * Returns whether it pages. A filter may have the name of any other, and then takes its place.
   */
  public boolean pages() {
    return this == LIMIT || this == OFFSET || this == CURSOR;
  }

  /** Returns the name that callers write. */
  public String wireName() {
    return wireName;
  }

  /** Returns the only values that it takes, with its default first; none if they are not fixed. */
  public List<String> choices() {
    return choices;
  }

  /** Returns the choices of an {@code output} that are left where no file can be given. */
  public List<String> choicesWithoutFiles() {
    return choices.subList(0, choices.indexOf("inline") + 1);
  }
}
