package dev.pagewright.engine.internal.source.hiding;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonIgnoreType;
import dev.pagewright.engine.internal.common.json.Json;
import dev.pagewright.runtime.internal.SetupException;
import dev.pagewright.runtime.spi.Field;
import dev.pagewright.runtime.spi.FieldType;
import dev.pagewright.runtime.spi.RowWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Holds what a tool exposes, at every depth, against its classes as they were loaded and against
 * the application's mappers. The processor saw no mapper, and perhaps older classes.
 */
public final class LoadedRows {
  private final List<MapperView> mappers;
  private final NamedPaths named;
  private final Map<String, Withheld> withheld = new LinkedHashMap<>();
  private boolean isStale;

  private LoadedRows(RowWriter<?> rows, List<MapperView> mappers) {
    this.mappers = mappers;
    this.named = new NamedPaths(rows.namedPaths());
  }

  /** Throws if the application hides or masks a field that the tool exposes. */
  public static void check(String tool, RowWriter<?> rows, List<MapperView> mappers) {
    LoadedRows loaded = new LoadedRows(rows, mappers);
    loaded.visit(rows, "");
    if (!loaded.withheld.isEmpty()) {
      throw new SetupException(loaded.complaint(tool, rows.namedPaths()));
    }
  }

  /** Returns whether the application may keep an association of its rows out of its answers. */
  public static boolean withholds(RowWriter<?> rows, String association, List<MapperView> mappers) {
    Class<?> type = AnnotatedMembers.classOf(rows);
    AnnotatedMembers members = new AnnotatedMembers(type, null);
    AddedAnnotations annotations = AddedAnnotations.allOf(type, members);
    List<MapperRules> ofMappers = MapperRules.of(mappers, type, type, members);
    Field field = Field.of(association, FieldType.COMPOUND);
    return members.keysOf(association).stream()
        .anyMatch(
            key ->
                !annotations.of(key, field).isEmpty()
                    || ofMappers.stream().anyMatch(rules -> !rules.of(key, field).isEmpty()));
  }

  private void visit(RowWriter<?> writer, String parent) {
    Class<?> type = AnnotatedMembers.classOf(writer);
    AnnotatedMembers members = new AnnotatedMembers(type, null);
    boolean hasMembers = !members.isOneValue(type, writer.fields());
    AddedAnnotations annotations = AddedAnnotations.allOf(type, members);
    List<MapperRules> ofMappers =
        MapperRules.of(hasMembers ? mappers : List.of(), type, type, members);
    for (Field field : writer.fields()) {
      String path = parent.isEmpty() ? field.name() : String.join(".", parent, field.name());
      List<Withheld> own = new ArrayList<>();
      List<Withheld> all = new ArrayList<>();
      for (String key : hasMembers ? members.keysOf(field.name()) : Set.<String>of()) {
        own.addAll(annotations.of(key, field));
        for (MapperRules rules : ofMappers) {
          all.addAll(rules.of(key, field));
        }
      }
      RowWriter<?> inner = field.writer();
      if (inner != null && field.handler() == null && isIgnored(AnnotatedMembers.classOf(inner))) {
        own.add(new Withheld(Withheld.Kind.HIDDEN, "its class has @JsonIgnoreType"));
      }
      all.addAll(0, own);
      Withheld first = all.isEmpty() ? null : Withheld.first(all, named.reaches(path));
      if (first != null) {
        withheld.put(path, first);
        isStale |= own.contains(first);
      } else if (inner != null) {
        visit(inner, path);
      }
    }
  }

  private static boolean isIgnored(Class<?> type) {
    JsonIgnoreType ignored = type.getAnnotation(JsonIgnoreType.class);
    return ignored != null && ignored.value();
  }

  private String complaint(String tool, List<String> namedPaths) {
    StringBuilder text =
        new StringBuilder("The tool " + tool + " would show what the application does not:\n");
    withheld.forEach(
        (path, why) -> text.append("  ").append(path).append(": ").append(why.how()).append(".\n"));
    if (isStale) {
      text.append(
          "Its generated code is older than these classes, so rebuild: mvn clean package.\n");
    }
    text.append("To leave them out, add to its @PaginatedTool:\n  hiddenFields = ")
        .append(literal(withheld.keySet().stream()));
    List<String> unclear =
        withheld.keySet().stream()
            .filter(path -> requireNonNull(withheld.get(path)).kind() == Withheld.Kind.UNCLEAR)
            .toList();
    if (!unclear.isEmpty()) {
      text.append("\nOr name those that may be shown as they are")
          .append(
              namedPaths.isEmpty()
                  ? ":\n  fields = " + literal(Stream.concat(Stream.of("*"), unclear.stream()))
                  : ", by adding to its fields:\n  "
                      + literal(unclear.stream()).replaceAll("^\\{|}$", ""));
    }
    return text.toString();
  }

  private static String literal(Stream<String> paths) {
    return paths.map(Json::toText).collect(joining(", ", "{", "}"));
  }
}
